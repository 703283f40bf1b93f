import { LRUCache } from 'lru-cache';
import { DateTime } from 'luxon';
import { type Calendar, deadlineOf } from '../../store/index.ts';

export { deadlineOf };

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;

export interface OpenDay {
  /** `YYYY-MM-DD`: the local date on which the day began. */
  readonly date: string;
  readonly closesAt: number;
}

type Turning = Pick<Calendar, 'zone' | 'hour'>;

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** Asking Intl about a zone costs a millisecond, and most servers ask the same few questions. */
const turns = new LRUCache<string, number, { zone: string; time: string }>({
  max: 10_000,
  memoMethod(_key, _stale, { context: { zone, time } }) {
    const possible = DateTime.fromISO(time, { zone }).getPossibleOffsets();
    return Math.min(...possible.map((each) => each.toMillis()));
  },
});

/** When a date begins. If clocks go back over the hour it is the first time; if they skip it, just after. */
export function turnOf({ zone, hour }: Turning, date: string): number {
  const time = `${date}T${String(hour).padStart(2, '0')}:00`;
  return turns.memo(zone + time, { context: { zone, time } });
}

function dayAt(turning: Turning, now: number): OpenDay {
  // No zone is more than a day ahead of UTC, so this date has not ended yet.
  let date = addDays(new Date(now).toISOString().slice(0, 10), 1);
  while (turnOf(turning, date) > now) date = addDays(date, -1);
  return { date, closesAt: turnOf(turning, addDays(date, 1)) };
}

/** A change that seems to lie further ahead than this was made under a wrong clock. */
const CLOCK_SLIP_MS = 2 * HOUR_MS;

export function today(calendar: Calendar, now: number): OpenDay {
  const { pinned } = calendar;
  const isPinned = pinned && now < pinned.closesAt && now >= pinned.changedAt - CLOCK_SLIP_MS;
  return isPinned ? { date: pinned.date, closesAt: pinned.closesAt } : dayAt(calendar, now);
}

/** When a date ends, if it is the open day's or a later one. */
export function closingOf(calendar: Calendar, date: string, now: number): number {
  const open = today(calendar, now);
  return date === open.date ? open.closesAt : turnOf(calendar, addDays(date, 1));
}

/** The last date before this one that the server had. */
export function dayBefore({ skipped }: Calendar, date: string): string {
  let earlier = addDays(date, -1);
  while (skipped.includes(earlier)) earlier = addDays(earlier, -1);
  return earlier;
}

export function dayAfter({ skipped }: Calendar, date: string): string {
  let later = addDays(date, 1);
  while (skipped.includes(later)) later = addDays(later, 1);
  return later;
}

/**
 * Changes the zone or hour. The open day keeps its date and lasts until the new calendar next turns to a
 * later one, so no date ever comes twice.
 */
export function changed(calendar: Calendar, turning: Turning, now: number): Calendar {
  const open = today(calendar, now);
  const local = dayAt(turning, now).date;
  const next = addDays(local > open.date ? local : open.date, 1);
  const closesAt = turnOf(turning, next);
  const skipped = calendar.skipped.filter((date) => date < open.date);
  for (let date = addDays(open.date, 1); date < next; date = addDays(date, 1)) skipped.push(date);
  // Measured against the day as it began, so that a change and a change back excuse nothing.
  const dueAt = calendar.pinned?.date === open.date ? calendar.pinned.dueAt : open.closesAt;
  const shortened = calendar.shortened.filter((date) => date !== open.date);
  if (closesAt < dueAt) shortened.push(open.date);
  return { ...turning, pinned: { date: open.date, closesAt, dueAt, changedAt: now }, shortened, skipped };
}

export interface Streaks {
  readonly current: number;
  readonly best: number;
}

/** Runs of days played. Today is not missed until it is over, and a later date came from a wrong clock. */
export function streaksOf(calendar: Calendar, played: Iterable<string>, todaysDate: string): Streaks {
  const excused = new Set([...calendar.shortened, ...calendar.skipped]);
  const follows = (earlier: string, later: string): boolean => {
    let date = addDays(earlier, 1);
    while (date < later && excused.has(date)) date = addDays(date, 1);
    return date >= later;
  };
  let run = 0;
  let best = 0;
  let last: string | undefined;
  for (const date of [...new Set(played)].filter((each) => each <= todaysDate).sort()) {
    run = last !== undefined && follows(last, date) ? run + 1 : 1;
    best = Math.max(best, run);
    last = date;
  }
  return { current: last !== undefined && follows(last, todaysDate) ? run : 0, best };
}
