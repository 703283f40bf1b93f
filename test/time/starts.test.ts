import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { DateTime } from 'luxon';
import { describe, expect, test } from 'vitest';
import { readStart, startChoices, startLabel, suggestStarts } from '../../src/time/starts.ts';
import { LANGUAGES } from '../../src/words/index.ts';
import { SEEDED } from '../support/random-games.ts';

// The expected times are model-labelled.
const { starts } = JSON.parse(
  readFileSync(new URL('../fixtures/typed-starts.json', import.meta.url), 'utf8'),
) as {
  starts: [typed: string, language: string, zone: string, now: string, means: string][];
};

const at = (time = '2027-01-06T12:00', zone = 'Europe/Berlin') => DateTime.fromISO(time, { zone });
const text = (time: DateTime) => time.setLocale('en').toFormat('ccc d HH:mm');

async function read(typed: string, language = 'en', now = at()) {
  const start = await readStart(typed, now, [language]);
  const times = 'time' in start ? [start.time] : start.times;
  return `${start.type} ${times.map((time) => text(time.setZone(now.zone))).join(', ')}`.trim();
}

test.each(starts)(
  '%s (%s, %s) opens nothing, and presets what was meant',
  async (typed, language, zone, now, means) => {
    const start = await readStart(typed, at(now, zone), [language]);
    expect(start.type).not.toBe('exact');
    expect('times' in start && start.times[0]?.toMillis()).toBe(Date.parse(means));
    expect((await suggestStarts(typed, at(now, zone), [language])).map(Number)).toContain(Date.parse(means));
  },
);

const TYPED: Record<string, Record<string, string[]>> = {
  en: {
    'exact Fri 8 20:00': [
      '2027-01-08 20:00',
      '2027-01-08T19:00Z',
      '2027-01-08t14:00:00-05:00',
      '`<t:1799434800:F>`',
      'Fri 8 Jan, 20:00 UTC+1',
    ],
    'read Wed 6 12:00': ['now', ' NOW ', 'noon'],
    'read Wed 6 12:30': ['30m', '30 min', 'half an hour', 'in 30 mins'],
    'read Wed 6 13:30': ['1h 30m', 'in 1 hour 30 minutes', 'in 1.5 hours', '90m', '1:30pm'],
    'read Wed 6 14:00': ['in 2 hours', '2h', '+2h', 'in two hours', '2 hours from now'],
    'read Wed 6 20:00': [
      '20:00',
      '8pm',
      '8 P.M.',
      '２０：００',
      'at 20',
      'today at 8',
      'tonight at 8',
      '7pm UTC',
      '2pm est',
      '2pm ET',
      '22:00 (UTC+3)',
    ],
    'read Wed 6 20:00, Thu 7 08:00': ['20h'],
    'read Wed 6 20:30, Thu 7 08:30': ['8:30'],
    'read Thu 7 00:00': ['midnight', '00:00'],
    'read Thu 7 00:00, Wed 6 12:00': ['tonight at 12'],
    'read Thu 7 08:30': ['08:30', '8:30am', 'tomorrow 08:30'],
    'read Fri 8 12:00': ['in 2 days', 'friday noon', 'friday'],
    'read Fri 8 20:00': [
      'friday 8pm',
      'Fri 20:00',
      '8pm on Friday',
      'jan 8 8pm',
      '8/1 20:00',
      '1/8 8pm',
      'Fri 8 Jan, 20:00 GMT+1',
    ],
    'read Fri 8 08:00, Fri 8 20:00': ['friday at 8'],
    'read Sat 9 00:00, Fri 8 00:00': ['friday midnight'],
    'read Wed 13 10:00': ['wednesday 10am'],
    'unread Wed 6 20:30': ['20.30', '20h30', 'fridya 20:30', '20:30 Tokyo'],
    past: ['yesterday 8pm', 'today 10am', '2026-01-08 20:00', '2 hours ago', '<t:1:F>'],
    tooFar: ['in 8 days', 'jan 20 8pm', 'in 200 hours', '2027-01-13T12:01'],
    unread: ['', 'soon', '25:00', '20:61', '@everyone', '9'.repeat(100)],
  },
  es: { 'read Wed 6 14:00': ['en 2 horas'], 'read Fri 8 20:00': ['viernes 20:00', 'el viernes a las 20:00'] },
  pt: { 'read Wed 6 14:00': ['2h'], 'read Thu 7 20:00': ['amanhã às 20:00'] },
  fr: {
    'read Wed 6 14:00': ['dans 2 heures'],
    'read Wed 6 20:30': ['20h30'],
    'read Fri 8 20:00': ['vendredi 20h'],
  },
  de: { 'read Wed 6 14:00': ['in 2 Stunden'], 'read Fri 8 20:00': ['Freitag 20 Uhr', 'friday 8pm'] },
  ru: { 'read Wed 6 14:00': ['через 2 часа'], 'read Fri 8 20:00': ['в пятницу в 20:00'] },
  pl: { 'read Wed 6 14:00': ['2h'], 'unread Wed 6 20:00': ['jutro o 20', 'sobota 20.00'] },
  tr: { 'read Wed 6 14:00': ['2h'], 'unread Wed 6 20:00': ["yarın saat 20:00'de"] },
};

