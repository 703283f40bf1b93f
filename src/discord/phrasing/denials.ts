import type { Words } from '../../words/index.ts';
import { type Answer, note } from '../answer.ts';
import { gameCommands, relativeTime } from '../markup.ts';

/** The answer to a control that we did not write, or that its message never had. */
export const notOurs = (words: Words): Answer =>
  note(words.refusals.notOurs({ commands: words.or(gameCommands('daily')) }));

export const lockedText = (words: Words, until: number): string =>
  words.refusals.locked({ when: relativeTime(until) });

/** Why a past game or deal cannot be had. */
export const unavailable = (
  words: Words,
  why: { type: 'gone' } | { type: 'locked'; until: number },
): Answer => note(why.type === 'locked' ? lockedText(words, why.until) : words.refusals.gone);
