import { DAILY_KINDS, type DailyKind, unlessUnreadable } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { parOf } from './days.ts';
import { namedRange, type NamedStanding } from './places.ts';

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
