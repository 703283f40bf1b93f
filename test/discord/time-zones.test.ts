import { expect, test } from 'vitest';
import { findZone, suggestZones } from '../../src/discord/time-zones/index.ts';

test.each([
  ['america/new_york', 'America/New_York'],
  ['AMERICA/NEW YORK', 'America/New_York'],
  ['utc', 'UTC'],
  ['Asia/Kathmandu', 'Asia/Kathmandu'],
  ['asia/katmandu', 'Asia/Katmandu'],
  ['australia/lord_howe', 'Australia/Lord_Howe'],
  ['us/pacific', 'US/Pacific'],
  [' são paulo ', 'America/Sao_Paulo'],
  ['Japan', 'Asia/Tokyo'],
])('%j is %s', (typed, id) => {
  expect(findZone(typed)).toBe(id);
});

test.each([
  ['EST', 'America/New_York'],
  ['PDT', 'America/Los_Angeles'],
  ['IST', 'Asia/Kolkata'],
  ['IST', 'Asia/Jerusalem'],
  ['Australia', 'Australia/Sydney'],
  ['GMT+5:45', 'Asia/Kathmandu'],
  ['UTC+01:00', 'Europe/Berlin'],
  ['Europe/Lodnon', 'Europe/London'],
  ['new yrok', 'America/New_York'],
  ['', 'UTC'],
])('%j is not taken as it is, and suggests %s', (typed, id) => {
  expect(findZone(typed)).toBeUndefined();
  expect(suggestZones(typed, 5).map((zone) => zone.id)).toContain(id);
});

test('every suggestion can be chosen', () => {
  const all = suggestZones('', 1000);
  expect(all.length).toBeGreaterThan(300);
  expect(all.filter(({ id }) => findZone(id) !== id)).toEqual([]);
});
