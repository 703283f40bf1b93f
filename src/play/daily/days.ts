import type { GameKind } from '../../engine/index.ts';
import type { DailyDeal, Day, DayId } from '../../store/index.ts';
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

export const parOf = ({ line }: DailyDeal): number => line.split(' ').length;

/** The game that a daily is played in. */
export const gameOf = ({ kind, date }: Pick<DayId, 'kind' | 'date'>): GameKind =>
  kind === 'puzzle' ? puzzleOfDate(date).kind : kind;
