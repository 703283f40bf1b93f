import type { GameKind } from '../../engine/index.ts';
import { DAILY_KINDS, type DailyKind, type DayId, unlessUnreadable } from '../../store/index.ts';
import { parOf } from '../contest/contest.ts';
import { namedRange, type NamedStanding } from '../contest/standings.ts';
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

/** The head of one daily's table. */
export interface DayTable {
  readonly kind: DailyKind;
  readonly par: number | undefined;
  readonly entrants: number;
  readonly top: readonly NamedStanding[];
}

/** Those of a day's tables that have anyone in them. */
export async function dayTables(
  context: Context,
  server: string,
  date: string,
  places: number,
): Promise<DayTable[]> {
  const { dailies, standings } = context.store;
  const tables = DAILY_KINDS.map(async (kind) => {
    const ladder = { server, kind, span: date };
    const [day, entrants = 0, top = []] = await Promise.all([
      unlessUnreadable(dailies.day({ server, date, kind })),
      unlessUnreadable(standings.entrants(ladder)),
      unlessUnreadable(namedRange(context, ladder, 0, places)),
    ]);
    return { kind, par: day && parOf(day), entrants, top };
  });
  return (await Promise.all(tables)).filter(({ entrants }) => entrants > 0);
}
