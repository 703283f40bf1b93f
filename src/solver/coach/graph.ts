import {
  firstMoment,
  isSafeToSendHome,
  isWon,
  type Moment,
  type Move,
  moveByMove,
  type Position,
  viewOf,
} from '../../engine/index.ts';
import { chanceOf, chanceOnTurning, chanceOverNextCards, rounded } from '../players/chance.ts';
import { playSafeMoves } from '../search/packed-moves.ts';
import { PackedTable } from '../search/packed-table.ts';
import type { Verdict } from '../search/solve.ts';
import { type Depths, lastWin, solveAt } from './last-win.ts';

/** A game to be judged. */
export interface Replayed {
  readonly line: readonly Move[];
  /** One before each move, and one after the last. */
  readonly moments: readonly Moment[];
  /** The places in the line of the moves that the player did not choose. */
  readonly automatic: readonly number[];
}

export const replayed = (start: Position, line: readonly Move[], automatic: readonly number[]): Replayed => ({
  line,
  moments: moveByMove(firstMoment(start), line),
  automatic,
});

/** The chance once `at` moves have been made, and what brought it there from the point before. */
export interface Point {
  readonly at: number;
  readonly chance: number;
  readonly by: 'deal' | 'cards' | 'player' | 'autoplay';
}

/** A point, and the one before it. */
export interface Change {
  readonly from: Point;
  readonly to: Point;
}

export const changesBy = (cause: Point['by'], points: readonly Point[]): Change[] =>
  points.flatMap((to, index) => (to.by === cause ? { from: points[index - 1] as Point, to } : []));

/** Only a win that a search has found counts as 1, so a fall from there is no estimate. */
export const isWinLost = ({ from, to }: Change): boolean => from.chance === 1 && to.chance < 1;

export interface Graph {
  readonly points: readonly Point[];
  /** What a search makes of the last table, if every card was known by then. */
  readonly ending: Verdict | undefined;
}

export const DEPTHS: Depths = { deep: 100_000, quick: 15_000, retries: 0 };
/** Where the last table's search ran out of budget. Only a proven loss ends the graph at 0. */
const UNDECIDED = 0.01;
const LEAST_DOUBTED_FALL = 0.03;

/** The last card can only be the one that is missing. */
export const isAllKnown = ({ position }: Moment): boolean => position.stock.length <= 1;

export const chanceAt = ({ position, held }: Moment): number => chanceOf(viewOf(position), held);

/** The chance once a move has turned a card, before that card is seen. It `was` this before the player's moves. */
function chanceBeforeSeeing(table: PackedTable, was: number): number {
  const chance = chanceOnTurning(table);
  // The net overrates the harm of a move left unmade, and the next card would get the credit when it can still be made.
  const isDoubted = was - chance >= LEAST_DOUBTED_FALL && table.stockSize > 2;
  // A rise above the fair player's choice is most often the net's error, for which the next card would get the blame.
  return Math.min(isDoubted ? chanceOverNextCards(table) : chance, was);
}

/** The table after a move, with any card that it turns still face down. */
export function tableAfter(before: Moment, move: Move, after: Moment): PackedTable {
  if (move.type === 'draw') return new PackedTable(viewOf(before.position), before.held);
  const refilled = move.type === 'move' && after.steps[0]?.refill ? move.from : undefined;
  const tableau = after.position.tableau.map((pile, at) => (at === refilled ? [] : pile));
  const stockSize = before.position.stock.length;
  const table = new PackedTable({ ...viewOf(after.position), tableau, stockSize }, after.held);
  playSafeMoves(table);
  return table;
}

/** Whether eager autoplay made this move. Plain autoplay makes only moves that cost nothing. */
function isEager({ line, moments, automatic }: Replayed, at: number): boolean {
  const move = line[at];
  if (move?.type !== 'move' || !automatic.includes(at)) return false;
  return !isSafeToSendHome(viewOf((moments[at] as Moment).position), move.from);
}

/** The points while a card is still hidden. They end with the one that makes all known, or with the line. */
function estimatedPoints(game: Replayed, known: number, chanceWhenKnown: () => number): Point[] {
  const { line, moments } = game;
  const points: Point[] = [];
  const add = (at: number, by: Point['by'], chance?: number): void => {
    chance ??= at === known ? chanceWhenKnown() : chanceAt(moments[at] as Moment);
    points.push({ at, chance: rounded(chance), by });
  };
  const last = (): Point => points.at(-1) as Point;

  add(0, 'deal');
  for (const [at, move] of line.slice(0, known).entries()) {
    const [before, after] = [moments[at] as Moment, moments[at + 1] as Moment];
    if (after.position.stock.length < before.position.stock.length) {
      add(at + 1, 'player', chanceBeforeSeeing(tableAfter(before, move, after), last().chance));
      add(at + 1, 'cards');
    } else if (isEager(game, at)) {
      if (last().at < at) add(at, 'player');
      add(at + 1, 'autoplay');
    }
  }
  if (known > line.length && last().at < line.length) add(line.length, 'player');
  return points;
}

/** Who threw away the win that there was at move `from`. */
function whoLost(game: Replayed, from: number, ending: Verdict): Point['by'] {
  const { line, moments } = game;
  if (!line.some((_, at) => at >= from && isEager(game, at))) return 'player';
  const last = lastWin(moments.slice(from), line.slice(from), ending, DEPTHS);
  return typeof last !== 'string' && isEager(game, from + last.at) ? 'autoplay' : 'player';
}

/**
 * The deal; then for each card turned, what the player did before it and what the card did; then what the player
 * did after the last. With every card known a search gives the chance, and whatever leads to a win is winnable.
 */
export function graphOf(game: Replayed): Graph {
  const { line, moments } = game;
  const end = moments.at(-1) as Moment;
  if (!isAllKnown(end)) return { points: estimatedPoints(game, Infinity, () => 0), ending: undefined };

  const ending: Verdict = isWon(end.position) ? { verdict: 'win', moves: [] } : solveAt(end, DEPTHS.deep);
  const atEnd = { win: 1, loss: 0, unknown: UNDECIDED }[ending.verdict];
  const searchedAt = (at: number, later: number): number =>
    later === 1 || at === line.length ? later : Math.max(chanceAt(moments[at] as Moment), later);
  const known = moments.findIndex(isAllKnown);
  const turned = moments.findIndex(({ position }) => position.stock.length === 0);
  const atLastCard = turned > known ? searchedAt(turned, atEnd) : atEnd;
  const points = estimatedPoints(game, known, () => searchedAt(known, atLastCard));
  const add = (at: number, chance: number): void => {
    const isLost = points.at(-1)?.chance === 1 && chance < 1;
    points.push({ at, chance, by: isLost ? whoLost(game, known, ending) : 'player' });
  };
  if (turned > known) {
    add(turned, atLastCard);
    points.push({ at: turned, chance: atLastCard, by: 'cards' });
  }
  if (Math.max(known, turned) < line.length) add(line.length, atEnd);
  return { points, ending };
}
