import { type APIApplication, REST, Routes } from 'discord.js';
import { refusalOf } from '../../app/discord-errors.ts';
import { messageOf } from '../../app/finding.ts';
import { loadSettings } from '../../app/settings.ts';
import { SetupError } from '../../app/setup-error.ts';
import { GET_TOKEN } from '../../app/token.ts';
import { registerCommands } from '../../discord/transport/registration.ts';

/** Removes a server's own commands or, given no server, the global ones. */
export async function unregister(guildId: string | undefined): Promise<void> {
  const { token, apiUrl } = loadSettings();
  if (!token) throw new SetupError(`DISCORD_TOKEN is not set. ${GET_TOKEN}`);
  const rest = new REST(apiUrl ? { api: apiUrl } : {}).setToken(token);
  const which = guildId ? `commands of server ${guildId}` : 'global commands';
  try {
    const { id } = (await rest.get(Routes.currentApplication())) as APIApplication;
    const hadAny = await registerCommands(rest, { applicationId: id, guildId }, []);
    console.log(hadAny ? `Removed the ${which}.` : `There were no ${which}.`);
  } catch (error) {
    const refusal = refusalOf(error);
    const cause = refusal ? `${refusal.text} ${refusal.fix}` : `${messageOf(error)}.`;
    throw new SetupError(`Could not remove the ${which}: ${cause}`);
  }
}
