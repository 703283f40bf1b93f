import type { Unwatchable } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { type Answer, note } from '../answer.ts';
import { gameCommands, relativeTime } from '../markup.ts';

/** The answer to a control that we did not write, or that its message never had. */
export const notOurs = (words: Words): Answer =>
  note(words.refusals.notOurs({ commands: words.or(gameCommands('daily')) }));

export const lockedText = (words: Words, until: number): string =>
  words.refusals.locked({ when: relativeTime(until) });

/** Why a past game or deal cannot be had. */
export function unavailable(words: Words, why: Unwatchable): Answer {
  if (why.type === 'locked') return note(lockedText(words, why.until));
  return note(why.type === 'gone' ? words.refusals.gone : words.replay.refusals[why.type]);
}
