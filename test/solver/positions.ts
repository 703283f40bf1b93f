import {
  DRAW,
  type GameKind,
  isWon,
  legalMoves,
  type Move,
  mustPlay,
  numberedDeal,
  type Position,
  readMoves,
  replay,
  RULES,
  type Table,
  viewOf,
} from '../../src/engine/index.ts';
import { move, traps, winningLine, wins } from '../support/games.ts';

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

/** A Czarina game that could be won until its one obvious move, after which the stock is drawn out. */
export function sprungTrap(index: number) {
  const trap = traps[index]!;
  const start = numberedDeal('czarina', trap.deal);
  const before = readMoves(trap.moves);
  const lost = [...before, move(trap.loses)];
  return { start, before, played: trap.loses, line: [...lost, ...replay(start, lost).stock.map(() => DRAW)] };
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

/** Czarina 311: still winnable, but only by way of a position that these moves have passed through. */
export const ONE_MOVE_ASTRAY = `
  12 41 43 d wf d w3 d w1 d wf d w1 d w4 d d d d d w2 32 d d d wf d d d d d d wf wf d 3f w3 d d d w3 d d
  wf d d wf 2f d w1 d d d w4 w4 d wf 2f 3f 3f 31 d 2f 12 w2 13 d d w4 d d wf 2f 2f 3f wf 21 25 25 2f w2 3f
  13`;

/** Zerline games that end dead, with too many take-backs for a glance to prove it. */
export const DEAD_ZERLINE = {
  77: `
  5f 7f 18 57 53 52 56 d w7 d w4 d d w6 d d w5 d d w1 w1 d 5r w5 d wf d d d w2 d w5 w5 d w4 d w6 d d d d d
  wf d d w5 w5 d d w2 d wf d wf d d w3 d w3 d d w6 d w4 d d d w6 d d d w2 d d d d w2 d d w3 d d w4 d d d d
  d w4 d d d w5 d w8 d wf d w5 w5 d d d d w7 d d 13 1f 6f 8r w8 8r w8 3r 31 36 3f 3f 7f wf r1 6r w6`,
  48: `
  36 48 d d d d w8 d w6 36 3f 2f d wf 2r d d w8 d d d d d d d 2r 2r 2f 7f 7f d d d w7 w7 d wf d w1 r1 d d
  w1 d d w5 w5 d d w3 d w3 d d w6 46 41 45 4f 7f d wf 3f 3f d 3r 38 d wf d w2 d w3 d wf d w4 d d wf d d 2r
  r2 d w2 w2 d w5 3r w3 w2 d w5 d wf 8f 8f 8f 7f 7f 72 d w6 d w7 d d w3 d wf d d w7 d w2 d w1 d d w6 d d
  wf d w2 d wf d w5 d w3 d w2 d d w4`,
};

/** The last move loses. The wins before it are mostly too deep for a quick search. */
export const LOST_AT_THE_LAST = {
  deal: 1_000_080,
  moves:
    '2f d 6r d d w3 d d 1r 8r d w4 d 56 d d d d 7r 72 51 54 d 14 41 d d 14 41 64 d d d d wf d d w2 d d w5 d 16 d 61 w8 d r8 4r 14 d d w4 d w2 d 25 28 35 d d 53 r1 d w7 d 82 35 d 41 2r d wf wf wf d 46 16 d r2 2r d w1 w4 4f d r2 7r w7 32 d wf 87 6f 23 16 d 27 37 57 32 d wf d wf 6f 6f d 16 1f d w6 w1 d wf 71 35 72 d w5 d 51 d d d 52 12 21 d wf 12 21 d w7 w7 d d 75 d wf d w4 27 4f 52 d d wf d w5 wf 1f d w2 21 d 17 w5 72 7f d 21 27 d f6H2 f5H7 f4H1 41 45 15 1f 7f 2f 47 42 w4 f2S5 24 14 12 1f w1 21 65 6f 6f w6 36',
};
