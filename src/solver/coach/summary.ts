import {
  firstMoment,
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

/** The chance once `at` moves have been made, and what brought it there from the point before. */
export interface Point {
  readonly at: number;
  readonly chance: number;
  readonly by: 'deal' | 'cards' | 'player';
}

/** One step of the graph, which ends once `at` moves have been made. */
export interface Swing {
  readonly at: number;
  readonly from: number;
  readonly to: number;
}

/** How a game went. It names no card and no move, and owes nothing to cards that were not turned. */
export interface Summary {
  readonly won: boolean;
  /**
   * The deal; then for each card turned, what the player did before it and what the card did; then what the
   * player did after the last. A game left while it could still be won ends above 0.
   */
  readonly points: readonly Point[];
  /** The cards' largest rise and fall. Steps are never summed: a chance can swing by many times its whole range. */
  readonly luckiest: Swing | null;
  readonly unluckiest: Swing | null;
  /** The largest fall at the player's moves. It is an estimate, which may suggest a mistake but proves none. */
  readonly steepestDip: Swing | null;
}

/** A smaller step may be no more than the estimate's own error. */
const LEAST_SWING = 0.05;
const LEAST_DOUBTED_FALL = 0.03;

function largestSwing(points: readonly Point[], cause: Point['by'], direction: 1 | -1): Swing | null {
  const sizeOf = ({ from, to }: Swing): number => direction * (to - from);
  const swings = points.flatMap(({ at, chance, by }, index) =>
    by === cause ? { at, from: (points[index - 1] as Point).chance, to: chance } : [],
  );
  return (
    swings.filter((swing) => sizeOf(swing) >= LEAST_SWING).sort((a, b) => sizeOf(b) - sizeOf(a))[0] ?? null
  );
}

export const chanceAt = ({ position, held }: Moment): number => chanceOf(viewOf(position), held);

/** The chance once a move has turned a card, before that card is seen. It `was` this after the card before. */
function chanceBeforeSeeing(table: PackedTable, was: number): number {
  const chance = chanceOnTurning(table);
  // The net overrates the harm of a move left unmade, and the next card would get the credit when it can still be made.
  const isDoubted = was - chance >= LEAST_DOUBTED_FALL && table.stockSize > 2;
  return isDoubted ? Math.min(chanceOverNextCards(table), was) : chance;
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

/** `moments` has one before each move of the line, and one after the last. */
export function summaryOver(moments: readonly Moment[], line: readonly Move[]): Summary {
  const end = moments.at(-1) as Moment;
  const won = isWon(end.position);
  const points: Point[] = [];
  const add = (at: number, chance: number, by: Point['by']): void =>
    void points.push({ at, chance: rounded(chance), by });

  // With every card known, a game that was won needs no search to say that it could be.
  const isWonFrom = ({ position }: Moment): boolean => won && position.stock.length <= 1;

  add(0, chanceAt(moments[0] as Moment), 'deal');
  line.forEach((move, at) => {
    const [before, after] = [moments[at] as Moment, moments[at + 1] as Moment];
    if (after.position.stock.length === before.position.stock.length) return;
    const was = (points.at(-1) as Point).chance;
    add(at + 1, isWonFrom(before) ? 1 : chanceBeforeSeeing(tableAfter(before, move, after), was), 'player');
    add(at + 1, isWonFrom(after) ? 1 : chanceAt(after), 'cards');
  });
  const last = points.at(-1) as Point;
  if (last.at < line.length) {
    // An ending that the fair player could not win is not searched again at its close.
    const wasHopeless = last.chance === 0 && end.position.stock.length === 0;
    add(line.length, won ? 1 : wasHopeless ? 0 : chanceAt(end), 'player');
  }

  return {
    won,
    points,
    luckiest: largestSwing(points, 'cards', 1),
    unluckiest: largestSwing(points, 'cards', -1),
    steepestDip: largestSwing(points, 'player', -1),
  };
}

/** A review's graph and summary alone, without its play-outs and proofs. */
export const summarise = (start: Position, line: readonly Move[]): Summary =>
  summaryOver(moveByMove(firstMoment(start), line), line);
