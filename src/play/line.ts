import {
  automaticMoves,
  cardsHome,
  type Held,
  heldAfter,
  type Move,
  play,
  type Position,
  type Step,
} from '../engine/index.ts';
import { type Press, UnreadableRecord } from '../store/index.ts';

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

/** A game's history. Positions are always replayed from the presses, never stored. */
export interface Line {
  readonly start: Position;
  /** Every press, with those undone at the end. */
  readonly presses: readonly Press[];
  /** How many presses are not undone. */
  readonly cursor: number;
  /** The latest moments, oldest first. Holding them all would cost a long game more than replaying it does. */
  readonly recent: readonly Moment[];
}

/** The moment on the table, the one that Undo returns to, and the one before that, to see what was revealed. */
const RECENT = 3;

export const lastMoment = ({ recent }: Line): Moment => recent.at(-1) as Moment;

export function movesOf(line: Line): Move[] {
  return line.presses.slice(0, line.cursor).flatMap(({ chosen, automatic }) => [...chosen, ...automatic]);
}

function after(moment: Moment, { chosen, automatic }: Press): Moment {
  let { position, held, mostHome } = moment;
  const make = (move: Move): Step => {
    const played = play(position, move);
    if (!played.ok)
      throw new UnreadableRecord(`A stored game holds an illegal move: ${played.refusal.kind}.`);
    position = played.position;
    held = heldAfter(held, played);
    if (played.step.foundation !== undefined) mostHome = Math.max(mostHome, cardsHome(position));
    return played.step;
  };
  const steps = chosen.map(make);
  const followed = automatic.map(make);
  const moves = moment.moves + steps.length + followed.length;
  return { position, held, moves, mostHome, steps, automatic: followed };
}

/** The deal, then the moment after each press that is not undone. */
export function* momentsOf({ start, presses, cursor }: Omit<Line, 'recent'>): Generator<Moment> {
  let moment: Moment = {
    position: start,
    held: [],
    moves: 0,
    mostHome: cardsHome(start),
    steps: [],
    automatic: [],
  };
  yield moment;
  for (const press of presses.slice(0, cursor)) yield (moment = after(moment, press));
}

export function lineOf(start: Position, presses: readonly Press[], cursor = presses.length): Line {
  if (cursor > presses.length) throw new UnreadableRecord('A stored game is missing some of its moves.');
  const recent: Moment[] = [];
  for (const moment of momentsOf({ start, presses, cursor }))
    if (recent.push(moment) > RECENT) recent.shift();
  return { start, presses, cursor, recent };
}

function advanced(line: Line, presses: readonly Press[], press: Press): Line {
  const recent = [...line.recent, after(lastMoment(line), press)].slice(-RECENT);
  return { start: line.start, presses, cursor: line.cursor + 1, recent };
}

/** Adds a press of legal moves, with whatever autoplay does next. Anything undone is forgotten. */
export function pressed(line: Line, chosen: readonly Move[], autoplay: boolean): Line {
  const { position, held } = after(lastMoment(line), { chosen, automatic: [] });
  const press = { chosen, automatic: autoplay ? automaticMoves(position, held) : [] };
  return advanced(line, [...line.presses.slice(0, line.cursor), press], press);
}

export function undone(line: Line): Line | undefined {
  const { start, presses, cursor, recent } = line;
  if (cursor === 0) return undefined;
  if (recent.length < RECENT) return lineOf(start, presses, cursor - 1);
  return { start, presses, cursor: cursor - 1, recent: recent.slice(0, -1) };
}

export function redone(line: Line): Line | undefined {
  const press = line.presses[line.cursor];
  return press && advanced(line, line.presses, press);
}

/** The line after only its first `moves` moves, which may cut a press short. */
export function rewound(line: Line, moves: number): Line {
  const presses: Press[] = [];
  let left = moves;
  for (const { chosen, automatic } of line.presses.slice(0, line.cursor)) {
    if (left <= 0) break;
    presses.push({
      chosen: chosen.slice(0, left),
      automatic: automatic.slice(0, Math.max(0, left - chosen.length)),
    });
    left -= chosen.length + automatic.length;
  }
  return lineOf(line.start, presses);
}

/** Whether the last press turned a stock card. */
export function lastPressRevealed({ recent }: Line): boolean {
  const [before, now] = recent.slice(-2);
  return now !== undefined && now.position.stock.length !== before?.position.stock.length;
}
