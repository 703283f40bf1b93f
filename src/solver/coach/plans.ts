import {
  type Card,
  firstMoment,
  type Held,
  type Moment,
  type Move,
  moveByMove,
  type Position,
  RULES,
  type Table,
  type View,
  writeMove,
} from '../../engine/index.ts';
import { playChosen } from '../autoplayed.ts';

/** Moves to be made from a position, every one written out. */
export interface Plan {
  readonly from: Position;
  readonly moves: readonly Move[];
}

export const isSameMove = (a: Move, b: Move): boolean => writeMove(a) === writeMove(b);

/** Tells apart the positions of one deal that have the same stock size. */
export const faceOf = ({ tableau, waste, reserve }: Table): string => [...tableau, waste, reserve].join('/');

/**
 * The engine plays only whole positions, so a view gets a stock of stand-ins. A plan ends when it turns a
 * card, and nothing looks at what it turned.
 */
export function withStandInStock({ stockSize, ...table }: View, held: Held = []): Moment {
  const stock = Array<Card>(stockSize).fill(RULES[table.kind].cards[0] as Card);
  return firstMoment({ ...table, stock }, held);
}

/** Chosen moves with the safe moves between them, up to the one that turns a card. */
export function writtenOut(start: Moment, chosen: readonly Move[]): Move[] {
  if (start.position.stock.length === 0) return playChosen(start, chosen).moves;
  return [...playChosen(start, chosen.slice(0, -1)).moves, ...chosen.slice(-1)];
}

/** What is left of a plan, if it passes through this position. */
export function restOf({ from, moves }: Plan, now: Position): Move[] | undefined {
  if (from.kind !== now.kind || from.base !== now.base) return undefined;
  const face = faceOf(now);
  const at = moveByMove(firstMoment(from), moves.slice(0, -1)).findLastIndex(
    ({ position }) => position.stock.length === now.stock.length && faceOf(position) === face,
  );
  return at < 0 ? undefined : moves.slice(at);
}
