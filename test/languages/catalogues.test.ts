import { Locale } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { compile } from '../../src/words/compile.ts';
import { en } from '../../src/words/en.ts';
import { english, LANGUAGES, localesOf, nameOf, wordsFor } from '../../src/words/index.ts';
import { CATALOGUES } from '../../src/words/languages.ts';
import { faultsIn, messagesIn } from './messages.ts';

const originals = new Map(messagesIn(en));

describe.each(LANGUAGES)('in language %s,', (language) => {
  const { catalogue, locales } = CATALOGUES[language];
  const messages = new Map(messagesIn(catalogue));

  test('the messages are those of English', () => {
    expect([...messages.keys()].sort()).toEqual([...originals.keys()].sort());
  });

  test('each message has the arguments and cases of English, and the plurals that it needs', () => {
    const faults = [...messages].flatMap(([name, message]) =>
      faultsIn(message, originals.get(name) ?? '', locales[0]).map((fault) => `${name}: ${fault}`),
    );
    expect(faults).toEqual([]);
  });

  test('a series has commas, and no word before its last item', () => {
    expect(wordsFor(language).series(['A♠', '2♠', '3♠'])).toBe('A♠, 2♠, 3♠');
  });

  test('Discord’s locales lead to it, and it has a name of its own', () => {
    expect(Object.values(Locale)).toEqual(expect.arrayContaining([...localesOf(language)]));
    expect(localesOf(language).map((locale) => wordsFor(locale).language)).toEqual(
      locales.map(() => language),
    );
    expect(nameOf(language)).toMatch(/^\p{Lu}\p{Ll}{3}/u);
    expect(wordsFor('ja', 'auto', undefined, language, 'en-US').language).toBe(language);
  });
});

test('any other language falls back to English', () => {
  for (const locale of ['ja', 'zh-TW', '', 'constructor']) expect(wordsFor(locale)).toBe(english);
});

test('a translation takes its own plurals, and the order of English', () => {
  const source = { cards: '{count} cards', levels: { easy: 'Easy', hard: 'Hard' } } as const;
  const cards = '{count, plural, one {# карта} few {# карты} other {# карт}}';
  const words = compile(source, { levels: { hard: 'Трудно', easy: 'Легко' }, cards }, 'ru');
  expect([21, 3, 11].map((count) => words.cards({ count }))).toEqual(['21 карта', '3 карты', '11 карт']);
  expect(Object.values(words.levels)).toEqual(['Легко', 'Трудно']);
});

const CARDS = '{n, plural, one {# card} other {# cards}}';

test.each([
  ['{n, plural, one {# карта} other {# карт}}', CARDS, 'ru', /lacks the plural many,.*few/],
  ['{n, plural, other {# kart}}', CARDS, 'pl', /lacks the plural/],
  ['{n, plural, one {# Karte} few {#} other {# Karten}}', CARDS, 'de', /no plural is few/],
  [CARDS, 'Cards', 'de', /is not given the argument \{n\}/],
  ['Karten', CARDS, 'de', /lacks the argument \{n\}/],
  ["l'{n}", '{n}', 'fr', /apostrophe/],
  ['{n, plural, one {#}', CARDS, 'de', /not ICU/],
  ['{to, select, Abfall {a} other {b}}', '{to, select, waste {a} other {b}}', 'de', /the case waste/],
  ['`/täglich`', '`/daily`', 'de', /lacks `\/daily`/],
  ['**Gut.', '**Good.**', 'de', /open/],
])('the check finds fault with %s', (message, original, locale, fault) => {
  expect(faultsIn(message, original, locale).join()).toMatch(fault);
});
