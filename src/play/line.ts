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
  /** Every press, with those undone at the end. */
  readonly presses: readonly Press[];
  /** The deal, then one moment for each press that is not undone. */
  readonly moments: readonly Moment[];
}

export const firstMoment = ({ moments }: Line): Moment => moments[0] as Moment;
export const lastMoment = ({ moments }: Line): Moment => moments.at(-1) as Moment;
export const cursorOf = ({ moments }: Line): number => moments.length - 1;

export function movesOf(line: Line): Move[] {
  return line.presses.slice(0, cursorOf(line)).flatMap(({ chosen, automatic }) => [...chosen, ...automatic]);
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

export function lineOf(start: Position, presses: readonly Press[], cursor = presses.length): Line {
  if (cursor > presses.length) throw new UnreadableRecord('A stored game is missing some of its moves.');
  let moment: Moment = {
    position: start,
    held: [],
    moves: 0,
    mostHome: cardsHome(start),
    steps: [],
    automatic: [],
  };
  const moments = [moment];
  for (const press of presses.slice(0, cursor)) moments.push((moment = after(moment, press)));
  return { presses, moments };
}

/** Adds a press of legal moves, with whatever autoplay does next. Anything undone is forgotten. */
export function pressed(line: Line, chosen: readonly Move[], autoplay: boolean): Line {
  const before = lastMoment(line);
  const { position, held } = after(before, { chosen, automatic: [] });
  const press = { chosen, automatic: autoplay ? automaticMoves(position, held) : [] };
  return {
    presses: [...line.presses.slice(0, cursorOf(line)), press],
    moments: [...line.moments, after(before, press)],
  };
}

export function undone(line: Line): Line | undefined {
  return cursorOf(line) === 0 ? undefined : { ...line, moments: line.moments.slice(0, -1) };
}

export function redone(line: Line): Line | undefined {
  const press = line.presses[cursorOf(line)];
  return press && { ...line, moments: [...line.moments, after(lastMoment(line), press)] };
}

/** The line after only its first `moves` moves, which may cut a press short. */
export function rewound(line: Line, moves: number): Line {
  const presses: Press[] = [];
  let left = moves;
  for (const { chosen, automatic } of line.presses.slice(0, cursorOf(line))) {
    if (left <= 0) break;
    presses.push({
      chosen: chosen.slice(0, left),
      automatic: automatic.slice(0, Math.max(0, left - chosen.length)),
    });
    left -= chosen.length + automatic.length;
  }
  return lineOf(firstMoment(line).position, presses);
}

/** Whether the last press turned a stock card. */
export function lastPressRevealed({ moments }: Line): boolean {
  const [before, now] = moments.slice(-2);
  return now !== undefined && now.position.stock.length !== before?.position.stock.length;
}
