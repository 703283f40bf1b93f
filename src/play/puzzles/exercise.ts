import { type Card, type History, lastMoment, legalMoves, movesOf, viewOf } from '../../engine/index.ts';
import { goalFrom, isReached, type Spot, spotAfter } from '../../solver/index.ts';
import type { PuzzleTerms } from '../../store/index.ts';

/** Send this card home, from where it is marked, within par. */
export type Exercise = Pick<PuzzleTerms, 'goal' | 'mark' | 'par'>;

/** How a try at an exercise stands. */
export interface Pursuit {
  readonly goal: Card;
  readonly par: number;
  readonly left: number;
  /** Where the goal card lies now, until it is home. */
  readonly spot: Spot | undefined;
  readonly state: 'open' | 'solved' | 'failed';
}

export function pursuitOf({ goal, mark, par }: Exercise, history: History): Pursuit {
  const { position, moves } = lastMoment(history);
  const isStuck = moves >= par || legalMoves(viewOf(position)).every(({ type }) => type === 'draw');
  return {
    goal,
    par,
    left: par - moves,
    spot: spotAfter(history.start, mark, movesOf(history)),
    state: isReached(position, goalFrom(history.start, goal)) ? 'solved' : isStuck ? 'failed' : 'open',
  };
}
