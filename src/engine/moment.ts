import { automaticMoves, type Autoplay, type Held, heldAfter } from './autoplay.ts';
import type { Move } from './moves.ts';
import { mustPlay, type Step } from './play.ts';
import { cardsHome, type Position } from './position.ts';

/** What one press does. Automatic moves are written out, so replaying it depends on no setting or release. */
export interface Press {
  readonly chosen: readonly Move[];
  readonly automatic: readonly Move[];
}

/** The table after a press, and what that press did. */
export interface Moment {
  readonly position: Position;
  readonly held: Held;
  /** The move count: draws and automatic moves included. */
  readonly moves: number;
  readonly mostHome: number;
  readonly steps: readonly Step[];
  readonly automatic: readonly Step[];
}

export function firstMoment(position: Position, held: Held = []): Moment {
  return { position, held, moves: 0, mostHome: cardsHome(position), steps: [], automatic: [] };
}

/** The one place where a game is replayed. It throws `IllegalMove`. */
export function afterPress(moment: Moment, { chosen, automatic }: Press): Moment {
  let { position, held, mostHome } = moment;
  const make = (move: Move): Step => {
    const moved = mustPlay(position, move);
    position = moved.position;
    held = heldAfter(held, moved);
    if (moved.step.foundation !== undefined) mostHome = Math.max(mostHome, cardsHome(position));
    return moved.step;
  };
  const steps = chosen.map(make);
  const followed = automatic.map(make);
  const moves = moment.moves + steps.length + followed.length;
  return { position, held, moves, mostHome, steps, automatic: followed };
}

export const afterMoves = (moment: Moment, chosen: readonly Move[]): Moment =>
  afterPress(moment, { chosen, automatic: [] });

/** The moment before each move, and the one after the last. */
export function moveByMove(start: Moment, moves: readonly Move[]): Moment[] {
  let moment = start;
  return [start, ...moves.map((move) => (moment = afterMoves(moment, [move])))];
}

/** The chosen moves, with whatever autoplay does next. */
export function withAutoplay(moment: Moment, chosen: readonly Move[], autoplay: Autoplay = true): Press {
  const { position, held } = afterMoves(moment, chosen);
  return { chosen, automatic: automaticMoves(position, held, autoplay) };
}

export const movesIn = ({ chosen, automatic }: Press): Move[] => [...chosen, ...automatic];
