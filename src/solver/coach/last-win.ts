import type { Moment, Move } from '../../engine/index.ts';
import { solve, type Verdict } from '../search/solve.ts';
import { isSameMove } from './plans.ts';

/** Positions for the search that an answer rests on, and for the others tried on the way to it. */
export interface Depths {
  readonly deep: number;
  readonly quick: number;
  /** How often a deep search may overturn a quick one before the answer stands as it is. */
  readonly retries: number;
}

export interface LastWin {
  /** How many of the line's moves lead to the last position proven winnable. */
  readonly at: number;
  /** A win from there. */
  readonly winning: readonly [Move, ...Move[]];
  /** If not, the search only failed to find a win after the move played. */
  readonly provenLostAfter: boolean;
}

export const solveAt = ({ position, held }: Moment, positions: number): Verdict =>
  solve(position, { positions }, { held, hurry: true });

/** How far a line that is not won kept to a winning one. */
export const movesInCommon = (winning: readonly Move[], line: readonly Move[]): number =>
  winning.findIndex((move, at) => !line[at] || !isSameMove(move, line[at]));

/**
 * Bisects a line whose end, of verdict `ending`, is not known to be winnable. Whatever comes before a winnable
 * position is winnable, and whatever follows a lost one is lost. With no win, it gives the start's verdict.
 */
export function lastWin(
  moments: readonly Moment[],
  line: readonly Move[],
  ending: Verdict,
  depths: Depths,
): LastWin | 'loss' | 'unknown' {
  const verdicts = new Map([[line.length, ending]]);
  let won = -1;
  let winning: Move[] = [];
  const probe = (at: number, positions: number): void => {
    const verdict = solveAt(moments[at] as Moment, positions);
    verdicts.set(at, verdict);
    if (verdict.verdict !== 'win') return;
    // As far as the player kept to this winning line, the game stayed winnable.
    const kept = movesInCommon(verdict.moves, line.slice(at));
    won = at + kept;
    winning = verdict.moves.slice(kept);
  };
  const firstNotWon = (): number => Math.min(...[...verdicts.keys()].filter((at) => at > won));
  /** The position just before the losses that a quick search can prove. */
  const lastNotLost = (from: number): number => {
    let [open, lost] = [from, line.length];
    while (lost - open > 1) {
      const middle = (open + lost) >> 1;
      if (!verdicts.has(middle)) probe(middle, depths.quick);
      if (verdicts.get(middle)?.verdict === 'loss') lost = middle;
      else open = middle;
    }
    return open;
  };

  for (let retries = 0; ; retries++) {
    while (won < line.length && firstNotWon() > won + 1) probe((won + firstNotWon()) >> 1, depths.quick);
    const next = won + 1;
    if (verdicts.get(next)?.verdict === 'loss' || next >= line.length || retries > depths.retries) break;
    // With every card known, a loss is quicker to prove than the wins before it, so it shows where to look.
    const isLostEnding = ending.verdict === 'loss' && (moments[next] as Moment).position.stock.length <= 1;
    probe(isLostEnding ? lastNotLost(next) : next, depths.deep);
    if (won < next) break;
  }
  const provenLostAfter = verdicts.get(won + 1)?.verdict === 'loss';
  const [first, ...rest] = winning;
  if (first) return { at: won, winning: [first, ...rest], provenLostAfter };
  return provenLostAfter ? 'loss' : 'unknown';
}
