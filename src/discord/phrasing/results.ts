import { RULES } from '../../engine/index.ts';
import type { DailyKind, DailyResult } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';

/** `won in 112 moves`, or how far it got. */
export function resultText(
  { results, dailyPuzzle }: Words,
  kind: DailyKind,
  { home, moves = 0, solved, tries = 0 }: Pick<DailyResult, 'home' | 'moves' | 'solved' | 'tries'>,
): string {
  if (kind === 'puzzle')
    return solved ? dailyPuzzle.result.solved({ at: tries }) : dailyPuzzle.result.unsolved;
  const cards = RULES[kind].cards.length;
  return home === cards ? results.won({ moves }) : results.home({ home, cards });
}

/** The facts for a message that sets a win beside par. */
export function againstPar(moves: number, par: number): { moves: number; gap: number; side: string } {
  return {
    moves,
    gap: Math.abs(moves - par),
    side: moves === par ? 'level' : moves < par ? 'under' : 'over',
  };
}
