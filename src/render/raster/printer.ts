import { LRUCache } from 'lru-cache';
import { type Art, at, type Drawing } from './drawing.ts';
import { Palette } from './palette.ts';
import { encodePng } from './png.ts';
import { type Sheet, type Sprite, spriteOf, stampOnto } from './sprite.ts';

/** Printing is synchronous, so every picture can be composed in the same memory. */
let scratch = new Uint8Array(0);

/** Czarina's cards take over 9 MB in all their widths. The rest is for several languages' labels. */
const KEPT_BYTES = 11_000_000;

/** Turns drawings into PNGs in one palette. Each piece of art is painted once, and kept while it is in use. */
export class Printer {
  readonly #palette: Palette;
  readonly #sprites = new LRUCache<string, Sprite>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ pixels, runs, glazes }) => pixels.byteLength + runs.byteLength + glazes.byteLength,
  });
  readonly #backdrops = new Map<string, Sheet>();

  constructor(colours: readonly string[]) {
    this.#palette = new Palette(colours);
  }

  print({ backdrop, stamps }: Drawing): Buffer {
    const blank = this.#backdrop(backdrop);
    if (scratch.length < blank.rows.length) scratch = new Uint8Array(blank.rows.length);
    const sheet = { ...blank, rows: scratch.subarray(0, blank.rows.length) };
    sheet.rows.set(blank.rows);
    for (const stamp of stamps) stampOnto(sheet, this.prepare(stamp.art), stamp, this.#palette);
    return encodePng(sheet, this.#palette);
  }

  prepare(art: Art): Sprite {
    if (art.isFleeting) return spriteOf(art, this.#palette);
    let sprite = this.#sprites.get(art.key);
    if (!sprite) this.#sprites.set(art.key, (sprite = spriteOf(art, this.#palette)));
    return sprite;
  }

  #backdrop(art: Art): Sheet {
    let sheet = this.#backdrops.get(art.key);
    if (!sheet) {
      sheet = { width: art.width, height: art.height, rows: new Uint8Array((art.width + 1) * art.height) };
      stampOnto(sheet, spriteOf(art, this.#palette), at(art, { x: 0, y: 0 }), this.#palette);
      if (!art.isFleeting) this.#backdrops.set(art.key, sheet);
    }
    return sheet;
  }
}
