import { listMoves, MOST_MOVES } from '../search/packed-moves.ts';
import { fromOf, type PackedTable } from '../search/packed-table.ts';
import { type Goal, MOST_GOAL_MOVES } from './goals.ts';
import { type Budget, turnsCard } from './table.ts';
import { worthOf } from './worth.ts';

/** The legal moves at each depth. */
const lists = Array.from({ length: MOST_GOAL_MOVES }, () => new Uint16Array(MOST_MOVES));

/**
 * The best of the shortest ways to a goal, by iterative deepening. A spent budget can lose a way, but never
 * gives a longer one.
 */
export function shortestWay(table: PackedTable, { fewestMoves }: Goal, budget: Budget): number[] | undefined {
  const line: number[] = [];
  let best: number[] | undefined;

  const explore = (depth: number, length: number): void => {
    const moves = lists[depth] as Uint16Array;
    const count = listMoves(table, moves);
    const left = length - depth - 1;
    for (let at = 0; at < count && budget.positions > 0; at++) {
      const move = moves[at] as number;
      if (left > 0 && turnsCard(table, fromOf(move))) continue;
      budget.positions--;
      line[depth] = move;
      table.play(move);
      if (fewestMoves() <= left) {
        if (left > 0) explore(depth + 1, length);
        else if (!best || worthOf(line) > worthOf(best)) best = [...line];
      }
      table.undoTo(depth);
    }
  };

  for (let length = fewestMoves(); length <= MOST_GOAL_MOVES && !best; length++) explore(0, length);
  return best;
}
