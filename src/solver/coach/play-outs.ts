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
  readonly endingPositions?: number;
}

/** One way to go on from a view. With `turnsCard`, the next card comes before any other move is made. */
export interface Branch {
  readonly table: PackedTable;
  readonly turnsCard: boolean;
}

const saved = new Uint8Array(256);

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
    } else if (turned === style.cards && table.stockSize > 1) result = chanceOnTurning(table);
    else table.turnUp(stock[turned] as number);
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
