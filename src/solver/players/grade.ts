import type { Position } from '../../engine/index.ts';
import { solve } from '../search/solve.ts';
import { fairWin } from './fair-player.ts';
import { simplePlayerWins } from './simple-player.ts';

export type Level = 'easy' | 'medium' | 'hard';

export interface Grade {
  /** Undefined if the deal was not proven winnable. */
  readonly level: Level | undefined;
}

const HARD_DEAL_POSITIONS = 200_000;

/** Hints are the fair player's moves, so a deal that it loses is never easy, whoever else wins it. */
export function grade(start: Position): Grade {
  const isSimple = simplePlayerWins(start);
  if (fairWin(start)) return { level: isSimple ? 'easy' : 'medium' };
  // Nor is it hard, if rules of thumb happen to win it.
  if (isSimple) return { level: undefined };
  const { verdict } = solve(start, { positions: HARD_DEAL_POSITIONS }, { hurry: true });
  return { level: verdict === 'win' ? 'hard' : undefined };
}
