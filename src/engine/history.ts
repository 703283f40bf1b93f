import type { Autoplay } from './autoplay.ts';
import { afterPress, firstMoment, type Moment, movesIn, type Press, withAutoplay } from './moment.ts';
import type { Move } from './moves.ts';
import { type Position, type View, viewOf } from './position.ts';

/** A game from its deal on. Positions are always replayed from the presses, never stored. */
export interface History {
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

export const lastMoment = ({ recent }: History): Moment => recent.at(-1) as Moment;

export const movesOf = ({ presses, cursor }: History): Move[] => presses.slice(0, cursor).flatMap(movesIn);

/** The places in `movesOf` of the moves that autoplay made. */
export const automaticIn = ({ presses, cursor }: History): number[] =>
  presses
    .slice(0, cursor)
    .flatMap(({ chosen, automatic }) => [...chosen.map(() => false), ...automatic.map(() => true)])
    .flatMap((isAutomatic, at) => (isAutomatic ? at : []));

/** The deal, then the moment after each press that is not undone. */
export function* momentsOf({ start, presses, cursor }: Omit<History, 'recent'>): Generator<Moment> {
  let moment = firstMoment(start);
  yield moment;
  for (const press of presses.slice(0, cursor)) yield (moment = afterPress(moment, press));
}

export function historyOf(start: Position, presses: readonly Press[], cursor = presses.length): History {
  const recent: Moment[] = [];
  for (const moment of momentsOf({ start, presses, cursor }))
    if (recent.push(moment) > RECENT) recent.shift();
  return { start, presses, cursor, recent };
}

function advanced(history: History, presses: readonly Press[], press: Press): History {
  const recent = [...history.recent, afterPress(lastMoment(history), press)].slice(-RECENT);
  return { start: history.start, presses, cursor: history.cursor + 1, recent };
}

/** Adds a press of legal moves, with whatever autoplay does next. Anything undone is forgotten. */
export function pressed(history: History, chosen: readonly Move[], autoplay: Autoplay): History {
  const press = withAutoplay(lastMoment(history), chosen, autoplay);
  return advanced(history, [...history.presses.slice(0, history.cursor), press], press);
}

export function undone(history: History): History | undefined {
  const { start, presses, cursor, recent } = history;
  if (cursor === 0) return undefined;
  if (recent.length < RECENT) return historyOf(start, presses, cursor - 1);
  return { start, presses, cursor: cursor - 1, recent: recent.slice(0, -1) };
}

export function redone(history: History): History | undefined {
  const press = history.presses[history.cursor];
  return press && advanced(history, history.presses, press);
}

/** Every press that waits for Redo, made again. */
export const allRedone = ({ start, presses, cursor }: History): History | undefined =>
  cursor < presses.length ? historyOf(start, presses) : undefined;

/** A press as two, of which the first makes `moves` moves. */
function cutAfter({ chosen, automatic }: Press, moves: number): [Press, Press] {
  const made = Math.max(0, moves - chosen.length);
  const rest = automatic.slice(made);
  return [
    { chosen: chosen.slice(0, moves), automatic: automatic.slice(0, made) },
    moves < chosen.length ? { chosen: chosen.slice(moves), automatic } : { chosen: rest, automatic: [] },
  ];
}

/** The game after only its first `moves` moves, which may cut a press in two. The rest waits for Redo. */
export function rewound(history: History, moves: number): History {
  const presses = [...history.presses];
  let cursor = 0;
  for (let left = moves; left > 0 && cursor < history.cursor; cursor++) {
    const press = presses[cursor] as Press;
    const { length } = movesIn(press);
    if (left < length) presses.splice(cursor, 1, ...cutAfter(press, left));
    left -= length;
  }
  return historyOf(history.start, presses, cursor);
}

/** What the player saw after the first `moves` moves. */
export const viewAt = (history: History, moves: number): View =>
  viewOf(lastMoment(rewound(history, moves)).position);

/** Whether the last press turned a stock card. */
export function lastPressRevealed({ recent }: History): boolean {
  const [before, now] = recent.slice(-2);
  return now !== undefined && now.position.stock.length !== before?.position.stock.length;
}
