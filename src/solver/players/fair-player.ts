import {
  cardsHome,
  DRAW,
  firstMoment,
  type Held,
  isWon,
  type Moment,
  type Move,
  moveByMove,
  type Position,
  type View,
  viewOf,
} from '../../engine/index.ts';
import { playAutomatic, playChosen } from '../autoplayed.ts';
import { searchForProgress } from '../search/dead-end.ts';
import { unpackMove } from '../search/packed-moves.ts';
import { PackedTable } from '../search/packed-table.ts';
import { sharedTree } from '../search/tree.ts';
import { chanceOnTurning, rounded } from './chance.ts';
import { type EndingLimits, planEnding } from './ending.ts';
import { type FarSighted, lookFurther } from './foresight.ts';
import { judgementFor } from './judgement.ts';

const PROGRESS_POSITIONS = 5_000;

export function keysOf(views: readonly View[]): Set<number> {
  const table = views[0] && new PackedTable(views[0]);
  return new Set(table && views.map((view) => table.set(view).key()));
}

/** The moves up to and including the one that turns the next card. The table is left just before the card comes. */
export function planNextCard(table: PackedTable, player: FarSighted): Move[] {
  const moves = lookFurther(table, player).map((move) => unpackMove(table, move));
  return table.pileToRefill() < 0 ? [...moves, DRAW] : moves;
}

/**
 * The moves that the fair player chooses next, without the safe moves that follow each, and through none of
 * the `earlier` positions. They end by turning a card or, once the stock is gone, by winning.
 */
export function fairPlan(view: View, held: Held, earlier: readonly View[] = []): Move[] | undefined {
  const avoid = keysOf(earlier);
  if (view.stockSize === 0) return planEnding(view, held, { avoid });
  return planNextCard(new PackedTable(view, held), { ...judgementFor(view.kind), avoid });
}

/** Where the fair player sees no win: the shortest way to a shorter waste or a new most cards home. */
export function consolationPlan(view: View, held: Held, earlier: readonly View[]): Move[] | undefined {
  const table = new PackedTable(view, held);
  const mostHome = earlier.reduce((most, each) => Math.max(most, cardsHome(each)), 0);
  const options = { autoplay: true, avoid: keysOf(earlier), positions: PROGRESS_POSITIONS };
  const found = searchForProgress(sharedTree(), table, mostHome, options);
  return typeof found === 'string' ? undefined : found.map((move) => unpackMove(table, move));
}

/** A game with autoplay on, and every move written out. */
export interface FairGame {
  readonly won: boolean;
  readonly moves: Move[];
  /** One before each card is turned. */
  readonly chances: number[];
}

/** Plays until it has won, or the stock is gone and it sees no win. */
function playForWin(start: Position, ending: EndingLimits = {}): FairGame & { readonly end: Moment } {
  const opening = playAutomatic(firstMoment(start));
  const { moves } = opening;
  const chances: number[] = [];
  let { end } = opening;
  const play = (plan: readonly Move[]): void => {
    const played = playChosen(end, plan);
    moves.push(...played.moves);
    end = played.end;
  };
  const table = new PackedTable(viewOf(start));
  while (end.position.stock.length > 0) {
    play(planNextCard(table.set(viewOf(end.position), end.held), judgementFor(start.kind)));
    if (table.stockSize > 1) chances.push(rounded(chanceOnTurning(table)));
  }
  play(planEnding(viewOf(end.position), end.held, ending) ?? []);
  const won = isWon(end.position);
  // The last card is known before it is turned, and with it the result.
  if (start.stock.length > 0) chances.push(Number(won));
  return { won, moves, chances, end };
}

/** The fair player's moves, if it wins. */
export function fairWin(start: Position, ending?: EndingLimits): Move[] | undefined {
  const { won, moves } = playForWin(start, ending);
  return won ? moves : undefined;
}

/** The fair player's whole game. One that it cannot win, it plays as far as it goes. */
export function fairGame(start: Position): FairGame {
  const { moves, chances, end: stuck } = playForWin(start);
  const passed: View[] = [];
  let end = stuck;
  while (!isWon(end.position)) {
    const plan = consolationPlan(viewOf(end.position), end.held, passed);
    if (!plan) break;
    const played = playChosen(end, plan);
    passed.push(...moveByMove(end, played.moves.slice(0, -1)).map(({ position }) => viewOf(position)));
    moves.push(...played.moves);
    end = played.end;
  }
  return { won: isWon(end.position), moves, chances };
}
