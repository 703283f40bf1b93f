// Careless play, so that the chance is trained and measured on tables that the fair player never makes.
import type { GameKind } from '../src/engine/index.ts';
import { below, type Random } from '../src/solver/random.ts';
import { listMoves, MOST_MOVES, playSafeMoves } from '../src/solver/search/packed-moves.ts';
import { fromOf, HOME, type PackedTable, toOf, WASTE } from '../src/solver/search/packed-table.ts';

const legal = new Uint16Array(MOST_MOVES);

/** Up to four moves before a card is turned: any at all, or for a hasty player any that shortens the waste or goes home. */
export function playCarelessly(table: PackedTable, random: Random): number[] {
  const isHasty = random() < 0.5;
  const line: number[] = [];
  for (let left = below(5, random); left > 0 && table.pileToRefill() < 0; left--) {
    const moves = legal
      .subarray(0, listMoves(table, legal))
      .filter((move) => fromOf(move) !== HOME && (!isHasty || fromOf(move) === WASTE || toOf(move) === HOME));
    const move = moves[below(moves.length, random)];
    if (move === undefined) break;
    line.push(move);
    table.play(move);
    playSafeMoves(table);
  }
  return line;
}

/** Whether to be careless at each stock size: at some rate, from the start until some point of the game. */
export function lapses(stockSize: number, mostOften: number, random: Random): (stockSize: number) => boolean {
  const rate = mostOften * random();
  const until = below(stockSize, random) - stockSize / 4;
  return (size) => size > until && random() < rate;
}

/** The largest share of careless turns that still leaves some games in doubt. */
export const mostOftenCareless = (kind: GameKind): number => (kind === 'czarina' ? 0.3 : 1);
