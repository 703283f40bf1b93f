import { HOME, NO_CARD, type PackedTable, packMove, RESERVE, WASTE } from '../search/packed-table.ts';
import { type Budget, turnsCard } from './table.ts';

/** The waste comes first, since the next draw would bury its card. */
const SOURCES = [WASTE, RESERVE, ...Array(WASTE).keys()];

const canGo = (table: PackedTable, from: number): boolean =>
  table.top(from) !== NO_CARD && table.foundationFor(table.top(from)) >= 0;

/**
 * Moves home until no card can go. A move that turns a card comes last, and ends them. Of twins that want the
 * same foundation, the one that lets more cards follow goes, while the budget lasts to try both.
 */
export function everythingHome(table: PackedTable, budget: Budget): number[] {
  const first = SOURCES.find((from) => canGo(table, from) && !turnsCard(table, from));
  if (first === undefined) {
    const last = SOURCES.find((from) => canGo(table, from));
    return last === undefined ? [] : [packMove(last, HOME, table.top(last))];
  }

  const card = table.top(first);
  const twin = SOURCES.find((from) => from !== first && table.top(from) === card && !turnsCard(table, from));
  const startingFrom = (from: number): number[] => {
    const before = table.moveCount;
    const move = packMove(from, HOME, card);
    budget.positions--;
    table.play(move);
    const moves = [move, ...everythingHome(table, budget)];
    table.undoTo(before);
    return moves;
  };
  const moves = startingFrom(first);
  if (twin === undefined || budget.positions <= 0 || moves.includes(packMove(twin, HOME, card))) return moves;
  const others = startingFrom(twin);
  return others.length > moves.length ? others : moves;
}
