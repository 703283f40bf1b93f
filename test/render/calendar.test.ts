import { expect, test } from 'vitest';
import { drawCalendar } from '../../src/render/calendar.ts';
import { renderCalendar } from '../../src/render/index.ts';
import { english } from '../../src/words/index.ts';

const empty = renderCalendar({ today: '2030-04-04', days: [] }, english);
const shows = (date: string) =>
  !renderCalendar(
    {
      today: '2030-04-04',
      days: [{ date, results: { czarina: { home: 9, won: false } } }],
    },
    english,
  ).equals(empty);

test('it runs from the Monday four weeks back to today', () => {
  expect(['2030-03-03', '2030-03-04', '2030-04-04', '2030-04-05'].map(shows)).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test.each(['2030-02-30', '4 April', ''])('"%s" is refused as today', (today) => {
  expect(() => renderCalendar({ today, days: [] }, english)).toThrow(`"${today}" is not a date`);
});

test('no day before a player’s first daily is marked as missed', () => {
  const stampsSince = (since?: string) =>
    drawCalendar({ today: '2030-04-04', since, days: [] }, english).stamps;
  const missed = (since?: string) =>
    stampsSince(since).filter(({ art }) => art.key === 'chip C missed').length;
  expect([undefined, '2030-04-04', '2030-04-01', '2029-01-01'].map(missed)).toEqual([0, 0, 3, 31]);
});
