import {
  firstMoment,
  type GameKind,
  isWon,
  type Moment,
  type Move,
  mustPlay,
  type Position,
  RULES,
  type Table,
  viewOf,
} from '../../engine/index.ts';
import { playAutomatic, playChosen } from '../autoplayed.ts';
import { weightsFor } from '../players/evaluation.ts';
import { planNextCard } from '../players/fair-player.ts';
import { unpackMove } from '../search/packed-moves.ts';
import { PackedTable } from '../search/packed-table.ts';
import { searchForWin } from '../search/search.ts';

/** A position, and the moves that lead to it from the deal. */
export interface Scene {
  readonly position: Position;
  readonly setup: readonly Move[];
}

/** The most cards that the picture shows legibly. */
const DEEPEST_WASTE = 26;
const DEEPEST_PILE = 12;
const TUNED_DEEPEST_PILE: Partial<Record<GameKind, number>> = { czarina: 10 };

/** The middle game, as the share of the stock that is left. */
const MIDDLE_GAME = { from: 0.95, to: 0.25 };

const LOOK_AHEAD_POSITIONS = 60;
const ENDING_POSITIONS = 1500;
const ENDING_MOVE_COST = 8;

export function isLegible({ kind, tableau, waste }: Table): boolean {
  const deepest = TUNED_DEEPEST_PILE[kind] ?? DEEPEST_PILE;
  return waste.length <= DEEPEST_WASTE && tableau.every((pile) => pile.length <= deepest);
}

/** An empty reserve takes whatever is in the way, and leaves little to puzzle over. */
const hasIdleReserve = ({ kind, reserve }: Table): boolean =>
  RULES[kind].reserve.capacity > 0 && reserve.length === 0;

/** The fair player's way of playing, with a shorter look ahead: puzzles need many games, not the best ones. */
function briskPlan({ position, held }: Moment): Move[] | undefined {
  const view = viewOf(position);
  const table = new PackedTable(view, held);
  if (view.stockSize > 0) {
    return planNextCard(table, { weights: weightsFor(view.kind, 'fair'), positions: LOOK_AHEAD_POSITIONS });
  }
  const found = searchForWin(table, {
    autoplay: true,
    weights: weightsFor(view.kind, 'solver'),
    moveCost: ENDING_MOVE_COST,
    isSpent: (positions) => positions > ENDING_POSITIONS,
  });
  return typeof found === 'string' ? undefined : found.map((move) => unpackMove(table, move));
}

/** A game, won or lost, with every move written out. */
function briskGame(start: Position, isOver: (position: Position) => boolean): Move[] {
  const opening = playAutomatic(firstMoment(start));
  const { moves } = opening;
  for (let moment = opening.end; !isOver(moment.position);) {
    const plan = briskPlan(moment);
    if (!plan) break;
    const line = playChosen(moment, plan);
    moves.push(...line.moves);
    moment = line.end;
  }
  return moves;
}

/**
 * The positions of a game that a puzzle may start from. Where the stock refills piles, only the ending
 * turns no card; elsewhere it is enough not to draw, and the middle game is richer.
 */
export function scenesOf(start: Position): Scene[] {
  const { from, to } = RULES[start.kind].tableau.refill ? { from: 0, to: 0 } : MIDDLE_GAME;
  const stockLeft = ({ stock }: Position): number => stock.length / start.stock.length;
  const moves = briskGame(start, (position) => isWon(position) || stockLeft(position) < to);
  let position = start;
  return moves.flatMap((move, index) => {
    position = mustPlay(position, move).position;
    const isInStage = stockLeft(position) <= from && stockLeft(position) >= to;
    return isInStage && isLegible(position) && !hasIdleReserve(position)
      ? [{ position, setup: moves.slice(0, index + 1) }]
      : [];
  });
}
