import type { GameKind } from '../../engine/index.ts';
import { DAILY_KINDS, type DailyDeal, type Day, type DayId, unlessUnreadable } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { puzzleOfDate } from '../puzzles/daily-supply.ts';
import { deadlineOf, isPastDeadline } from './calendar.ts';

export type Unavailable = { readonly type: 'gone' } | { readonly type: 'locked'; readonly until: number };

/** A day's deal, but only once its last hour is over. */
export async function pastDay({ store, now }: Context, id: DayId): Promise<Day | Unavailable> {
  const day = await store.dailies.day(id);
  if (!day) return { type: 'gone' };
  return isPastDeadline(day, now()) ? day : { type: 'locked', until: deadlineOf(day) };
}

/** When a day's attempts stop, if it was dealt and they have not yet. */
export async function lastHourOf(
  { store, now }: Context,
  server: string,
  date: string,
): Promise<number | undefined> {
  const days = await Promise.all(
    DAILY_KINDS.map((kind) => unlessUnreadable(store.dailies.day({ server, date, kind }))),
  );
  const day = days.find(Boolean);
  return day && !isPastDeadline(day, now()) ? deadlineOf(day) : undefined;
}

export const parOf = ({ line }: DailyDeal): number => line.split(' ').length;

/** The game that a daily is played in. */
export const gameOf = ({ kind, date }: Pick<DayId, 'kind' | 'date'>): GameKind =>
  kind === 'puzzle' ? puzzleOfDate(date).kind : kind;
