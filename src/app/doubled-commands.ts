// Discord lists global commands and a server's own side by side. Either set may belong to another running
// bot with the same token, so neither is removed unasked.
import { type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import { hasCommands, type Registry } from '../discord/transport/registration.ts';
import { type Finding, warn } from './finding.ts';

/** Each takes a request. In any others, the copies show when one of them is used. */
const SERVERS_ASKED = 10;

export const globalsToo = (guildId: string): Finding =>
  warn(
    `Server ${guildId} lists each command twice, because the application also has global commands.`,
    'If no other bot uses this token, run "patience-bot unregister global". If one does, leave them: try things out with an application of their own.',
  );

const copiesIn = (guildId: string): Finding =>
  warn(
    `Server ${guildId} lists each command twice, because it keeps those from when DISCORD_GUILD_ID named it.`,
    `Run "patience-bot unregister ${guildId}", which leaves the global commands alone.`,
  );

export async function warnOfDoubledCommands(client: Client, registry: Registry, log: Logger): Promise<void> {
  const { applicationId, guildId } = registry;
  const told = new Set<string>();
  const tell = ({ text, fix }: Finding): void => {
    if (!told.has(text)) log.warn({ fix }, text);
    told.add(text);
  };
  // Advice is not worth a failed start.
  const hasAny = (server?: string): Promise<boolean> =>
    hasCommands(client.rest, { applicationId, guildId: server }).catch(() => false);

  if (guildId) {
    if (await hasAny()) tell(globalsToo(guildId));
    return;
  }
  client.on(Events.InteractionCreate, (interaction) => {
    if (interaction.isCommand() && interaction.commandGuildId) tell(copiesIn(interaction.commandGuildId));
  });
  const asking = client.guilds.cache.first(SERVERS_ASKED).map(async ({ id }) => {
    if (await hasAny(id)) tell(copiesIn(id));
  });
  await Promise.all(asking);
}
