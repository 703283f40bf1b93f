import { describe, expect, test } from 'vitest';
import { fontFor } from '../../src/render/art/fonts.ts';
import { write } from '../../src/render/art/lettering.ts';
import { plate } from '../../src/render/art/ornaments.ts';
import { inCapitals } from '../../src/render/labels.ts';
import type { Art } from '../../src/render/raster/drawing.ts';
import { english, type Language, LANGUAGES, wordsFor } from '../../src/words/index.ts';
import { missingGlyphs } from './glyphs.ts';
import { artIn, cutLines, type Line, linesOf } from './lettering.ts';
import { everyPicture, everyTag } from './pictures.ts';

/** A label that must shrink further than this cannot be read on a phone. */
const LEAST_SQUEEZE = 0.5;

describe.each(LANGUAGES)('in language %s,', (language) => {
  test('no label in a picture is cut off, too small or short of a glyph', () => {
    const words = wordsFor(language);
    const art = [...artIn(everyPicture(words)), ...everyTag(words)];
    const lines = art.flatMap(linesOf);
    const small = lines.filter(({ squeeze }) => squeeze < LEAST_SQUEEZE);
    expect(lines.map(({ text }) => text)).toContain(words.picture.chances.axis);
    expect({
      cut: art.flatMap(cutLines),
      small: [...new Set(small.map(({ text, squeeze }) => `${text} (${squeeze.toFixed(2)})`))],
      missing: [...new Set(lines.flatMap(missingGlyphs))],
    }).toEqual({ cut: [], small: [], missing: [] });
  });
});

test.each(['label', 'title'] as const)('the %s font has the letters of all our alphabets', (name) => {
  const letters = 'áàâãäçéèêëíîïñóôõöœúùûüÿßąćęłńśźżğışабвгдеёжзийклмнопрстуфхцчшщъыьэюя';
  const font = fontFor(name, 20);
  expect(missingGlyphs({ text: `${letters} ${letters.toUpperCase()} İ¡¿’«»\u00A0`, font })).toEqual([]);
  expect(missingGlyphs({ text: 'a語', font })).toEqual(['語']);
});

test('a long label is fitted to its room, and would be found cut without it', () => {
  const label = (within: number): Art => ({
    key: 'label',
    width: 100,
    height: 30,
    paint: (pen) => write(pen, 'Ablagestapel', 50, 15, { font: 'label', cap: 17, ink: '#fff', within }),
  });
  expect([cutLines(label(100)), cutLines(label(200))]).toEqual([[], ['Ablagestapel']]);
});

test('accents stay inside the rim of the name plate', () => {
  const art = plate('ÉÍÑİÇŞĄЙ', '#fff');
  const [{ top, bottom }] = linesOf(art) as [Line];
  expect(Math.min(top, art.height - bottom)).toBeGreaterThanOrEqual(2);
});

test('capitals follow the language', () => {
  expect(inCapitals('bitti', { ...english, language: 'tr' as string as Language })).toBe('BİTTİ');
});
