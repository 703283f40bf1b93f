import { type Setup, unlessUnreadable } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { closedOf } from '../modes/attempt.ts';
import { dayBefore, today } from './calendar.ts';
import { lastHourOf } from './days.ts';
import { type DayTable, dayTables } from './tables.ts';

/** The rest are a press away, so that a busy day's message is not much longer than a quiet one's. */
const GROUPS = 9;

/** A day's results in every daily. */
export interface DayResults {
  readonly date: string;
  readonly setup: Setup;
  /** When the day's attempts stop, unless they have. */
  readonly provisionalUntil: number | undefined;
  /** It is today or yesterday. */
  readonly isRecent: boolean;
  readonly tables: readonly (DayTable & { readonly playing: readonly string[] })[];
}

export async function resultsOf(context: Context, server: string, date: string): Promise<DayResults> {
  const { servers, contests } = context.store;
  // Read first, so that final results are never drawn from standings older than the end.
  const provisionalUntil = await lastHourOf(context, server, date);
  const tables = (await dayTables(context, server, date, GROUPS)).map(async (table) => {
    const playing = table.groups
      .flatMap(({ named }) => named)
      .map(async ({ player }) => {
        const kept = await unlessUnreadable(contests.attempt({ server, date, kind: table.kind, player }));
        return kept?.attempt && !closedOf(kept.attempt.value, !provisionalUntil) ? [player] : [];
      });
    return { ...table, playing: (await Promise.all(playing)).flat() };
  });
  const [filled, { value: setup }] = await Promise.all([Promise.all(tables), servers.setup(server)]);
  const isRecent = date >= dayBefore(setup.calendar, today(setup.calendar, context.now()).date);
  return { date, setup, provisionalUntil, isRecent, tables: filled };
}
