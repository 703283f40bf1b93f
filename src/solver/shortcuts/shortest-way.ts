import { listMoves, MOST_MOVES } from '../search/packed-moves.ts';
import { cardOf, fromOf, type PackedTable, RESERVE, toOf, WASTE } from '../search/packed-table.ts';
import { MOST_OBJECTIVE_MOVES } from './distance.ts';
import { ANY_PILE, type Objective } from './objectives.ts';
import { type Budget, turnsCard } from './table.ts';
import { worthOf } from './worth.ts';

/** The legal moves at each depth. */
const lists = Array.from({ length: MOST_OBJECTIVE_MOVES }, () => new Uint16Array(MOST_MOVES));

const placesOf = (move: number): number => (1 << fromOf(move)) | (1 << toOf(move));

/** Whether another line, no longer and also tried, does what `last` and then `move` do. */
function isTriedOtherwise(table: PackedTable, last: number, move: number): boolean {
  // A card that moves twice running could go straight there, unless the reserve refuses it from where it was.
  if (fromOf(move) === toOf(last) && cardOf(move) === cardOf(last)) {
    return toOf(move) !== RESERVE || fromOf(last) < WASTE;
  }
  // Moves that share no pile go in one order only, but for one that must come last or that chose among spaces.
  if ((placesOf(last) & placesOf(move)) !== 0 || fromOf(move) > fromOf(last)) return false;
  return !turnsCard(table, fromOf(move)) && !(toOf(last) < WASTE && table.size(toOf(last)) === 1);
}

/**
 * The best of the shortest ways to an objective, by iterative deepening. A spent budget can lose a way, but never
 * gives a longer one.
 */
export function shortestWay(table: PackedTable, objective: Objective, budget: Budget): number[] | undefined {
  const line: number[] = [];
  let best: number[] | undefined;

  const explore = (depth: number, left: number, fewest: number): void => {
    const moves = lists[depth] as Uint16Array;
    const count = listMoves(table, moves);
    const sources = fewest < left ? ANY_PILE : objective.sources();
    for (let at = 0; at < count && budget.positions > 0; at++) {
      const move = moves[at] as number;
      if (!(sources & (1 << fromOf(move))) || (left > 1 && turnsCard(table, fromOf(move)))) continue;
      if (depth > 0 && isTriedOtherwise(table, line[depth - 1] as number, move)) continue;
      budget.positions--;
      line[depth] = move;
      table.play(move);
      const needed = objective.fewestMoves();
      if (needed < left) {
        if (left > 1) explore(depth + 1, left - 1, needed);
        else if (!best || worthOf(line) > worthOf(best)) best = line.slice();
      }
      table.undoTo(depth);
    }
  };

  const fewest = objective.fewestMoves();
  for (let length = fewest; length <= MOST_OBJECTIVE_MOVES && !best; length++) explore(0, length, fewest);
  return best;
}
