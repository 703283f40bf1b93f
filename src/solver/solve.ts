import { type Held, isWon, type Move, type Position } from '../engine/index.ts';
import { Board } from './board.ts';
import { unpackMove } from './board-moves.ts';
import { weightsFor } from './evaluation.ts';
import { playAutomatic, playChosen } from './line.ts';
import { type Found, searchForWin } from './search.ts';
import { shorten } from './shorten.ts';

export type Verdict =
  | { readonly verdict: 'win'; readonly moves: Move[] }
  | { readonly verdict: 'loss' }
  | { readonly verdict: 'unknown' };

/** A number of positions gives the same answer on every machine. CPU time is the whole process's. */
export type Budget = { readonly positions: number } | { readonly cpuMs: number };

export interface SolveOptions {
  /** The taken-back cards that autoplay is leaving alone. */
  readonly held?: Held;
  /** Takes the first win, where the verdict matters and the line's length does not. */
  readonly hurry?: boolean;
}

const FIRST_MOVE_COST = 2;
/** Once there is a win, a second search that grudges every move tries for a shorter one. */
const THRIFTY_MOVE_COST = 30;
const THRIFTY_POSITIONS = 60_000;
/** It leaves the rest of the budget for shortening and replaying what it finds. */
const THRIFTY_SHARE = 0.8;

/**
 * Looks for a win, seeing the stock. A winning line has every move written out, and can be played as it
 * stands with autoplay on or off.
 */
export function solve(position: Position, budget: Budget, { held = [], hurry }: SolveOptions = {}): Verdict {
  const shareSpent = meter(budget);
  const opening = playAutomatic({ position, held });
  const layOut = (): Board => Board.of(opening.end.position, opening.end.held);
  const weights = weightsFor(position.kind, 'solver');
  const search = (moveCost: number, isSpent: (positions: number) => boolean): Found =>
    searchForWin(layOut(), { autoplay: true, weights, moveCost, isSpent });

  const first = search(FIRST_MOVE_COST, (positions) => shareSpent(positions) > 1);
  if (first === 'none') return { verdict: 'loss' };
  if (first === 'unknown') return { verdict: 'unknown' };
  const board = layOut();
  let best = shorten(board, first);
  const isSpent = (positions: number): boolean =>
    positions > THRIFTY_POSITIONS || shareSpent(positions) > THRIFTY_SHARE;
  const second = hurry ? 'unknown' : search(THRIFTY_MOVE_COST, isSpent);
  if (typeof second !== 'string') {
    const other = shorten(board, second);
    if (other.presses < best.presses) best = other;
  }

  const { moves, end } = playChosen(
    opening.end,
    best.moves.map((move) => unpackMove(board, move)),
  );
  if (!isWon(end.position)) throw new Error("The solver's line does not win when the engine plays it.");
  return { verdict: 'win', moves: [...opening.moves, ...moves] };
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Reading the clock costs as much as several positions. */
const POSITIONS_PER_READING = 500;

/** Tells what share of the budget is spent, given how many positions the current search has met. */
function meter(budget: Budget): (positions: number) => number {
  if ('positions' in budget) return (positions) => positions / budget.positions;
  const start = cpuMs();
  let share = 0;
  let readAt = 0;
  return (positions) => {
    if (Math.abs(positions - readAt) >= POSITIONS_PER_READING) {
      readAt = positions;
      share = (cpuMs() - start) / budget.cpuMs;
    }
    return share;
  };
}
