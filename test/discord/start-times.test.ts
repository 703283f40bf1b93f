import { DateTime } from 'luxon';
import { describe, expect, test } from 'vitest';
import { readStart } from '../../src/discord/features/race/start-times/index.ts';

// The expected times are model-labelled.

const WEDNESDAY_NOON = '2027-01-06T12:00';

async function read(typed: string, language = 'en', at = WEDNESDAY_NOON, zone = 'Europe/Berlin') {
  const start = await readStart(typed, DateTime.fromISO(at, { zone }), [language]);
  const text = (time: DateTime) => time.setLocale('en').toFormat('ccc d HH:mm');
  if (start.type === 'at') return text(start.time);
  return 'times' in start ? `${start.type}: ${start.times.map(text).join(', ')}` : start.type;
}

const TYPED: Record<string, Record<string, string[]>> = {
  en: {
    'Wed 6 12:00': ['now', ' NOW ', '12:00', 'noon', '0'],
    'Wed 6 12:30': ['30', '30m', '30 min', 'in 30', '+30', 'half an hour', '12:30', 'in 30 mins'],
    'Wed 6 13:30': ['in 1h30', '1h30', '1h 30m', 'in 1 hour 30 minutes', 'in 1.5 hours', '90m', '1:30pm'],
    'Wed 6 14:00': ['in 2 hours', '2h', '+2h', 'in two hours', '2 hours from now'],
    'Wed 6 20:00': [
      '20:00',
      '8pm',
      '8 P.M.',
      '20h',
      '2000',
      '２０：００',
      '`20:00`',
      'at 20',
      'today at 8',
      'tonight at 8',
      '7pm UTC',
      '2pm est',
      '8 in the evening',
    ],
    'Wed 6 20:30': ['20.30', '20h30', '8.30pm', '2030'],
    'Thu 7 00:00': ['midnight', '00:00'],
    'Thu 7 08:30': ['08:30', '8:30am', 'tomorrow 08:30'],
    'Fri 8 12:00': ['in 2 days', 'friday noon', 'friday 12:00'],
    'Fri 8 20:00': [
      'friday 8pm',
      'Fri 20:00',
      'fri 20',
      'friday 20h',
      '8pm on Friday',
      'this friday, 8 pm',
      'jan 8 8pm',
      '8 January 20:00',
      '8/1 20:00',
      '1/8 8pm',
      '8.1. 20:00',
      '08.01.2027 20.00',
      '2027-01-08 20:00',
      '2027-01-08T19:00Z',
      'Fri 8 Jan, 20:00 GMT+1',
      '<t:1799434800:F>',
      'friday 8 in the evening',
    ],
    'Wed 13 10:00': ['wednesday 10am'],
    'ambiguous: Wed 6 20:30, Thu 7 08:30': ['8:30'],
    'ambiguous: Fri 8 08:00, Fri 8 20:00': ['friday at 8'],
    'ambiguous: Fri 8 00:00, Sat 9 00:00': ['friday midnight'],
    'ambiguous: Wed 6 12:20, Wed 6 20:00': ['20'],
    noTime: ['friday', 'tomorrow', 'tonight', 'tomorrow morning'],
    past: ['yesterday 8pm', 'today 10am', '2026-01-08 20:00', '2 hours ago'],
    tooFar: ['in 8 days', 'jan 20 8pm', 'in 200 hours', '99999999'],
    unreadable: [
      '',
      'soon',
      '25:00',
      '20:61',
      'fridya 8pm',
      '8pm to 9pm',
      '8pm Tokyo',
      '@everyone',
      '9'.repeat(100),
    ],
  },
  es: {
    'Wed 6 12:00': ['ahora'],
    'Wed 6 14:00': ['en 2 horas', 'dentro de 2 horas'],
    'Thu 7 20:00': ['mañana 20:00', 'manana a las 20', 'mañana a las 8 de la tarde'],
    'Sat 9 20:00': ['el sábado a las 20:00', 'sabado 20h'],
  },
  pt: {
    'Wed 6 12:00': ['agora'],
    'Wed 6 14:00': ['em 2 horas', 'daqui a 120 minutos'],
    'Thu 7 20:30': ['amanhã às 20h30', 'amanha 20:30', 'amanhã às 8:30 da noite'],
    'Fri 8 20:00': ['sexta 20:00', 'sexta-feira às 20h', 'na sexta às 20 horas'],
  },
  fr: {
    'Wed 6 12:00': ['maintenant', 'midi'],
    'Wed 6 14:00': ['dans 2 heures', 'dans 2h'],
    'Wed 6 21:00': ['ce soir 21h', '21 h'],
    'Fri 8 20:30': ['vendredi à 20h30', 'le 8 janvier à 20h30'],
  },
  de: {
    'Wed 6 12:00': ['jetzt'],
    'Wed 6 14:00': ['in 2 Stunden'],
    'Thu 7 20:00': ['morgen um 20 Uhr', 'morgen 8 Uhr abends'],
    'Fri 8 10:00': ['Freitag 10:00'],
    'Fri 8 20:30': ['Fr 20:30', 'am Freitag um 20.30 Uhr', '8.1. 20:30'],
  },
  ru: {
    'Wed 6 12:00': ['сейчас'],
    'Wed 6 14:00': ['через 2 часа'],
    'Thu 7 20:00': ['завтра в 8 вечера', 'завтра в 20.00'],
    'Fri 8 20:00': ['в пятницу в 20:00', 'пт 20:00'],
  },
  pl: {
    'Wed 6 12:00': ['teraz'],
    'Wed 6 13:00': ['za godzinę', 'za 60 minut'],
    'Thu 7 20:00': ['jutro o 20', 'jutro o 8 wieczorem'],
    'Sat 9 20:00': ['w sobotę o 20:00', 'sobota 20.00'],
  },
  tr: {
    'Wed 6 12:00': ['şimdi'],
    'Wed 6 14:00': ['2 saat sonra', '120 dakika sonra'],
    'Thu 7 20:00': ['yarın 20.00', "yarın saat 20:00'de", 'yarın akşam 8'],
    'Fri 8 20:00': ['Cuma 20:00'],
    'Sat 9 20:00': ['cumartesi 20:00', 'saturday 8pm'],
  },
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

test('a time that has only just passed is not put off for a day', async () => {
  expect(await read('20:00', 'en', '2027-01-06T20:02')).toBe('Wed 6 20:00');
  expect(await read('20:00', 'en', '2027-01-06T20:10')).toBe('Thu 7 20:00');
});

test('in the morning, an hour with no am or pm is the one about to come', async () => {
  expect(await read('10:30', 'en', '2027-01-06T10:00')).toBe('Wed 6 10:30');
});

test.for(['Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Kathmandu'])(
  'tomorrow is the zone’s own, in %s',
  async (zone) => {
    for (const at of ['2027-01-06T00:10', '2027-01-06T23:50'])
      expect(await read('tomorrow 20:00', 'en', at, zone)).toBe('Thu 7 20:00');
  },
);

describe('when the clocks change', () => {
  test('a time of day keeps to the clock, and a wait to its length', async () => {
    expect(await read('sunday 20:00', 'en', '2027-03-27T12:00')).toBe('Sun 28 20:00');
    expect(await read('in 24 hours', 'en', '2027-03-27T12:00')).toBe('Sun 28 13:00');
  });

  test('an hour that is skipped or repeated is named as such', async () => {
    expect(await read('sunday 02:30', 'en', '2027-03-27T12:00')).toBe('skipped');
    expect(await read('sunday 02:30', 'en', '2027-10-30T12:00')).toBe('repeated: Sun 31 02:30, Sun 31 02:30');
  });
});
