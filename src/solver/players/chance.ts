import type { Held, View } from '../../engine/index.ts';
import { playSafeMoves } from '../search/packed-moves.ts';
import { PackedTable } from '../search/packed-table.ts';
import { searchEnding } from './ending.ts';
import { fullStockOf } from './evaluation.ts';
import { lookFurther } from './foresight.ts';
import { judgementFor } from './judgement.ts';
import { calibrated } from './odds.ts';
import { countedOutlook } from './outlook.ts';

/** The chance if the next card is turned on the table as it stands. */
export function chanceOnTurning(table: PackedTable): number {
  const { opinion, calibration } = judgementFor(table.kind);
  const logOdds = opinion.net.judge(table, countedOutlook(table));
  return calibrated(calibration, logOdds, table.stockSize / fullStockOf(table.rules));
}

/**
 * How often the fair player would win from here, over all the ways the unseen cards could lie. With the stock
 * gone there is only one way, so it is 0 or 1.
 */
export function chanceOf(view: View, held: Held = []): number {
  const table = new PackedTable(view, held);
  playSafeMoves(table);
  if (view.stockSize === 0) return typeof searchEnding(table) === 'string' ? 0 : 1;
  lookFurther(table, judgementFor(view.kind));
  return chanceOnTurning(table);
}

/** Chances are told to a tenth of a point, which is finer than they are known. */
export const rounded = (chance: number): number => Math.round(chance * 1000) / 1000 || 0;
