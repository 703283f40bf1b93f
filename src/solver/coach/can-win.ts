import { firstMoment, type Moment, type Move, moveByMove, type Position } from '../../engine/index.ts';
import { solve, type Verdict } from '../search/solve.ts';
import { type Depths, lastWin } from './last-win.ts';
import { restOf } from './plans.ts';

export type CanWin =
  | { readonly verdict: 'win'; readonly next: Move }
  /** `lastWinnable`: how many of the line's moves lead to the last position proven winnable. */
  | { readonly verdict: 'loss'; readonly lastWinnable: number | undefined }
  | { readonly verdict: 'unknown' };

const DEPTHS: Depths = { deep: 500_000, quick: 72_000, retries: 1 };

/**
 * Whether the game can be won after `line`, and if so a whole winning line from the start. Given that line as
 * `known` the next time, it keeps to it, so that its advice never goes round in circles.
 */
export function canWin(
  start: Position,
  line: readonly Move[],
  known: readonly Move[] | undefined,
): { answer: CanWin; known: Move[] | undefined } {
  const moments = moveByMove(firstMoment(start), line);
  const now = moments.at(-1) as Moment;
  const rest = known && restOf({ from: start, moves: known }, now.position);
  const verdict: Verdict = rest
    ? { verdict: 'win', moves: rest }
    : solve(now.position, { positions: DEPTHS.deep }, { held: now.held });
  if (verdict.verdict === 'loss') {
    const last = lastWin(moments, line, verdict, DEPTHS);
    const lastWinnable = typeof last === 'string' ? undefined : last.at;
    return { answer: { verdict: 'loss', lastWinnable }, known: undefined };
  }
  // A game that is already won has no next move to tell.
  const moves = verdict.verdict === 'win' ? verdict.moves : [];
  if (!moves[0]) return { answer: { verdict: 'unknown' }, known: undefined };
  return { answer: { verdict: 'win', next: moves[0] }, known: [...line, ...moves] };
}
