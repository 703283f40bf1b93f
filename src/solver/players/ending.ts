import type { GameKind, Held, Move, View } from '../../engine/index.ts';
import { unpackMove } from '../search/packed-moves.ts';
import { PackedTable } from '../search/packed-table.ts';
import { searchByTurns } from '../search/portfolio.ts';
import { type Found, searchForWin } from '../search/search.ts';
import { shorten } from '../search/shorten.ts';
import { weightsFor } from './evaluation.ts';

/** The first try grudges every move, for a short win. Later ones take any. */
export const FIRST_TRY_POSITIONS = 20_000;
const FIRST_TRY_MOVE_COST = 8;
const ENDING_POSITIONS = 120_000;

/** Take-backs make a few endings vast. The fair player stays with them for longer than an estimate can afford to. */
const LONG_ENDING_POSITIONS: Partial<Record<GameKind, number>> = { zerline: 500_000 };

export const fairEndingPositions = (kind: GameKind): number =>
  LONG_ENDING_POSITIONS[kind] ?? ENDING_POSITIONS;

export interface EndingLimits {
  readonly positions?: number | undefined;
  /** The keys of positions that the win must not enter. */
  readonly avoid?: ReadonlySet<number>;
}

/** With the stock gone nothing is hidden, so the solver's search is fair. The table is left as it was. */
export function searchEnding(
  table: PackedTable,
  { positions = ENDING_POSITIONS, avoid }: EndingLimits = {},
): Found {
  const saved = new Uint8Array(256);
  table.save(saved, 0);
  const layOut = (): PackedTable => {
    table.load(saved, 0);
    return table;
  };
  const firstTry = Math.min(positions, FIRST_TRY_POSITIONS);
  let found = searchForWin(table, {
    autoplay: true,
    avoid,
    weights: weightsFor(table.kind, 'solver'),
    moveCost: FIRST_TRY_MOVE_COST,
    isSpent: (met) => met > firstTry,
  });
  if (found === 'unknown' && positions > firstTry) {
    found = searchByTurns(layOut, (met) => firstTry + met > positions, avoid);
  }
  layOut();
  return found;
}

/** The moves to choose for a win with the stock gone, without the safe moves that follow each. */
export function planEnding(view: View, held: Held, limits: EndingLimits = {}): Move[] | undefined {
  const table = new PackedTable(view, held);
  const found = searchEnding(table, { positions: fairEndingPositions(view.kind), ...limits });
  if (typeof found === 'string') return undefined;
  return shorten(table, found, limits).moves.map((move) => unpackMove(table, move));
}
