import { type History, historyOf, isWon, lastMoment, movesIn } from '../../engine/index.ts';
import {
  type AttemptId,
  type AttemptRecord,
  type DailyResult,
  type Day,
  readDeal,
  readHistory,
  type Settings,
  type Stored,
  writeProgress,
} from '../../store/index.ts';
import { readPresses } from '../../store/records/presses.ts';
import type { Context } from '../context.ts';
import { deadlineOf, isPastDeadline } from '../daily/calendar.ts';
import { parOf } from '../daily/days.ts';
import { afterFinish } from '../finishing.ts';
import type { Closed, Game, Progress } from '../game.ts';
import { type Mode, open } from './mode.ts';

export interface DailyRef extends AttemptId {
  readonly mode: 'daily';
}

export interface DailyFacts extends DailyRef {
  readonly par: number;
  /** The end of the day's last hour: attempts stop, and review and practice open. */
  readonly deadline: number;
  readonly result: DailyResult;
}

interface Kept {
  readonly ref: DailyRef;
  readonly attempt: Stored<AttemptRecord>;
  readonly day: Day;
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
  return { home: Math.max(earlier, mostHome), moves: undefined, assisted };
}

/** The attempt as its result has it, with Finish pressed. */
function shownAsWon({ ref, day, attempt: { value, text } }: Kept): Stored<AttemptRecord> {
  const history = readHistory(readDeal(ref.kind, day.order), value);
  return {
    text,
    value: { ...value, ...writeProgress({ ...value, history: afterFinish(history) ?? history }) },
  };
}

export function closedOf(attempt: AttemptRecord, pastDeadline: boolean): Closed | undefined {
  const { result, finished } = attempt;
  if (result.struck) return 'struck';
  if (finished || (result.moves !== undefined && (pastDeadline || !awaitsFinish(attempt)))) return 'finished';
  return pastDeadline ? 'out-of-time' : undefined;
}

/** One ranked attempt at a server's secret deal. */
export const daily: Mode<DailyRef, Kept, DailyFacts> = {
  allows: { undo: 'unless-revealed', advice: false, shortcuts: true, restart: false, redeal: false },
  quitsAs: 'finished',
  audience: 'player',
  secretUntil: ({ day }, now) => (isPastDeadline(day, now) ? undefined : deadlineOf(day)),

  start: ({ ref, day }) => readDeal(ref.kind, day.order),
  progress: ({ attempt }) => attempt.value,
  settings: ({ settings }) => settings,
  facts: ({ ref, attempt, day }) => ({
    ...ref,
    par: parOf(day),
    deadline: deadlineOf(day),
    result: attempt.value.result,
  }),
  closed: ({ attempt, day }, now) => closedOf(attempt.value, isPastDeadline(day, now)),

  async read({ store, now }, ref) {
    const [{ attempt, day }, { settings }] = await Promise.all([
      store.dailies.attempt(ref),
      store.players.profile(ref.player),
    ]);
    if (!attempt || !day) return undefined;
    const kept = { ref, attempt, day, settings };
    const isLeft = attempt.value.finished || isPastDeadline(day, now());
    return isLeft && awaitsFinish(attempt.value) ? { ...kept, attempt: shownAsWon(kept) } : kept;
  },

  async write({ store }, kept, next) {
    const { ref } = kept;
    const isEnding = next.closed !== undefined || isWon(lastMoment(next.history).position);
    // The note is under another hash tag, so it goes first: no crash can then leave an ending without it.
    if (isEnding) await store.players.owedCards.add(ref);
    const attempt = await store.dailies.saveAttempt(ref, kept.attempt, {
      ...writeProgress(next),
      finished: next.closed === 'finished',
      result: resultOf(kept.attempt.value, next),
    });
    // The player has just deleted their data.
    if (isEnding && !attempt && !(await store.dailies.attempt(ref)).attempt)
      await store.players.owedCards.remove(ref);
    return attempt && { ...kept, attempt };
  },
};

export const openAttempt = (context: Context, id: AttemptId): Promise<Game<DailyFacts> | undefined> =>
  open(daily, context, { ...id, mode: 'daily' });
