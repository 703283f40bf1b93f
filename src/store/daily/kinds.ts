import { DateTime } from 'luxon';
import { GAME_KINDS, type GameKind } from '../../engine/index.ts';

/** A server has a daily of each game, and a puzzle. */
export type DailyKind = GameKind | 'puzzle';

export const DAILY_KINDS: readonly DailyKind[] = ['puzzle', ...GAME_KINDS];

export const isDailyKind = (text: string): text is DailyKind => DAILY_KINDS.some((kind) => kind === text);

/** The names of the standings that a date counts toward. Weeks begin on Monday. */
export function spansOf(date: string): { day: string; week: string; month: string; all: string } {
  const { weekYear, weekNumber } = DateTime.fromISO(date, { zone: 'utc' });
  return { day: date, week: `${weekYear}-W${weekNumber}`, month: date.slice(0, 7), all: 'all' };
}
