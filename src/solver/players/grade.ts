import type { Move, Position } from '../../engine/index.ts';
import { fairWin } from './fair-player.ts';
import { simplePlayerWins } from './simple-player.ts';
import { solve } from '../search/solve.ts';

export type Level = 'easy' | 'medium' | 'hard';

export interface Grade {
  /** Undefined if the deal was not proven winnable. */
  readonly level: Level | undefined;
  /** The look-ahead fair player's win. A few easy deals have none. */
  readonly fairLine: Move[] | undefined;
}

const HARD_DEAL_POSITIONS = 200_000;

export function grade(start: Position): Grade {
  const fairLine = fairWin(start);
  if (simplePlayerWins(start)) return { level: 'easy', fairLine };
  if (fairLine) return { level: 'medium', fairLine };
  const { verdict } = solve(start, { positions: HARD_DEAL_POSITIONS }, { hurry: true });
  return { level: verdict === 'win' ? 'hard' : undefined, fairLine };
}