test.for(Object.keys(TYPED))('start times as people type them in %s', async (language) => {
  const cases = Object.entries(TYPED[language]!).flatMap(([meant, all]) =>
    all.map((typed) => [typed, meant] as const),
  );
  const found = await Promise.all(
    cases.map(async ([typed]) => [typed, await read(typed, language)] as const),
  );
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(cases));
});

test('where only the time of day can be read, it is suggested on each day', async () => {
  const days = (await suggestStarts('w sobotę o 20', at(), ['pl'])).map(text);
  expect(days).toEqual(
    ['Wed 6', 'Thu 7', 'Fri 8', 'Sat 9', 'Sun 10', 'Mon 11', 'Tue 12'].map((day) => `${day} 20:00`),
  );
});

test.for(LANGUAGES)('a suggestion in %s that comes back as its label is exact', async (language) => {
  for (const now of [
    at('2027-12-28T23:50', 'Asia/Kathmandu'),
    at('2027-10-31T01:10'),
    at(undefined, 'UTC'),
  ]) {
    const offered = await Promise.all(
      ['', 'x 20:15', '9pm PST'].map((typed) => suggestStarts(typed, now, [])),
    );
    for (const time of offered.flat()) {
      const start = await readStart(startLabel(time, language), now, []);
      expect(start.type === 'exact' && +start.time, startLabel(time, language)).toBe(+time);
    }
  }
});

test('a time that has only just passed is not put off for a day', async () => {
  expect(await read('20:00', 'en', at('2027-01-06T20:02'))).toBe('read Wed 6 20:00');
  expect(await read('20:00', 'en', at('2027-01-06T20:10'))).toBe('read Thu 7 20:00');
});

test.for(['Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Kathmandu'])(
  'tomorrow is the zone’s own, in %s',
  async (zone) => {
    for (const now of ['2027-01-06T00:10', '2027-01-06T23:50'])
      expect(await read('tomorrow 20:00', 'en', at(now, zone))).toBe('read Thu 7 20:00');
  },
);

test('EST in July is New York’s time on any server', async () => {
  expect(await read('8pm EST', 'en', at('2027-07-07T12:00', 'UTC'))).toBe('read Thu 8 00:00');
});

test('any text is read without an error, and suggests only times within the week', async () => {
  const pieces = [
    'in',
    '99999999999',
    '20',
    'h',
    ':',
    '30',
    'days',
    'years',
    'utc+99',
    'est',
    ', 99:99 UTC',
    '2027-13-45',
    'T',
    ' ',
  ];
  const typed = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((all) => all.join(' '));
  await fc.assert(
    fc.asyncProperty(typed, async (each) => {
      for (const time of await suggestStarts(each, at(), ['fr']))
        expect(Math.abs(time.diff(at()).as('days') - 3.5)).toBeLessThan(3.51);
    }),
    SEEDED,
  );
});

describe('when the clocks change', () => {
  const [spring, autumn] = [at('2027-03-27T12:00'), at('2027-10-30T12:00')];

  test('a time of day keeps to the clock, and a wait to its length', async () => {
    expect(await read('sunday 20:00', 'en', spring)).toBe('read Sun 28 20:00');
    expect(await read('in 24 hours', 'en', spring)).toBe('read Sun 28 13:00');
  });

  test('an hour that is skipped or repeated opens nothing, even as an ISO time', async () => {
    expect(await read('2027-03-28T02:30', 'en', spring)).toBe('read Sun 28 03:30');
    for (const typed of ['sunday 02:30', '2027-10-31T02:30'])
      expect(await read(typed, 'en', autumn)).toBe('read Sun 31 02:30, Sun 31 02:30');
  });
});

test.for([
  ['2027-10-28T23:47:20', 'Europe/Berlin'],
  ['2027-03-24T00:03:00', 'Europe/Berlin'],
  ['2027-04-01T12:58:00', 'Australia/Lord_Howe'],
  ['2027-09-02T12:00:00', 'America/Santiago'],
] as const)(
  'from %s in %s, the menus lead to the week’s ends and through the night that the clocks change',
  ([time, zone]) => {
    const now = at(time, zone);
    const [first, last] = [now.startOf('minute'), now.plus({ weeks: 1 }).startOf('minute')];
    const pick = (
      chosen: DateTime,
      menu: 'day' | 'hour' | 'minute',
      leadsOn: (time: DateTime) => boolean,
    ) => {
      const offered = startChoices(chosen, now)[menu];
      expect(offered.map(Number)).toContain(+chosen);
      expect(offered.length).toBeLessThanOrEqual(25);
      expect(offered.filter((each) => each < first || each > last)).toEqual([]);
      return offered.findLast(leadsOn) ?? chosen;
    };
    const sunday = first.set({ weekday: 7 }).startOf('day');
    const asClocksChange = [-1, 14, 101, 149, 209].map((minutes) => sunday.plus({ minutes }));
    for (const wanted of [
      first,
      first.plus({ minutes: 1 }),
      ...asClocksChange,
      last.minus({ minutes: 1 }),
      last,
    ]) {
      const day = pick(first.plus({ days: 2 }), 'day', (each) => each.day === wanted.day);
      const hour = pick(day, 'hour', (each) => each.hour === wanted.hour && each.offset === wanted.offset);
      const five = pick(hour, 'minute', (each) => each <= wanted);
      expect(pick(five, 'minute', (each) => +each === +wanted).toISO()).toBe(wanted.toISO());
    }
  },
);
