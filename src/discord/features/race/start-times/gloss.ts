import anyAscii from 'any-ascii';

// Chrono has no Polish or Turkish, and gaps in other languages. A word-for-word English version covers the usual
// ways to name a day and a time. Days and units come from Node's own data, for any language.

const PARTICLES = {
  in: ['em', 'daqui', 'dentro', 'dans', 'en', 'za', 'cherez'],
  later: ['sonra'],
  tomorrow: ['amanha'],
  noon: ['mediodia', 'meio-dia', 'midi', 'mittag', 'polden', 'poludnie', 'oglen'],
  hours: ['godz'],
  '': [
    'a',
    'as',
    'ce',
    'da',
    'de',
    'el',
    'esta',
    'bu',
    'feira',
    'gunu',
    'la',
    'las',
    'le',
    'na',
    'no',
    'o',
    'por',
    'the',
    'uhr',
    'um',
    'v',
    'w',
    'we',
  ],
};
const EVENING = new Set([
  'afternoon',
  'evening',
  'night',
  'tarde',
  'noche',
  'noite',
  'soir',
  'abend',
  'abends',
  'vecherom',
  'wieczorem',
  'aksam',
]);

const ascii = (text: string): string => anyAscii(text).toLowerCase().replace(/\.$/, '');

/** A language's words for days and lengths of time. Those from `Intl` come out alike, so they pair up. */
function calendarWords(language: string): string[] {
  const weekdays = (weekday: 'short' | 'long'): string[] =>
    [1, 2, 3, 4, 5, 6, 7].map((day) =>
      new Intl.DateTimeFormat(language, { weekday }).format(new Date(2030, 0, day)),
    );
  const relative = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });
  // These counts reach every plural form.
  const units = (unit: string): string[] =>
    [1, 2, 5].map((count) =>
      count.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' }).replace(/[\d\s]/g, ''),
    );
  return [
    ...weekdays('short'),
    ...weekdays('long'),
    ...[0, 1].map((days) => relative.format(days, 'day')),
    relative.format(0, 'second'),
    ...units('hour'),
    ...units('minute'),
  ].map((word) => ascii(word).replace('-feira', ''));
}

const dictionaries = new Map<string, ReadonlyMap<string, string>>();

function dictionaryOf(language: string): ReadonlyMap<string, string> {
  const known = dictionaries.get(language);
  if (known) return known;
  const english = calendarWords('en');
  const own = calendarWords(language).map((word, at) => [word, english[at] ?? word] as const);
  const dictionary = new Map([
    // Polish and Russian change a noun's last letter after "on" and "in".
    ...own.flatMap(([word, meaning]) =>
      word.endsWith('a') ? ['e', 'u'].map((ending) => [word.slice(0, -1) + ending, meaning] as const) : [],
    ),
    ...Object.entries(PARTICLES).flatMap(([meaning, words]) => words.map((word) => [word, meaning] as const)),
    ...own,
  ]);
  dictionaries.set(language, dictionary);
  return dictionary;
}

/** Typed text in rough English. */
export function gloss(text: string, language: string): string {
  const dictionary = dictionaryOf(language);
  const words = ascii(text)
    .replace(/-feira|(?<=\d)'[dt][ae]|\bin the\b|\bat (?=night)/g, ' ')
    .split(/[\s,]+/);
  return (
    words
      .map((word) => (EVENING.has(word) ? '' : (dictionary.get(word) ?? word)))
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/^in (?=hour|minute)/, 'in 1 ')
      // In Turkish the word for an hour also comes before a time of day.
      .replace(/(?<!\d )\bhours? (?=\d)/, '')
      .replace(/(?<=(?:day|tomorrow) \d{1,2}) hours?$/, '')
      .replace(/(?<!\bin )(?<![\d:/-])(\d{1,2})(:\d\d)?$/, (_, hour: string, minutes = ':00') =>
        words.some((word) => EVENING.has(word)) && Number(hour) < 12
          ? `${hour}${minutes as string} pm`
          : `${hour}${minutes as string}`,
      )
  );
}
