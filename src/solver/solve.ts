import { type Held, isWon, type Move, type Position } from '../engine/index.ts';
import { Board } from './board.ts';
import { unpackMove } from './board-moves.ts';
import { weightsFor } from './evaluation.ts';
import { playAutomatic, playChosen } from './line.ts';
import { searchForWin } from './search.ts';
import { shorten } from './shorten.ts';

export type Verdict =
  | { readonly verdict: 'win'; readonly moves: Move[] }
  | { readonly verdict: 'loss' }
  | { readonly verdict: 'unknown' };

/** A number of positions gives the same answer on every machine. CPU time is the whole process's. */
export type Budget = { readonly positions: number } | { readonly cpuMs: number };

/**
 * Looks for a win, seeing the stock. A winning line has every move written out, and can be played as it
 * stands with autoplay on or off. `held` are the cards that autoplay is leaving alone.
 */
export function solve(position: Position, budget: Budget, held: Held = []): Verdict {
  const isSpent = meter(budget);
  const opening = playAutomatic({ position, held });
  const layOut = (): Board => Board.of(opening.end.position, opening.end.held);
  const weights = weightsFor(position.kind, 'solver');
  const found = searchForWin(layOut(), { autoplay: true, weights, isSpent });
  if (found === 'none') return { verdict: 'loss' };
  if (found === 'unknown') return { verdict: 'unknown' };

  const board = layOut();
  const chosen = shorten(board, found).map((move) => unpackMove(board, move));
  const { moves, end } = playChosen(opening.end, chosen);
  if (!isWon(end.position)) throw new Error("The solver's line does not win when the engine plays it.");
  return { verdict: 'win', moves: [...opening.moves, ...moves] };
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Reading the clock costs as much as several positions. */
const POSITIONS_PER_READING = 1000;

function meter(budget: Budget): (positions: number) => boolean {
  if ('positions' in budget) return (positions) => positions > budget.positions;
  const deadline = cpuMs() + budget.cpuMs;
  let lastReading = 0;
  return (positions) => {
    if (positions < lastReading + POSITIONS_PER_READING) return false;
    lastReading = positions;
    return cpuMs() >= deadline;
  };
}
