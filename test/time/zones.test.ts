import { readFileSync } from 'node:fs';
import { rawTimeZones } from '@vvo/tzdb';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findZone, loadZoneNames, suggestZones, zonesByClock } from '../../src/time/zones.ts';
import { SEEDED } from '../support/random-games.ts';

const samples = JSON.parse(
  readFileSync(new URL('../fixtures/typed-zones.json', import.meta.url), 'utf8'),
) as {
  zones: Record<string, string[]>;
  nonsense: string[];
  /** Those that the published data gets wrong. */
  missed: string[];
};
const known = (texts: string[]) => texts.filter((text) => !samples.missed.includes(text));
const suggested = (typed: string, most = 3) => suggestZones(typed, most).map(({ id }) => id);

test('names load between other work, and a search that cannot wait for them finishes the job', async () => {
  const loading = loadZoneNames();
  expect(await Promise.race([loading, Promise.resolve('under way')])).toBe('under way');
  expect(findZone('Seattle')).toBe('America/Los_Angeles');
  await loading;
});

test.each([
  ['america/new_york', 'America/New_York'],
  ['AMERICA/NEW YORK', 'America/New_York'],
  ['utc', 'UTC'],
  ['Asia/Kathmandu', 'Asia/Kathmandu'],
  ['asia/katmandu', 'Asia/Katmandu'],
  ['australia/lord_howe', 'Australia/Lord_Howe'],
  ['us/pacific', 'US/Pacific'],
  [' são paulo ', 'America/Sao_Paulo'],
  ['London', 'Europe/London'],
  ['Japan', 'Asia/Tokyo'],
  ['Saint John’s', 'America/Antigua'],
  ["St. John's", 'America/St_Johns'],
  ['UK', 'Europe/London'],
  ['California', 'America/Los_Angeles'],
  ['Bombay', 'Asia/Kolkata'],
  ['Москва', 'Europe/Moscow'],
  ['Warszawa', 'Europe/Warsaw'],
  ['Londres', 'Europe/London'],
  ['İSTANBUL', 'Europe/Istanbul'],
  ['Almanya', 'Europe/Berlin'],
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
  ['USA', 'America/Chicago'],
  ['Spain', 'Atlantic/Canary'],
  ['Georgia', 'America/New_York'],
  ['Birmingham', 'America/Chicago'],
  ['Texas', 'America/Denver'],
  ['Portland', 'America/New_York'],
  ['Saint Paul', 'America/Chicago'],
  ['PT', 'Europe/Lisbon'],
  ['Etc/GMT+5', 'America/New_York'],
  ['japanese', 'Asia/Tokyo'],
  ['PST please', 'America/Los_Angeles'],
])('%j is not taken as it is, and suggests %s', (typed, id) => {
  expect(findZone(typed)).toBeUndefined();
  expect(suggested(typed)).toContain(id);
});

test('every suggestion can be chosen, or its label pasted back', () => {
  const all = suggestZones('', 1000);
  expect(all.length).toBeGreaterThan(300);
  expect(all.filter(({ id, label }) => findZone(id) !== id || findZone(label) !== id)).toEqual([]);
});

test.each(Object.entries(samples.zones))('%s is set, or among the first three suggestions', (id, texts) => {
  for (const typed of known(texts))
    expect.soft([findZone(typed) ?? suggested(typed)].flat(), typed).toContain(id);
});

test('nonsense gets no suggestions', () => {
  expect(known(samples.nonsense).filter((typed) => suggested(typed).length > 0)).toEqual([]);
});

const countriesLost = (nameOf: (code: string) => string) =>
  [...new Set(rawTimeZones.map(({ countryCode }) => countryCode))].filter((code) => {
    const ids = suggested(nameOf(code));
    return !rawTimeZones.some(({ name, countryCode }) => countryCode === code && ids.includes(name));
  });

test.each(['en', 'es', 'pt-BR', 'fr', 'de', 'ru', 'pl', 'tr'])('every country is found in %s', (language) => {
  const names = new Intl.DisplayNames(language, { type: 'region' });
  expect(countriesLost((code) => names.of(code)!)).toEqual([]);
});

test('every country is found by its code', () => {
  expect(countriesLost((code) => code)).toEqual([]);
});

describe('where no name matches', () => {
  const JULY = Date.parse('2027-07-07T12:05Z');

  test('zones are offered by the time there, from west to east, and their labels can be pasted back', () => {
    const offered = zonesByClock('Smallville', JULY, 25, 'de');
    const labels = offered.map(({ label }) => label);
    expect(labels).toEqual(
      expect.arrayContaining([
        '08:05 · America/New_York (Vereinigte Staaten)',
        '14:05 · Europe/Berlin (Deutschland)',
        '17:35 · Asia/Kolkata (Indien)',
      ]),
    );
    expect(new Set(labels.map((label) => label.slice(0, 5))).size).toBe(25);
    expect(labels[0]).toMatch(/^0[1-5]:05/);
    expect(labels.map(findZone)).toEqual(offered.map(({ id }) => id));
  });

  test.each([
    ['17:50', ['Asia/Kathmandu']],
    ['5.47 pm', ['Asia/Kathmandu']],
    ['14h05', ['Europe/Berlin', 'Europe/Paris']],
    ['5:05', ['America/Los_Angeles']],
    ['23:59', ['Pacific/Auckland']],
  ])('%s finds the zones whose clocks show it', (typed, first) => {
    expect(suggested(typed)).toEqual([]);
    expect(zonesByClock(typed, JULY, first.length).map(({ id }) => id)).toEqual(first);
  });
});

test('any text gets zones that can be chosen, each once', () => {
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ maxLength: 3 }),
    fc.string({ minLength: 200 }),
  );
  fc.assert(
    fc.property(texts, (typed) => {
      const ids = suggested(typed, 25);
      expect([...new Set(ids)].map(findZone)).toEqual(ids);
    }),
    SEEDED,
  );
});
