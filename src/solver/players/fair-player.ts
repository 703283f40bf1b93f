import {
  cardsHome,
  DRAW,
  type Held,
  isWon,
  type Move,
  type Position,
  type View,
  viewOf,
} from '../../engine/index.ts';
import { PackedTable } from '../search/packed-table.ts';
import { unpackMove } from '../search/packed-moves.ts';
import { searchForProgress } from '../search/dead-end.ts';
import { weightsFor } from './evaluation.ts';
import { playAutomatic, playChosen } from '../line.ts';
import { awaitsRefill, type LookAhead, lookAhead } from './look-ahead.ts';
import { countedOutlook } from './outlook.ts';
import { searchForWin } from '../search/search.ts';
import { shorten } from '../search/shorten.ts';
import { sharedTree } from '../search/tree.ts';

const LOOK_AHEAD_POSITIONS = 500;
const ENDING_POSITIONS = 20_000;
const ENDING_MOVE_COST = 8;
const PROGRESS_POSITIONS = 5_000;

function keysOf(views: readonly View[]): Set<number> {
  const board = views[0] && new PackedTable(views[0]);
  return new Set(board && views.map((view) => board.set(view).key()));
}

/** The moves up to and including the one that turns the next card. */
export function planNextCard(board: PackedTable, options: Omit<LookAhead, 'outlook'>): Move[] {
  const moves = lookAhead(board, { ...options, outlook: countedOutlook(board) }).map((move) =>
    unpackMove(board, move),
  );
  return awaitsRefill(board) ? moves : [...moves, DRAW];
}

/**
 * The moves that the fair player chooses next, without the safe moves that follow each, and through none of
 * the `earlier` positions. They end by turning a card or, once the stock is gone, by winning.
 */
export function fairPlan(view: View, held: Held, earlier: readonly View[] = []): Move[] | undefined {
  const avoid = keysOf(earlier);
  const board = new PackedTable(view, held);
  if (view.stockSize > 0) {
    return planNextCard(board, {
      weights: weightsFor(view.kind, 'fair'),
      positions: LOOK_AHEAD_POSITIONS,
      avoid,
    });
  }
  // With the stock gone nothing is hidden, so the solver's search is fair.
  const found = searchForWin(board, {
    autoplay: true,
    avoid,
    weights: weightsFor(view.kind, 'solver'),
    moveCost: ENDING_MOVE_COST,
    isSpent: (positions) => positions > ENDING_POSITIONS,
  });
  if (typeof found === 'string') return undefined;
  return shorten(board.set(view, held), found, { avoid }).moves.map((move) => unpackMove(board, move));
}

/** Where the fair player sees no win: the shortest way to a shorter waste or a new most cards home. */
export function consolationPlan(view: View, held: Held, earlier: readonly View[]): Move[] | undefined {
  const board = new PackedTable(view, held);
  const mostHome = earlier.reduce((most, each) => Math.max(most, cardsHome(each)), 0);
  const options = { autoplay: true, avoid: keysOf(earlier), positions: PROGRESS_POSITIONS };
  const found = searchForProgress(sharedTree(), board, mostHome, options);
  return typeof found === 'string' ? undefined : found.map((move) => unpackMove(board, move));
}

/** The fair player's game with autoplay on, every move written out, if it wins. */
export function fairWin(start: Position): Move[] | undefined {
  const opening = playAutomatic({ position: start, held: [] });
  const { moves } = opening;
  for (let moment = opening.end; !isWon(moment.position);) {
    const plan = fairPlan(viewOf(moment.position), moment.held);
    if (!plan) return undefined;
    const line = playChosen(moment, plan);
    moves.push(...line.moves);
    moment = line.end;
  }
  return moves;
}
