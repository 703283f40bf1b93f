import { chanceOnTurning } from '../players/chance.ts';
import { searchEnding } from '../players/ending.ts';
import { type LookAhead, lookAhead } from '../players/look-ahead.ts';
import { countedOutlook } from '../players/outlook.ts';
import { type Random, shuffle } from '../random.ts';
import { playSafeMoves } from '../search/packed-moves.ts';
import type { PackedTable } from '../search/packed-table.ts';

export interface PlayOutStyle {
  readonly player: LookAhead;
  /** After this many cards, the chance stands in for the rest of the game. */
  readonly cards: number;
  /** So does a chance this near to 0 or 1, where the estimate errs least. */
  readonly decidedWithin?: number;
  readonly endingPositions?: number;
}

/** One way to go on from a view. With `turnsCard`, the next card comes before any other move is made. */
export interface Branch {
  readonly table: PackedTable;
  readonly turnsCard: boolean;
}

/** Until then, a move left unmade can make a table look worse than it is. */
const CARDS_BEFORE_DECIDED = 2;

const saved = new Uint8Array(256);

/** The chance, if a play-out stops at it with this many cards turned. */
function chanceToStopAt(table: PackedTable, turned: number, style: PlayOutStyle): number | undefined {
  if (table.stockSize === 1) return undefined;
  if (turned === style.cards) return chanceOnTurning(table);
  if (!style.decidedWithin || turned < CARDS_BEFORE_DECIDED) return undefined;
  const chance = chanceOnTurning(table);
  return Math.min(chance, 1 - chance) <= style.decidedWithin ? chance : undefined;
}

/** Plays on with these cards as the stock: 1 for a win, 0 for a loss, or the chance where it stopped. */
function playOut({ table, turnsCard }: Branch, stock: Uint8Array, style: PlayOutStyle): number {
  table.save(saved, 0);
  let result: number | undefined;
  for (let turned = 0; result === undefined; turned++) {
    if (turned > 0 || !turnsCard) {
      playSafeMoves(table);
      if (table.stockSize > 0) lookAhead(table, countedOutlook(table), style.player);
    }
    if (table.stockSize === 0) {
      result = typeof searchEnding(table, { positions: style.endingPositions }) === 'string' ? 0 : 1;
    } else {
      result = chanceToStopAt(table, turned, style);
      if (result === undefined) table.turnUp(stock[turned] as number);
    }
  }
  table.load(saved, 0);
  return result;
}

/** Shuffles the unseen cards, plays both branches on that one stock, and gives the first's result less the second's. */
export function playPair(
  [first, second]: readonly [Branch, Branch],
  unseen: Uint8Array,
  style: PlayOutStyle,
  random: Random,
): number {
  shuffle(unseen, random);
  return playOut(first, unseen, style) - playOut(second, unseen, style);
}
