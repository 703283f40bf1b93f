import { firstMoment, type Held, isWon, type Move, type Position } from '../../engine/index.ts';
import { PackedTable } from './packed-table.ts';
import { unpackMove } from './packed-moves.ts';
import { weightsFor } from '../players/evaluation.ts';
import { type Role, ROLES } from '../weights/index.ts';
import { playAutomatic, playChosen } from '../autoplayed.ts';
import { searchByTurns } from './portfolio.ts';
import { searchForWin } from './search.ts';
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

/** Once there is a win, searches that grudge every move try for a shorter one, each with this cost of a move. */
const THRIFTY_COSTS: Record<Role, number> = { solver: 32, rival: 26, fair: 18 };
const THRIFTY_POSITIONS = 30_000;
/** They leave the rest of the budget for shortening and replaying what they find. */
const THRIFTY_SHARE = 0.6;
const SHORTENING_SHARE = 0.85;

/**
 * Looks for a win, seeing the stock. A winning line has every move written out, and can be played as it
 * stands with autoplay on or off.
 */
export function solve(position: Position, budget: Budget, { held = [], hurry }: SolveOptions = {}): Verdict {
  const shareSpent = meter(budget);
  const lateAt = 'cpuMs' in budget ? cpuMs() + budget.cpuMs * SHORTENING_SHARE : undefined;
  const isLate = (): boolean => lateAt !== undefined && cpuMs() > lateAt;
  const opening = playAutomatic(firstMoment(position, held));
  const layOut = (): PackedTable => PackedTable.of(opening.end.position, opening.end.held);
  const first = searchByTurns(layOut, (positions) => shareSpent(positions) > 1);
  if (first === 'none') return { verdict: 'loss' };
  if (first === 'unknown') return { verdict: 'unknown' };
  const board = layOut();
  let best = shorten(board, first, { isLate });
  const isSpent = (positions: number): boolean =>
    positions > THRIFTY_POSITIONS || shareSpent(positions) > THRIFTY_SHARE;
  for (const role of hurry ? [] : ROLES) {
    const weights = weightsFor(position.kind, role);
    const found = searchForWin(layOut(), {
      autoplay: true,
      role,
      weights,
      moveCost: THRIFTY_COSTS[role],
      isSpent,
    });
    const other = typeof found === 'string' ? best : shorten(board, found, { isLate });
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
