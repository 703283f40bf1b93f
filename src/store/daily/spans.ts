import { DateTime } from 'luxon';

/** The names of the standings that a date counts toward. Weeks begin on Monday. */
export function spansOf(date: string): { day: string; week: string; month: string; all: string } {
  const { weekYear, weekNumber } = DateTime.fromISO(date, { zone: 'utc' });
  return { day: date, week: `${weekYear}-W${weekNumber}`, month: date.slice(0, 7), all: 'all' };
}
