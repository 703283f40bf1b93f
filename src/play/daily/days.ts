import type { GameKind } from '../../engine/index.ts';
import { DAILY_KINDS, type DayId, unlessUnreadable } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { puzzleOfDate } from '../deal-supply.ts';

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
  return day && now() < day.endsAt ? day.endsAt : undefined;
}

/** The game that a daily is played in. */
export const gameOf = ({ kind, date }: Pick<DayId, 'kind' | 'date'>): GameKind =>
  kind === 'puzzle' ? puzzleOfDate(date).kind : kind;
