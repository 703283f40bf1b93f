import { isWon, lastMoment } from '../../engine/index.ts';
import {
  type AttemptId,
  type AttemptRecord,
  type DailyResult,
  type Day,
  readDeal,
  type Settings,
  type Stored,
  writeProgress,
} from '../../store/index.ts';
import type { Context } from '../context.ts';
import { deadlineOf, isPastDeadline } from '../daily/calendar.ts';
import { parOf } from '../daily/days.ts';
import type { Closed, Game } from '../game.ts';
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

export function closedOf({ result, finished }: AttemptRecord, pastDeadline: boolean): Closed | undefined {
  if (result.struck) return 'struck';
  if (finished || result.moves !== undefined) return 'finished';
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

  async read({ store }, ref) {
    const [{ attempt, day }, { settings }] = await Promise.all([
      store.dailies.attempt(ref),
      store.players.profile(ref.player),
    ]);
    return attempt && day && { ref, attempt, day, settings };
  },

  async write({ store }, kept, next) {
    const { position, mostHome, moves } = lastMoment(next.history);
    const attempt = await store.dailies.saveAttempt(kept.ref, kept.attempt, {
      ...writeProgress(next),
      finished: next.closed === 'finished',
      result: {
        home: Math.max(kept.attempt.value.result.home, mostHome),
        moves: isWon(position) ? moves : undefined,
        assisted: next.assisted,
      },
    });
    return attempt && { ...kept, attempt };
  },
};

export const openAttempt = (context: Context, id: AttemptId): Promise<Game<DailyFacts> | undefined> =>
  open(daily, context, { ...id, mode: 'daily' });
