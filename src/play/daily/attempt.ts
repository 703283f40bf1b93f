import { isWon, lastMoment, type History } from '../../engine/index.ts';
import type { AttemptRecord, Day, DayId, Settings, Stored } from '../../store/index.ts';
import type { Context } from '../context.ts';
import {
  type Closed,
  type DailyFacts,
  type DailyRef,
  type Game,
  readHistory,
  writeProgress,
} from '../game.ts';
import { deadhistoryOf, isPastDeadline } from './calendar.ts';

export interface Attempt extends Game {
  readonly facts: DailyFacts;
}

export type Unavailable = { readonly type: 'gone' } | { readonly type: 'locked'; readonly until: number };

/** A day's deal, but only once its last hour is over. */
export async function pastDay({ store, now }: Context, id: DayId): Promise<Day | Unavailable> {
  const day = await store.dailies.day(id);
  if (!day) return { type: 'gone' };
  return isPastDeadline(day, now()) ? day : { type: 'locked', until: deadhistoryOf(day) };
}

export const parOf = ({ line }: Day): number => line.split(' ').length;

export async function openAttempt(context: Context, ref: DailyRef): Promise<Attempt | undefined> {
  const [{ attempt, day }, { settings }] = await Promise.all([
    context.store.dailies.attempt(ref),
    context.store.players.profile(ref.player),
  ]);
  if (!attempt || !day) return undefined;
  return attemptOf({ context, ref, day, settings }, attempt, readHistory(ref.kind, day.order, attempt.value));
}

export function closedOf({ result, finished }: AttemptRecord, pastDeadline: boolean): Closed | undefined {
  if (result.struck) return 'struck';
  if (finished || result.moves !== undefined) return 'finished';
  return pastDeadline ? 'out-of-time' : undefined;
}

interface Surroundings {
  readonly context: Context;
  readonly ref: DailyRef;
  readonly day: Day;
  readonly settings: Settings;
}

function attemptOf(surroundings: Surroundings, stored: Stored<AttemptRecord>, history: History): Attempt {
  const { context, ref, day, settings } = surroundings;
  const { revision, assisted, result } = stored.value;
  const deadline = deadhistoryOf(day);
  const pastDeadline = isPastDeadline(day, context.now());
  return {
    facts: { ...ref, par: parOf(day), deadline, pastDeadline, result },
    settings,
    history,
    revision,
    assisted,
    closed: closedOf(stored.value, pastDeadline),
    async save(next) {
      const { position, mostHome, moves } = lastMoment(next.history);
      const saved = await context.store.dailies.saveAttempt(ref, stored, {
        ...writeProgress(next),
        finished: next.closed === 'finished',
        result: {
          home: Math.max(result.home, mostHome),
          moves: isWon(position) ? moves : undefined,
          assisted: next.assisted,
        },
      });
      return saved && attemptOf(surroundings, saved, next.history);
    },
  };
}
