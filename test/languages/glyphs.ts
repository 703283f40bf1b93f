// Read from the font files, because the canvas borrows a missing letter from any font that the machine has.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { inflateSync } from 'node:zlib';

const { resolve } = createRequire(import.meta.url);

/** A WOFF file's character map. */
function cmapOf(woff: Buffer) {
  const entry = woff.indexOf('cmap', 44);
  const [offset, stored, whole] = [4, 8, 12].map((at) => woff.readUInt32BE(entry + at));
  const table = woff.subarray(offset, offset! + stored!);
  return stored === whole ? table : inflateSync(table);
}

/** The letters to which its first subtable, of format 4, gives a glyph. */
function* lettersIn(cmap: Buffer) {
  const table = cmap.subarray(cmap.readUInt32BE(8));
  const word = (at: number) => table.readUInt16BE(at);
  if (word(0) !== 4) throw new Error(`A character map of format ${word(0)} cannot be read here.`);
  const size = word(6);
  for (let at = 16; at < 16 + size; at += 2) {
    const [last, first, delta, offset] = [
      word(at - 2),
      word(at + size),
      word(at + 2 * size),
      word(at + 3 * size),
    ];
    for (let code = first; code <= last && code < 0xffff; code++) {
      const glyph = offset ? word(at + 3 * size + offset + 2 * (code - first)) : (code + delta) & 0xffff;
      if (glyph) yield String.fromCodePoint(code);
    }
  }
}

const known = new Map<string, Set<string>>();

/** Each .woff holds the same font as the .woff2 beside it, which is the one that is drawn with. */
function lettersOf(file: string) {
  if (!known.has(file)) known.set(file, new Set(lettersIn(cmapOf(readFileSync(resolve(file))))));
  return known.get(file)!;
}

/** The letters that none of a canvas font's bundled files has. */
export function missingGlyphs({ text, font }: { text: string; font: string }) {
  const weight = parseInt(font.replace('bold', '700'));
  const subsets = [...font.matchAll(/patience-([\w-]+?)-((?:latin|cyrillic)[\w-]*)/g)].map(
    ([, family, script]) =>
      lettersOf(`@fontsource/${family!}/files/${family!}-${script!}-${weight}-normal.woff`),
  );
  return (text.match(/./gsu) ?? []).filter((letter) => !subsets.some((letters) => letters.has(letter)));
}
