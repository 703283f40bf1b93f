import {
  DRAW,
  type GameKind,
  isWon,
  legalMoves,
  type Move,
  mustPlay,
  numberedDeal,
  type Position,
  replay,
  RULES,
  type Table,
  viewOf,
} from '../../src/engine/index.ts';
import { winningLine, wins } from '../support/games.ts';

/** The same for tables that differ only in the order of their piles. */
export const faceOf = ({ tableau, waste, reserve }: Table) =>
  [tableau.map(String).sort().join('|'), waste, reserve].join('/');

/** Positions `movesLeft` short of a known win, then led astray by a few arbitrary moves. Some are lost. */
export function latePositions(kind: GameKind, count: number, movesLeft: number, astray: number) {
  return Object.keys(wins[kind])
    .slice(0, count)
    .map(Number)
    .map((deal) => {
      let position = replay(numberedDeal(kind, deal), winningLine(kind, deal).slice(0, -movesLeft));
      for (let step = 1; step <= astray; step++) {
        const moves = legalMoves(viewOf(position)).filter(
          (move) => move.type === 'draw' || move.to !== 'foundation',
        );
        const move = moves[(deal * 31 + step * step * 7) % moves.length];
        if (move) position = mustPlay(position, move).position;
      }
      return position;
    });
}

/** A deal with its whole stock drawn and nothing else played. */
export function drawnOut(kind: GameKind, deal: number) {
  const start = numberedDeal(kind, deal);
  return { start, line: start.stock.map((): Move => DRAW) };
}

/** Leaves so few moves that a search can try them all. */
export function withReserveFull(start: Position) {
  const piles = Array.from({ length: RULES[start.kind].reserve.capacity }, (_, pile) => pile);
  return replay(
    start,
    piles.map((from): Move => ({ type: 'move', from, to: 'reserve' })),
  );
}

/** Tries every legal move through the engine. Undefined if that takes more than `limit` positions. */
export function canReach(start: Position, goal: (position: Position) => boolean = isWon, limit = 1500) {
  const seen = new Set<string>();
  const open = [start];
  for (let position = open.pop(); position; position = open.pop()) {
    if (goal(position)) return true;
    if (seen.size > limit) return undefined;
    for (const move of legalMoves(viewOf(position)).reverse()) {
      const next = mustPlay(position, move).position;
      const face = `${faceOf(next)}/${next.stock.length}`;
      if (!seen.has(face)) open.push(next);
      seen.add(face);
    }
  }
  return false;
}
