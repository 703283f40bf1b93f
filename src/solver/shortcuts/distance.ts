// Lower bounds on the moves that an objective needs. They only prune the search: `listMoves` alone says what is legal.
import { CARD, HEIGHT, HOME, type PackedTable, RESERVE } from '../search/packed-table.ts';
import { fillsSpace } from './table.ts';

export const MOST_OBJECTIVE_MOVES = 4;
const TOO_MANY = MOST_OBJECTIVE_MOVES + 1;

/** For each card that a foundation waits for, the fewest cards in its way. */
const inTheWay = new Uint8Array(MOST_OBJECTIVE_MOVES);

/** The card that a foundation takes next. Those after it follow in number. */
export const nextCardOf = (table: PackedTable, foundation: number): number =>
  (Math.floor(foundation / table.perSuit) << 4) | (table.foundations[foundation] as number);

/** A bit for each pile that holds one of `count` cards, from `first` on, near enough to its top. */
export function pilesHolding(table: PackedTable, first: number, count: number): number {
  let piles = 0;
  for (let pile = 0; pile < HOME; pile++) {
    const size = table.size(pile);
    for (let depth = size; depth > 0 && depth > size - MOST_OBJECTIVE_MOVES; depth--) {
      const index = (table.cardAt(pile, depth) & CARD) - first;
      if (index >= 0 && index < count) piles |= 1 << pile;
    }
  }
  return piles;
}

/** To send `count` cards home, from `first` on: a move for each, and one for each other card on the deepest. */
export function movesToSendHome(table: PackedTable, first: number, count: number): number {
  if (count <= 0) return 0;
  if (count > MOST_OBJECTIVE_MOVES) return TOO_MANY;
  for (let index = 0; index < count; index++) inTheWay[index] = TOO_MANY;
  for (let pile = 0; pile < HOME; pile++) {
    let others = 0;
    for (let depth = table.size(pile); depth > 0 && others + count <= MOST_OBJECTIVE_MOVES; depth--) {
      const index = (table.cardAt(pile, depth) & CARD) - first;
      if (index < 0 || index >= count) others++;
      else if (others < (inTheWay[index] as number)) inTheWay[index] = others;
    }
  }
  let most = 0;
  for (let index = 0; index < count; index++) most = Math.max(most, inTheWay[index] as number);
  return count + most;
}

/** How many cards lie on a pile's topmost card of this height. */
function cardsOver(table: PackedTable, pile: number, height: number): number {
  const size = table.size(pile);
  for (let over = 0; over < MOST_OBJECTIVE_MOVES && over < size; over++) {
    if ((table.cardAt(pile, size - over) & HEIGHT) === height) return over;
  }
  return TOO_MANY;
}

/** To make a place for a card: on a card of height `host`, in a space, or at home. */
export function movesToMakeRoom(table: PackedTable, card: number, host: number): number {
  let fewest = cardsOver(table, RESERVE, host) + 1;
  for (let pile = 0; pile < table.piles; pile++) {
    fewest = Math.min(fewest, cardsOver(table, pile, host));
    if (fillsSpace(table, card) && !table.refills(pile)) fewest = Math.min(fewest, table.size(pile));
  }
  const { takeBack } = table.rules.foundations;
  for (let foundation = 0; foundation < table.foundations.length; foundation++) {
    const next = nextCardOf(table, foundation);
    const overHost = (next & HEIGHT) - host;
    if (takeBack && host >= 0 && overHost > 0) fewest = Math.min(fewest, overHost);
    if (next >> 4 !== card >> 4 || Math.abs(card - next) >= fewest) continue;
    fewest = Math.min(fewest, next > card ? next - card : movesToSendHome(table, next, card - next));
  }
  return fewest;
}
