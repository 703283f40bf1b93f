import type { Card } from '../../engine/index.ts';
import { CARD, type PackedTable, packMove, RESERVE } from '../search/packed-table.ts';
import type { Way } from './shortcut.ts';
import { type Budget, buildsOn, cardNamed, fillsSpace } from './table.ts';

/** The lowest-lying of a pile's top `count` cards. */
const headOf = (table: PackedTable, pile: number, count: number): number =>
  table.cardAt(pile, table.size(pile) - count + 1) & CARD;

const takes = (table: PackedTable, pile: number, card: number): boolean =>
  table.size(pile) === 0 ? fillsSpace(table, card) : buildsOn(table, card, table.top(pile));

/** Where the top `count` cards could wait. The reserve and a space come last, being good for other cards too. */
function spareFor(table: PackedTable, from: number, to: number, count: number): number | undefined {
  const head = headOf(table, from, count);
  let space: number | undefined;
  for (let pile = 0; pile < table.piles; pile++) {
    if (pile === from || pile === to || !takes(table, pile, head)) continue;
    if (table.size(pile) > 0) return pile;
    space ??= pile;
  }
  return count === 1 && table.size(RESERVE) < table.rules.reserve.capacity ? RESERVE : space;
}

/**
 * Plays the moves that carry a pile's top `count` cards to a pile that takes them, and adds them to the line.
 * As in the Tower of Hanoi, the upper cards wait on a spare pile while the rest go. If it fails, it plays nothing.
 */
function carry(
  table: PackedTable,
  from: number,
  to: number,
  count: number,
  line: number[],
  budget: Budget,
): boolean {
  if (budget.positions-- <= 0) return false;
  const before = table.moveCount;
  if (count === 1) {
    table.play((line[before] = packMove(from, to, table.top(from))));
    return true;
  }
  for (let upper = 1; upper < count; upper++) {
    const spare = spareFor(table, from, to, upper);
    if (spare === undefined) continue;
    const carried =
      carry(table, from, spare, upper, line, budget) &&
      carry(table, from, to, count - upper, line, budget) &&
      carry(table, spare, to, upper, line, budget);
    if (carried) return true;
    table.undoTo(before);
  }
  return false;
}

/** Whether moving a run can gain anything. One that is already well placed moves only to let a card go home. */
function isWorthMoving(table: PackedTable, from: number, to: number, count: number): boolean {
  // A whole pile would be refilled before the run's last move.
  if (count === table.size(from)) return !table.refills(from) && table.size(to) > 0;
  const under = headOf(table, from, count + 1);
  if (!buildsOn(table, headOf(table, from, count), under)) return true;
  return table.foundationFor(under) >= 0 && under !== table.top(to);
}

/** Every run of two or more cards that is worth moving and can go, one card at a time, to another pile. */
export function runWays(table: PackedTable, budget: Budget): Way[] {
  const ways: Way[] = [];
  const line: number[] = [];
  for (let from = 0; from < table.piles; from++) {
    for (let count = 2; count <= table.size(from); count++) {
      const head = headOf(table, from, count);
      if (!buildsOn(table, headOf(table, from, count - 1), head)) break;
      for (let to = 0; to < table.piles; to++) {
        if (to === from || !takes(table, to, head) || !isWorthMoving(table, from, to, count)) continue;
        if (!carry(table, from, to, count, line, budget)) continue;
        const moves = line.slice(0, table.moveCount);
        table.undoTo(0);
        const cards: Card[] = [];
        for (let depth = count; depth > 0; depth--) cards.push(cardNamed(table, headOf(table, from, depth)));
        const onto = table.size(to) > 0 ? cardNamed(table, table.top(to)) : undefined;
        ways.push({ aim: { kind: 'run', cards, from, to, onto }, moves });
      }
    }
  }
  return ways;
}
