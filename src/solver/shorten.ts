import type { Board } from './board.ts';

export function shorten(_board: Board, line: readonly number[], _avoid?: ReadonlySet<number>): number[] {
  return [...line];
}
