import { CARD, HEIGHT, type PackedTable, WASTE } from '../search/packed-table.ts';
import {
  MOST_OBJECTIVE_MOVES,
  movesToMakeRoom,
  movesToSendHome,
  nextCardOf,
  pilesHolding,
} from './distance.ts';
import type { Aim } from './shortcut.ts';
import { cardNamed } from './table.ts';

export const ANY_PILE = -1;

/** Its functions read the table as a search changes it. */
export interface Objective {
  readonly aim: Aim;
  /** Never more than the moves that the objective still needs, and 0 just when it is reached. */
  readonly fewestMoves: () => number;
  /** A bit for each pile that a way of only that many moves could play from. */
  readonly sources: () => number;
  /** Whether it gains so little that it is not worth a take-back or a place in the reserve. */
  readonly isSlight: boolean;
}

/** To play the waste card at this depth, and so all that lie on it. */
function wasteObjective(table: PackedTable, depth: number): Objective {
  const left = (): number => table.size(WASTE) - depth + 1;
  const fewestMoves = (): number => {
    if (left() <= 0) return 0;
    const top = table.top(WASTE);
    return movesToMakeRoom(table, top, table.takes.indexOf(top & HEIGHT)) + left();
  };
  const sources = (): number => (fewestMoves() === left() ? 1 << WASTE : ANY_PILE);
  const card = cardNamed(table, table.cardAt(WASTE, depth) & CARD);
  return { aim: { kind: 'play-waste', card }, fewestMoves, sources, isSlight: false };
}

/** A card is home when one more copy of it is than now, so taking it back first achieves nothing. */
function homeObjective(table: PackedTable, foundation: number, card: number): Objective {
  const next = (): number => nextCardOf(table, foundation);
  return {
    aim: { kind: 'card-home', card: cardNamed(table, card) },
    fewestMoves: () => movesToSendHome(table, next(), card + 1 - next()),
    sources: () => pilesHolding(table, next(), card + 1 - next()),
    isSlight: false,
  };
}

/** Emptying one pile by filling another gains nothing, so the piles that are empty now must end so too. */
function pileObjective(table: PackedTable, pile: number): Objective {
  const piles = [pile];
  for (let other = 0; other < table.piles; other++) if (table.size(other) === 0) piles.push(other);
  return {
    aim: { kind: 'empty-pile', pile },
    fewestMoves: () => piles.reduce((cards, each) => cards + table.size(each), 0),
    sources: () => piles.reduce((bits, each) => bits | (1 << each), 0),
    // There is a space already, or the pile stands on the only rank that could use one.
    isSlight: piles.length > 1 || (table.cardAt(pile, 1) & HEIGHT) === table.spaceHeight,
  };
}

/** The objectives that may be within reach of the table as it stands. */
export function objectivesOf(table: PackedTable): Objective[] {
  const objectives: Objective[] = [];
  // A covered waste card is an objective only where no twin could be meant.
  const wasteCards = Math.min(table.size(WASTE), table.perSuit === 1 ? MOST_OBJECTIVE_MOVES : 1);
  for (let over = 0; over < wasteCards; over++) {
    objectives.push(wasteObjective(table, table.size(WASTE) - over));
  }
  for (let foundation = 0; foundation < table.foundations.length; foundation++) {
    const next = nextCardOf(table, foundation);
    // The shorter twin answers only for the cards that the longer already holds.
    const end = foundation % table.perSuit === 0 ? Infinity : nextCardOf(table, foundation - 1);
    for (let card = next; card < end; card++) {
      if (movesToSendHome(table, next, card + 1 - next) > MOST_OBJECTIVE_MOVES) break;
      objectives.push(homeObjective(table, foundation, card));
    }
  }
  for (let pile = 0; pile < table.piles; pile++) {
    // Making way for a lone card is worth a shortcut where a new card follows.
    const fewestCards = table.refills(pile) ? 1 : 2;
    if (table.size(pile) >= fewestCards && table.size(pile) <= MOST_OBJECTIVE_MOVES)
      objectives.push(pileObjective(table, pile));
  }
  return objectives;
}
