import {
  automaticMoves,
  type Held,
  heldAfter,
  isWon,
  type Move,
  mustPlay,
  type Position,
  type Table,
  writeMove,
} from '../engine/index.ts';

/** A moment in a game: the position, and which cards autoplay must leave alone. */
export interface Moment {
  readonly position: Position;
  readonly held: Held;
}

export const isSameMove = (a: Move, b: Move): boolean => writeMove(a) === writeMove(b);

/** Tells apart the positions of one deal that have the same stock size. */
export const faceOf = ({ tableau, waste, reserve }: Table): string => [...tableau, waste, reserve].join('/');

export function after({ position, held }: Moment, move: Move): Moment {
  const moved = mustPlay(position, move);
  return { position: moved.position, held: heldAfter(held, moved) };
}

/** The moment before each move of a line, and the one after the last. */
export function momentsOf(start: Moment, line: readonly Move[]): Moment[] {
  let moment = start;
  return [start, ...line.map((move) => (moment = after(moment, move)))];
}

/** Moves in the order they were played, and where they led. */
export interface Line {
  readonly moves: Move[];
  readonly end: Moment;
}

/** Plays chosen moves through the engine, each followed by what autoplay does, until they end or win. */
export function playChosen(start: Moment, chosen: readonly Move[]): Line {
  const moves: Move[] = [];
  let end = start;
  for (const move of chosen) {
    if (isWon(end.position)) break;
    const next = after(end, move);
    const automatic = playAutomatic(next);
    moves.push(move, ...automatic.moves);
    end = automatic.end;
  }
  return { moves, end };
}

export function playAutomatic(start: Moment): Line {
  const moves = automaticMoves(start.position, start.held);
  return { moves, end: moves.reduce(after, start) };
}
