import {
  cardsHome,
  type GameKind,
  type History,
  historyOf,
  isWon,
  lastMoment,
  movesIn,
} from '../../engine/index.ts';
import {
  type AttemptRecord,
  type DailyResult,
  readDeal,
  readHistory,
  type Settings,
  type Stored,
  writeProgress,
} from '../../store/index.ts';
import { readPresses } from '../../store/records/presses.ts';
import { afterFinish } from '../finishing.ts';
import type { Closed, Progress } from '../game.ts';
import type { Mode } from './mode.ts';

/** What the store has on any ranked attempt at a secret deal. */
export interface KeptAttempt {
  readonly kind: GameKind;
  readonly order: string;
  /** When attempts stop, and the deal is no longer secret. */
  readonly deadline: number;
  readonly attempt: Stored<AttemptRecord>;
  readonly settings: Settings;
}

export function freshAttempt(kind: GameKind, order: string): AttemptRecord {
  const result = { home: cardsHome(readDeal(kind, order)), assisted: false, unplayed: true as const };
  return { revision: 0, presses: '', cursor: 0, assisted: false, finished: false, result };
}

/**
 * Where only Finish remains, the result is already that win, since nothing runs at the deadline to count it.
 * It then has more moves than have been made.
 */
function awaitsFinish({ result, presses, cursor }: AttemptRecord): boolean {
  return (
    result.moves !== undefined && result.moves > readPresses(presses).slice(0, cursor).flatMap(movesIn).length
  );
}

/** Undone presses count, as they did when they were made. */
const mostHomeIn = ({ start, presses }: History): number => lastMoment(historyOf(start, presses)).mostHome;

function resultOf(before: AttemptRecord, { history, assisted }: Progress): DailyResult {
  const { position, mostHome, moves } = lastMoment(afterFinish(history) ?? history);
  if (isWon(position)) return { home: mostHome, moves, assisted };
  const earlier = awaitsFinish(before) ? mostHomeIn(history) : before.result.home;
  const home = Math.max(earlier, mostHome);
  const dealt = cardsHome(history.start);
  const onlyDrew =
    home > dealt &&
    (before.result.onlyDrew ?? before.result.home === dealt) &&
    history.presses.every(({ chosen }) => chosen.every(({ type }) => type === 'draw'));
  return { home, moves: undefined, assisted, ...(onlyDrew && { onlyDrew }) };
}

export const recordAfter = ({ attempt }: KeptAttempt, next: Progress): AttemptRecord => ({
  ...writeProgress(next),
  finished: next.closed === 'finished',
  result: resultOf(attempt.value, next),
});

export const endsAttempt = ({ closed, history }: Progress): boolean =>
  closed !== undefined || isWon(lastMoment(history).position);

/** An attempt as its result has it: one that was left with only Finish to press has had it pressed. */
export function settled<Kept extends KeptAttempt>(kept: Kept, now: number): Kept {
  const { value, text } = kept.attempt;
  if (!(value.finished || now >= kept.deadline) || !awaitsFinish(value)) return kept;
  const history = readHistory(readDeal(kept.kind, kept.order), value);
  const finished = writeProgress({ ...value, history: afterFinish(history) ?? history });
  return { ...kept, attempt: { text, value: { ...value, ...finished } } };
}

export function closedOf(attempt: AttemptRecord, pastDeadline: boolean): Closed | undefined {
  const { result, finished } = attempt;
  if (result.struck) return 'struck';
  if (finished || (result.moves !== undefined && (pastDeadline || !awaitsFinish(attempt)))) return 'finished';
  return pastDeadline ? 'out-of-time' : undefined;
}

/** The part of a sheet that dailies and races share: all but where their attempts are kept. */
export const rankedAttempt: Omit<Mode<unknown, KeptAttempt, unknown>, 'read' | 'write' | 'facts'> = {
  allows: {
    undo: 'unless-revealed',
    draw: true,
    autoplay: true,
    advice: false,
    review: true,
    shortcuts: true,
    restart: false,
    redeal: false,
  },
  quitsAs: 'finished',
  audience: 'player',
  secretUntil: ({ deadline }, now) => (now < deadline ? deadline : undefined),

  start: ({ kind, order }) => readDeal(kind, order),
  progress: ({ attempt }) => attempt.value,
  settings: ({ settings }) => settings,
  closed: ({ attempt, deadline }, now) => closedOf(attempt.value, now >= deadline),
};
