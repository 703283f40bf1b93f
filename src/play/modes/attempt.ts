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
  type ContestOf,
  type DailyResult,
  type EntrantId,
  readDeal,
  readHistory,
  type Settings,
  type Stored,
  writeProgress,
} from '../../store/index.ts';
import { readPresses } from '../../store/records/presses.ts';
import { hasStarted, parOf } from '../contest/contest.ts';
import type { Context } from '../context.ts';
import { afterFinish } from '../finishing.ts';
import type { Closed, Progress } from '../game.ts';
import type { Mode } from './mode.ts';

/** What the store has on any ranked attempt at a secret deal. */
export interface LoadedAttempt<Ref extends EntrantId = EntrantId> {
  readonly ref: Ref;
  readonly contest: ContestOf<Ref>;
  readonly kind: GameKind;
  /** When attempts stop, and the deal is no longer secret. */
  readonly deadline: number;
  readonly attempt: Stored<AttemptRecord>;
  readonly settings: Settings;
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

export const recordAfter = ({ attempt }: LoadedAttempt, next: Progress): AttemptRecord => ({
  ...writeProgress(next),
  finished: next.closed === 'finished',
  result: resultOf(attempt.value, next),
});

/** An attempt as its result has it: one that was left with only Finish to press has had it pressed. */
function settled<Ref extends EntrantId>(loaded: LoadedAttempt<Ref>, now: number): LoadedAttempt<Ref> {
  const { value, text } = loaded.attempt;
  if (!(value.finished || now >= loaded.deadline) || !awaitsFinish(value)) return loaded;
  const history = readHistory(readDeal(loaded.kind, loaded.contest.order), value);
  const finished = writeProgress({ ...value, history: afterFinish(history) ?? history });
  return { ...loaded, attempt: { text, value: { ...value, ...finished } } };
}

export function closedOf(attempt: AttemptRecord, pastDeadline: boolean): Closed | undefined {
  const { result, finished } = attempt;
  if (result.struck) return 'struck';
  if (finished || (result.moves !== undefined && (pastDeadline || !awaitsFinish(attempt)))) return 'finished';
  return pastDeadline ? 'out-of-time' : undefined;
}

export const endsAttempt = (record: AttemptRecord): boolean => closedOf(record, false) !== undefined;

const RESULT_FIELDS = ['unplayed', 'home', 'moves', 'assisted', 'onlyDrew', 'tries', 'solved'] as const;

export const changesStandings = ({ attempt }: LoadedAttempt, record: AttemptRecord): boolean =>
  endsAttempt(record) || RESULT_FIELDS.some((field) => record.result[field] !== attempt.value.result[field]);

export async function readAttempt<Ref extends EntrantId>(
  { store, now }: Context,
  ref: Ref,
): Promise<LoadedAttempt<Ref> | undefined> {
  const [{ attempt, contest }, { settings }] = await Promise.all([
    store.contests.attempt(ref),
    store.players.profile(ref.player),
  ]);
  const kind = ref.kind === 'puzzle' ? contest?.puzzle?.kind : ref.kind;
  // Joining early stores the attempt, but shows no card.
  if (!attempt || !contest || !kind || !hasStarted(contest, now())) return undefined;
  // A process whose clock is behind must not play on in a contest that was cancelled.
  const deadline = contest.cancelled ? Math.min(contest.endsAt, now()) : contest.endsAt;
  return settled({ ref, contest, kind, deadline, attempt, settings }, now());
}

/** Undefined if the attempt has changed since it was read. */
export async function saveAttempt<Loaded extends LoadedAttempt>(
  { store }: Context,
  loaded: Loaded,
  record: AttemptRecord,
): Promise<Loaded | undefined> {
  const attempt = await store.contests.save(loaded.ref, loaded.attempt, record, endsAttempt(record));
  return attempt && { ...loaded, attempt };
}

/** What the board of any contest shows. */
export interface AttemptFacts {
  readonly par: number;
  /** When attempts stop, and what was secret opens. */
  readonly deadline: number;
  readonly result: DailyResult;
}

export const attemptFacts = ({ contest, deadline, attempt }: LoadedAttempt): AttemptFacts => ({
  par: parOf(contest),
  deadline,
  result: attempt.value.result,
});

/** The part of a sheet that every contest shares. */
export const rankedAttempt: Omit<Mode<unknown, LoadedAttempt, unknown>, 'read' | 'write' | 'facts'> = {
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

  start: ({ kind, contest }) => readDeal(kind, contest.order),
  progress: ({ attempt }) => attempt.value,
  settings: ({ settings }) => settings,
  closed: ({ attempt, deadline }, now) => closedOf(attempt.value, now >= deadline),
};
