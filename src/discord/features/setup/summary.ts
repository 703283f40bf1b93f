import { nextPostAt, offeredRole, type ServerState, type Setup, todaysPost } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { channelMention, lines, quoted, relativeTime, roleMention, sentences } from '../../kit/markup.ts';
import type { ServerVisit } from '../../kit/visit.ts';
import type { SetupView } from './changes.ts';
import { warningsOf } from './warnings.ts';

// What the set-up says of itself.

export const hourText = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;

export const calendarText = ({ setup: told }: Words, { calendar }: Setup): string =>
  told.calendar({ time: hourText(calendar.hour), zone: quoted(calendar.zone) });

function postText({ guild, words: { setup: told } }: ServerVisit, state: ServerState): string {
  const { channel, dailyPost } = state.setup;
  if (channel === undefined || !guild?.channels.cache.has(channel)) return told.noChannel;
  if (!dailyPost) return told.postOff;
  return sentences(
    told.postsIn({ channel: channelMention(channel) }),
    todaysPost(state) === 'due'
      ? told.postOnItsWay
      : told.nextPost({ when: relativeTime(nextPostAt(state)) }),
  );
}

export const summary = (visit: ServerVisit, state: ServerState): string =>
  lines(visit.words.setup.heading, sentences(calendarText(visit.words, state.setup), postText(visit, state)));

export const objectionText = ({ objection }: SetupView): string | undefined => objection && `⛔ ${objection}`;

/** They go at the foot of a panel, which is the end that a phone keeps in sight. */
export const notices = (visit: ServerVisit, view: SetupView): string =>
  lines(
    ...warningsOf(visit, view.setup, view.wasRefused).map((part) => part && `⚠️ ${part}`),
    objectionText(view),
  );

export function pingText({ words: { setup: told }, server }: ServerVisit, setup: Setup): string {
  if (setup.role === undefined) return told.pingsNobody;
  return (offeredRole(setup) ? told.pingsAndOffers : told.pings)({ role: roleMention(server, setup.role) });
}

export const championsText = (
  { words: { setup: told }, server }: ServerVisit,
  { championsRole: role }: Setup,
): string => (role ? told.champions({ role: roleMention(server, role) }) : told.noChampions);
