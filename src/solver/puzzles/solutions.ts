import { cardOf, fromOf, HOME, type PackedTable, toOf, WASTE } from '../search/packed-table.ts';
import type { GoalSearch } from './goal-search.ts';

/**
 * A shortest line, as a player meets it. A move is tempting if it sends any card home, or digs: takes the top
 * card, to anywhere, off a pile that holds a wanted card.
 */
export interface Solution {
  readonly moves: readonly number[];
  /** How many of its moves are not tempting. */
  readonly preparations: number;
  /** How many different tempting moves, on offer along the way, would spoil it. */
  readonly traps: number;
  /** The key of the table that it leaves. */
  readonly end: number;
}

export const takeBacksIn = ({ moves }: Solution): number =>
  moves.filter((move) => fromOf(move) === HOME).length;

/** A card and what it lands on, so that a move which stays on offer counts once. */
function nameOf(table: PackedTable, move: number): string {
  const to = toOf(move);
  return to < WASTE ? `${cardOf(move)} on ${table.top(to)}` : `${cardOf(move)} to ${to}`;
}

/** Every line of par moves, one by one. If the search's budget runs out, some are missing. */
export function* solutionsOf(search: GoalSearch, par: number): Generator<Solution> {
  const { table, wanted } = search;

  function* extend(
    moves: readonly number[],
    preparations: number,
    traps: readonly string[],
  ): Generator<Solution> {
    if (moves.length === par) {
      yield { moves, preparations, traps: new Set(traps).size, end: table.key() };
      return;
    }
    const legal = search.moves();
    const { holders } = wanted.survey();
    const tempting = legal.filter((move) => toOf(move) === HOME || holders & (1 << fromOf(move)));
    const right = legal.filter((move) => search.reachesBy(move, par - moves.length));
    const wrong = tempting.filter((move) => !right.includes(move)).map((move) => nameOf(table, move));
    for (const move of right) {
      table.play(move);
      yield* extend([...moves, move], preparations + (tempting.includes(move) ? 0 : 1), [...traps, ...wrong]);
      table.undoTo(table.moveCount - 1);
    }
  }

  const { moveCount } = table;
  try {
    yield* extend([], 0, []);
  } finally {
    table.undoTo(moveCount);
  }
}
