import { finishingMoves, type View } from '../../engine/index.ts';
import { playSafeMoves } from '../search/packed-moves.ts';
import { HOME, type PackedTable, packMove, RESERVE, WASTE } from '../search/packed-table.ts';
import { everythingHome } from './all-home.ts';
import { objectivesOf } from './objectives.ts';
import { runWays } from './runs.ts';
import { type Shortcut, shortcutOf, type Way } from './shortcut.ts';
import { shortestWay } from './shortest-way.ts';
import { tableFor } from './table.ts';
import { worthOf } from './worth.ts';

/** As many as a person will read, and half a page of the menu. */
export const MOST_SHORTCUTS = 12;
/** The room for a shortcut's notation in a menu value, which Discord limits to 100 characters. */
export const MOST_LETTERS = 88;
/** A move is two letters and a comma. A take-back is longer, but only an objective's four moves hold any. */
const MOST_MOVES_LISTED = Math.floor((MOST_LETTERS + 1) / 3);

const ALL_HOME_POSITIONS = 300;
const RUN_POSITIONS = 500;
const OBJECTIVE_POSITIONS = 2000;

/** The engine's finish, which looks further into which twin must go first. */
function finishOf(view: View, table: PackedTable): number[] | undefined {
  const finish = view.stockSize === 0 ? finishingMoves({ ...view, stock: [] }) : undefined;
  const moves = finish?.flatMap((move) => {
    if (move.type !== 'move') return [];
    const from = move.from === 'waste' ? WASTE : move.from === 'reserve' ? RESERVE : move.from;
    const packed = packMove(from, HOME, table.top(from));
    table.play(packed);
    return packed;
  });
  table.undoTo(0);
  return moves;
}

const wins = (table: PackedTable, { moves }: Way): boolean =>
  table.home + moves.length === table.rules.cards.length;

function allHomeWay(view: View, table: PackedTable): Way {
  const way: Way = {
    aim: { kind: 'all-home' },
    moves: everythingHome(table, { positions: ALL_HOME_POSITIONS }),
  };
  const mayHaveJammed = table.perSuit > 1 && way.moves.length > 0 && !wins(table, way);
  const finish = mayHaveJammed && finishOf(view, table);
  return finish ? { aim: way.aim, moves: finish } : way;
}

/** Everything that can go home, if anything can, however few or many moves that takes. */
export function allHomeOf(view: View): Shortcut | undefined {
  const table = tableFor(view);
  const way = allHomeWay(view, table);
  return way.moves.length > 0 ? shortcutOf(table, way) : undefined;
}

function objectiveWays(table: PackedTable): Way[] {
  const budget = { positions: OBJECTIVE_POSITIONS };
  const ways: Way[] = [];
  for (const objective of objectivesOf(table)) {
    const moves = shortestWay(table, objective, budget);
    if (!moves || moves.length < 2 || (objective.isSlight && worthOf(moves) < 0)) continue;
    ways.push({ aim: objective.aim, moves });
  }
  return ways;
}

const bestFirst = (a: Way, b: Way): number =>
  worthOf(b.moves) - worthOf(a.moves) || a.moves.length - b.moves.length;

/** Ways that differ only by safe moves, or by the order of the piles, have the same result. */
function resultOf(table: PackedTable, { moves }: Way): number {
  for (const move of moves) table.play(move);
  playSafeMoves(table);
  const key = table.key();
  table.undoTo(0);
  return key;
}

/** The shortcuts for the move menu: All home, then runs and objectives, best first. Each has two moves or more. */
export function shortcutsOf(view: View): Shortcut[] {
  const table = tableFor(view);
  const allHome = allHomeWay(view, table);
  const others = wins(table, allHome)
    ? []
    : [...runWays(table, { positions: RUN_POSITIONS }), ...objectiveWays(table)];
  const ways = [...(allHome.moves.length > 1 ? [allHome] : []), ...others.sort(bestFirst)];
  const results = new Set<number>();
  const shortcuts: Shortcut[] = [];
  for (const way of ways) {
    if (way.moves.length > MOST_MOVES_LISTED) continue;
    const result = resultOf(table, way);
    if (results.has(result)) continue;
    results.add(result);
    if (shortcuts.push(shortcutOf(table, way)) === MOST_SHORTCUTS) break;
  }
  return shortcuts;
}
