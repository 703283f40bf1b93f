import { OAuth2Scopes, PermissionFlagsBits } from 'discord.js';
import type { Words } from '../../words/index.ts';
import { type Answer, note } from './answer.ts';
import { link, row } from './components.ts';
import { gameCommands } from './markup.ts';
import type { ServerVisit, Visit } from './visit.ts';

/** Whether the bot may write in one of the server's channels, as far as the gateway has told us. */
export function mayPostIn({ guild }: Pick<Visit, 'guild'>, channel: string): boolean {
  const [me, place] = [guild?.members.me, guild?.channels.cache.get(channel)];
  const { ViewChannel, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
  return Boolean(
    me &&
    place?.permissionsFor(me).has([ViewChannel, place.isThread() ? SendMessagesInThreads : SendMessages]),
  );
}

/** Boards need no permission at all; these are for the daily post and its pictures. */
export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(
      PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages | PermissionFlagsBits.AttachFiles,
    ),
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}

/** What a command or a control asks of whoever uses it. A `panel` is a private message in a server. */
export type Need = 'nothing' | 'server' | 'manager' | 'panel';

/** A visit that meets a need. */
export type VisitWith<Needed extends Need> = Needed extends 'nothing' ? Visit : ServerVisit;

/** The answer to a control that we did not write, or that its message never had. */
export const notOurs = (words: Words): Answer =>
  note(words.refusals.notOurs({ commands: words.or(gameCommands('daily')) }));

/** Checked on every use: a permission can be lost while a panel is open, and an id can be forged. */
export function refusalOf(visit: Visit, need: Need): Answer | undefined {
  const { server, applicationId, words } = visit;
  if (need === 'nothing') return undefined;
  if (need === 'panel' && !visit.onPrivateMessage) return notOurs(words);
  if (server === undefined)
    return note(
      words.refusals.needsServer({ commands: words.and(gameCommands()) }),
      row(link(words.refusals.addToServer, inviteLink(applicationId))),
    );
  return need === 'manager' && !visit.isManager ? note(words.refusals.needsManager) : undefined;
}
