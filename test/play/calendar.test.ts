import fc from 'fast-check';
import { DateTime } from 'luxon';
import { describe, expect, test } from 'vitest';
import { addDays, changed, dayBefore, streaksOf, today } from '../../src/play/daily/calendar.ts';
import type { Calendar } from '../../src/store/records/server.ts';
import { SEEDED } from '../support/random-games.ts';

const HOUR = 3_600_000;
const calendarOf = (zone: string, hour: number): Calendar => ({ zone, hour, shortened: [], skipped: [] });

describe('the day turns', () => {
  test.each([
    ['at UTC midnight with no set-up', 'UTC', 0, '2027-01-01T23:59:59Z', '2027-01-01', '2027-01-02T00:00Z'],
    [
      'at a quarter past in Kathmandu',
      'Asia/Kathmandu',
      0,
      '2027-01-01T18:15Z',
      '2027-01-02',
      '2027-01-02T18:15Z',
    ],
    [
      'just after an hour that clocks skip',
      'America/New_York',
      2,
      '2027-03-14T06:59Z',
      '2027-03-13',
      '2027-03-14T07:00Z',
    ],
    [
      'the first time an hour comes twice',
      'America/New_York',
      1,
      '2027-11-07T04:59Z',
      '2027-11-06',
      '2027-11-07T05:00Z',
    ],
    ['and not the second', 'America/New_York', 1, '2027-11-07T06:00Z', '2027-11-07', '2027-11-08T06:00Z'],
    [
      'late in the day, far west',
      'Pacific/Pago_Pago',
      23,
      '2027-01-03T09:59Z',
      '2027-01-01',
      '2027-01-03T10:00Z',
    ],
    ['early, far east', 'Pacific/Kiritimati', 0, '2027-01-01T10:00Z', '2027-01-02', '2027-01-02T10:00Z'],
  ])('%s', (_, zone, hour, now, date, closes) => {
    expect(today(calendarOf(zone, hour), Date.parse(now))).toEqual({ date, closesAt: Date.parse(closes) });
  });
});

describe('a change of zone or hour', () => {
  const zones = [
    'UTC',
    'America/New_York',
    'Australia/Lord_Howe',
    'Asia/Kathmandu',
    'Pacific/Kiritimati',
    'Pacific/Pago_Pago',
  ];
  const changes = fc.array(
    fc.record({
      zone: fc.constantFrom(...zones),
      hour: fc.nat(23),
      afterHours: fc.integer({ min: 1, max: 60 }),
    }),
    { minLength: 1, maxLength: 6 },
  );

  test('never brings a date back, and breaks no streak of someone who plays in each day’s last hour', () => {
    fc.assert(
      fc.property(changes, (all) => {
        let calendar = calendarOf('UTC', 0);
        let now = Date.parse('2027-03-10T00:10Z');
        const seen: string[] = [];
        const played = new Set<string>();
        const live = (hours: number) => {
          for (const end = now + hours * HOUR; now < end; now += HOUR) {
            const { date, closesAt } = today(calendar, now);
            if (seen.at(-1) !== date) seen.push(date);
            if (closesAt - now <= HOUR) played.add(date);
          }
        };
        for (const { afterHours, ...turning } of all) {
          live(afterHours);
          const before = today(calendar, now).date;
          calendar = changed(calendar, turning, now);
          expect(today(calendar, now).date).toBe(before);
        }
        live(100);
        const open = today(calendar, now);
        expect(seen).toEqual([...new Set(seen)].sort());
        expect(streaksOf(calendar, played, open.date).current).toBe(played.size);
        expect(DateTime.fromMillis(open.closesAt, { zone: calendar.zone }).toISODate()).toBe(
          addDays(open.date, 1),
        );
      }),
      { ...SEEDED, numRuns: 25 },
    );
  });

  test('that jumps a date leaves yesterday the last day there was', () => {
    const calendar = changed(
      calendarOf('UTC', 0),
      { zone: 'Asia/Tokyo', hour: 0 },
      Date.parse('2027-01-01T20:00Z'),
    );
    expect(today(calendar, Date.parse('2027-01-02T15:00Z')).date).toBe('2027-01-03');
    expect(dayBefore(calendar, '2027-01-03')).toBe('2027-01-01');
  });
});

test('a streak lasts until a whole day is missed', () => {
  const played = ['2027-01-01', '2027-01-02', '2027-01-03', '2027-01-05', '2027-01-06'];
  expect(streaksOf(calendarOf('UTC', 0), played, '2027-01-07')).toEqual({ current: 2, best: 3 });
  expect(streaksOf(calendarOf('UTC', 0), played, '2027-01-08')).toEqual({ current: 0, best: 3 });
});
