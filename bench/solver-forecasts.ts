// Games in which the chance can be held against the result, for calibrating it and for measuring it.
import { type GameKind, numberedDeal, viewOf } from '../src/engine/index.ts';
import { fairEndingPositions, searchEnding } from '../src/solver/players/ending.ts';
import { lookFurther } from '../src/solver/players/foresight.ts';
import { judgementFor } from '../src/solver/players/judgement.ts';
import { lookAhead } from '../src/solver/players/look-ahead.ts';
import { countedOutlook } from '../src/solver/players/outlook.ts';
import { below, seededRandom } from '../src/solver/random.ts';
import { playSafeMoves } from '../src/solver/search/packed-moves.ts';
import { codeOf, PackedTable } from '../src/solver/search/packed-table.ts';
import { playCarelessly } from './solver-careless.ts';

/** The net's judgement just before a card is turned, and whether the fair player went on to win. */
export interface Forecast {
  readonly logOdds: number;
  readonly stockShare: number;
  readonly won: boolean;
}

/**
 * The fair player takes over at a random card, from a player who is careless at a random share of the turns,
 * up to `mostOften`. With that at 0 it plays the whole game.
 */
export function forecastsIn(kind: GameKind, deal: number, mostOften: number): Forecast[] {
  const start = numberedDeal(kind, deal);
  const player = judgementFor(kind);
  const random = seededRandom(deal);
  const rate = mostOften * random();
  const takesOverAt = mostOften > 0 ? below(start.stock.length, random) : 0;
  const table = new PackedTable(viewOf(start));
  const judged = start.stock.flatMap((card, turn) => {
    playSafeMoves(table);
    if (turn >= takesOverAt) lookFurther(table, player);
    else if (random() < rate) playCarelessly(table, random);
    else lookAhead(table, countedOutlook(table), player);
    const logOdds = player.opinion.net.judge(table, countedOutlook(table));
    const stockShare = table.stockSize / start.stock.length;
    table.turnUp(codeOf(start, card));
    // A careless player's last table counts too, since a review gives the chance there. The last card needs no forecast.
    return turn >= takesOverAt - 1 && table.stockSize > 0 ? [{ logOdds, stockShare }] : [];
  });
  playSafeMoves(table);
  const won = typeof searchEnding(table, { positions: fairEndingPositions(kind) }) !== 'string';
  return judged.map((each) => ({ ...each, won }));
}
