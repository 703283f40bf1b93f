import type { GameKind, Held, View } from '../../engine/index.ts';
import { playSafeMoves } from '../search/packed-moves.ts';
import { PackedTable } from '../search/packed-table.ts';
import { searchEnding } from './ending.ts';
import { fullStockOf } from './evaluation.ts';
import { lookFurther } from './foresight.ts';
import { judgementFor } from './judgement.ts';
import { lookAhead } from './look-ahead.ts';
import { calibrated } from './odds.ts';
import { countedOutlook, unseenCards } from './outlook.ts';

/** An estimate never rounds to 0 or 1, which are kept for what a search has found. */
const LEAST_DOUBT = 0.001;

/** Zerline's answers take far longer to find. */
const CARDS_TRIED: Partial<Record<GameKind, number>> = { zerline: 8 };
const MOST_CARDS_TRIED = 20;

/** Nearly every ending that the fair player wins, it wins well within this. */
const ENDING_POSITIONS = 44_000;

const winsEnding = (table: PackedTable): boolean =>
  typeof searchEnding(table, { positions: ENDING_POSITIONS }) !== 'string';

/** The last card can only be the one that is missing. The table is left as it was. */
function winsWithLastCard(table: PackedTable): boolean {
  const before = new Uint8Array(256);
  table.save(before, 0);
  table.turnUp(unseenCards(table)[0] as number);
  playSafeMoves(table);
  const won = winsEnding(table);
  table.load(before, 0);
  return won;
}

/** The chance if the next card is turned on the table as it stands. */
export function chanceOnTurning(table: PackedTable): number {
  if (table.stockSize === 1) return Number(winsWithLastCard(table));
  const { opinion, calibration } = judgementFor(table.kind);
  const logOdds = opinion.net.judge(table, countedOutlook(table));
  const chance = calibrated(calibration, logOdds, table.stockSize / fullStockOf(table.rules));
  return Math.min(Math.max(chance, LEAST_DOUBT), 1 - LEAST_DOUBT);
}

/**
 * The same, as the mean over some of the cards that could come, each with the fair player's answer. It is slower,
 * but sees that a move left unmade can often still be made. It takes a stock of three or more.
 */
export function chanceOverNextCards(table: PackedTable): number {
  const unseen = unseenCards(table);
  const player = judgementFor(table.kind);
  const tried = Math.min(unseen.length, CARDS_TRIED[table.kind] ?? MOST_CARDS_TRIED);
  const before = new Uint8Array(256);
  table.save(before, 0);
  let sum = 0;
  for (let index = 0; index < tried; index++) {
    table.turnUp(unseen[Math.floor(((index + 0.5) * unseen.length) / tried)] as number);
    playSafeMoves(table);
    lookAhead(table, countedOutlook(table), player);
    sum += chanceOnTurning(table);
    table.load(before, 0);
  }
  return sum / tried;
}

/**
 * How often the fair player would win from here, over all the ways the unseen cards could lie. With one card
 * or none unseen there is only one way, so it is 0 or 1.
 */
export function chanceOf(view: View, held: Held = []): number {
  const table = new PackedTable(view, held);
  playSafeMoves(table);
  if (view.stockSize === 0) return Number(winsEnding(table));
  lookFurther(table, judgementFor(view.kind));
  return chanceOnTurning(table);
}

/** Chances are told to a tenth of a point, which is finer than they are known. */
export const rounded = (chance: number): number => Math.round(chance * 1000) / 1000 || 0;
