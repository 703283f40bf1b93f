import { type Part, relativeTime } from '../markup.ts';
import { againstPar } from '../phrasing/results.ts';
import type { Display } from './display.ts';

// What the boards of dailies and races both say.

type Attempt = Display<{ readonly par: number; readonly deadline: number }>;

export function attemptEnding({
  words,
  board: { ending, closed, moves, facts },
}: Attempt): string | undefined {
  if (ending === 'won' && closed !== 'struck') return words.daily.won(againstPar(moves, facts.par));
  if (closed) return words.board.closed[closed];
  return ending && words.daily.pressEnd[ending === 'lost' ? ending : 'dead-end'];
}

/** The small print of an attempt that is in play. */
export const attemptTerms = ({ words, board: { facts }, isSpoken }: Attempt): Part[] => [
  isSpoken ? words.board.spoken.dailyTerms : words.daily.terms,
  words.daily.parAndDeadline({ par: facts.par, when: relativeTime(facts.deadline) }),
];
