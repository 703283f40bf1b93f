import { CARD, HEIGHT, HOME, type PackedTable, RESERVE, WASTE } from '../search/packed-table.ts';
import type { Aim } from './shortcut.ts';
import { cardNamed, fillsSpace } from './table.ts';

export const MOST_GOAL_MOVES = 4;
const TOO_MANY = MOST_GOAL_MOVES + 1;

export interface Goal {
  readonly aim: Aim;
  /** Never more than the moves that the goal still needs, and 0 just when it is reached. */
  readonly fewestMoves: () => number;
}

/** How many cards lie on the topmost card of a pile that matches in the bits of `mask`. */
function cardsOver(table: PackedTable, pile: number, card: number, mask: number): number {
  const size = table.size(pile);
  for (let over = 0; over < MOST_GOAL_MOVES && over < size; over++) {
    if ((table.cardAt(pile, size - over) & mask) === card) return over;
  }
  return TOO_MANY;
}

/** The fewest moves that could bring a foundation to `size`: each card must be dug out before the rest follow. */
function movesToGrow(table: PackedTable, foundation: number, size: number): number {
  const suit = (foundation / table.perSuit) << 4;
  let fewest = 0;
  for (let height = table.foundations[foundation] as number; height < size && fewest < TOO_MANY; height++) {
    let over = TOO_MANY;
    for (let pile = 0; pile < HOME && over > 0; pile = table.pileAfter(pile)) {
      over = Math.min(over, cardsOver(table, pile, suit | height, CARD));
    }
    fewest = Math.max(fewest, over + size - height);
  }
  return fewest;
}

/** The fewest moves that could make a place for a card, at home or in the tableau. */
function movesToMakeRoom(table: PackedTable, card: number): number {
  const height = card & HEIGHT;
  const host = table.takes.indexOf(height);
  const { takeBack } = table.rules.foundations;
  let fewest = cardsOver(table, RESERVE, host, HEIGHT) + 1;
  for (let pile = 0; pile < table.piles; pile++) {
    fewest = Math.min(fewest, cardsOver(table, pile, host, HEIGHT));
    if (fillsSpace(table, card) && !table.refills(pile)) fewest = Math.min(fewest, table.size(pile));
  }
  for (let at = 0; at < table.foundations.length; at++) {
    const size = table.foundations[at] as number;
    if (takeBack && host >= 0 && size > host) fewest = Math.min(fewest, size - host);
    if (((at / table.perSuit) | 0) !== card >> 4 || Math.abs(size - height) >= fewest) continue;
    fewest = Math.min(fewest, size > height ? size - height : movesToGrow(table, at, height));
  }
  return fewest;
}

function wasteGoals(table: PackedTable): Goal[] {
  const size = table.size(WASTE);
  if (size === 0) return [];
  const card = table.top(WASTE);
  const fewestMoves = (): number => (table.size(WASTE) < size ? 0 : movesToMakeRoom(table, card) + 1);
  return [{ aim: { kind: 'play-waste', card: cardNamed(table, card) }, fewestMoves }];
}

/** A card is home when one more copy of it is than now, so taking it back first achieves nothing. */
function homeGoals(table: PackedTable): Goal[] {
  const goals: Goal[] = [];
  const { foundations, perSuit } = table;
  for (let at = 0; at < foundations.length; at++) {
    // The shorter twin answers only for the cards that the longer already holds.
    const limit = at % perSuit === 0 ? HEIGHT : (foundations[at - 1] as number);
    for (let size = (foundations[at] as number) + 1; size <= limit; size++) {
      if (movesToGrow(table, at, size) > MOST_GOAL_MOVES) break;
      const card = cardNamed(table, ((at / perSuit) << 4) | (size - 1));
      goals.push({ aim: { kind: 'card-home', card }, fewestMoves: () => movesToGrow(table, at, size) });
    }
  }
  return goals;
}

/** Emptying one pile by filling another gains nothing, so the piles that are empty now must stay so. */
function pileGoals(table: PackedTable): Goal[] {
  const piles = [...Array(table.piles).keys()];
  const spaces = piles.filter((pile) => table.size(pile) === 0);
  return piles
    .filter((pile) => table.size(pile) > 1 && table.size(pile) <= MOST_GOAL_MOVES)
    .map((pile) => ({
      aim: { kind: 'empty-pile', pile },
      fewestMoves: () => spaces.reduce((cards, space) => cards + table.size(space), table.size(pile)),
    }));
}

/** The goals that may be within reach of the table as it stands. */
export const goalsOf = (table: PackedTable): Goal[] => [
  ...wasteGoals(table),
  ...homeGoals(table),
  ...pileGoals(table),
];
