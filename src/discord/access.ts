import { PermissionFlagsBits } from 'discord.js';
import { type Answer, note } from './answer.ts';
import { link, row } from './components.ts';
import { gameCommands } from './markup.ts';
import { inviteLink } from './transport/registration.ts';
import type { Visit } from './visit.ts';

/** Runs `then` in a server that has the bot, and explains itself anywhere else. */
export function inServer(
  { server, applicationId, words }: Visit,
  then: (server: string) => Promise<Answer>,
): Answer | Promise<Answer> {
  if (server !== undefined) return then(server);
  return note(
    words.refusals.needsServer({ commands: words.and(gameCommands()) }),
    row(link(words.refusals.addToServer, inviteLink(applicationId))),
  );
}

/** Checked on every press: a permission can be lost while a panel is open, and an id can be forged. */
export function asManager(visit: Visit, then: (server: string) => Promise<Answer>): Answer | Promise<Answer> {
  return inServer(visit, async (server) =>
    visit.isManager ? then(server) : note(visit.words.refusals.needsManager),
  );
}

/** Whether the bot may write in one of the server's channels, as far as the gateway has told us. */
export function mayPostIn({ guild }: Visit, channel: string): boolean {
  const me = guild?.members.me;
  const needed = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages;
  return Boolean(me && guild.channels.cache.get(channel)?.permissionsFor(me).has(needed));
}
