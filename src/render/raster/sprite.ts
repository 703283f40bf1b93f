import { createCanvas } from '@napi-rs/canvas';
import type { Art, Size, Stamp } from './drawing.ts';
import { OPAQUE, type Palette } from './palette.ts';

/** Palette indices in rows of `width + 1` bytes. Each row starts with a zero, as a PNG's does. */
export interface Sheet extends Size {
  readonly rows: Uint8Array;
}

/** Art as palette indices, sorted into what can be copied and what must be blended. */
export interface Sprite extends Size {
  readonly bleed: number;
  readonly pixels: DataView;
  /** Opaque runs, top down, as triples of y, x and length. */
  readonly runs: Uint16Array;
  /** See-through pixels, top down, as triples of y, x and glaze. */
  readonly glazes: Uint16Array;
}

/** Resizing clears a canvas and frees its pixels at once; a discarded one waits for the garbage collector. */
const easel = createCanvas(1, 1);

export function spriteOf(art: Art, palette: Palette): Sprite {
  const bleed = art.bleed ?? 0;
  const width = art.width + 2 * bleed;
  const height = art.height + 2 * bleed;
  easel.width = width;
  easel.height = height;
  const pen = easel.getContext('2d');
  pen.translate(bleed, bleed);
  art.paint(pen);
  const { data } = pen.getImageData(0, 0, width, height);
  const rgba = new DataView(data.buffer, data.byteOffset, data.byteLength);

  const pixels = new DataView(new ArrayBuffer(width * height));
  const nearest = art.colours ? palette.nearestAmong(art.colours()) : (rgb: number) => palette.nearest(rgb);
  const runs: number[] = [];
  const glazes: number[] = [];
  let lastColour = -1;
  let index = 0;
  for (let y = 0; y < height; y++) {
    let run = 0;
    for (let x = 0; x <= width; x++) {
      const pixel = x < width ? rgba.getUint32(4 * (y * width + x)) : 0;
      const opacity = Math.round(((pixel & 255) * OPAQUE) / 255);
      if (opacity > 0 && pixel >>> 8 !== lastColour) index = nearest((lastColour = pixel >>> 8));
      if (opacity === OPAQUE) {
        pixels.setUint8(y * width + x, index);
        run++;
        continue;
      }
      if (run > 0) runs.push(y, x - run, run);
      if (opacity > 0) glazes.push(y, x, index * OPAQUE + opacity);
      run = 0;
    }
  }
  return { width, height, bleed, pixels, runs: Uint16Array.from(runs), glazes: Uint16Array.from(glazes) };
}

export function stampOnto(sheet: Sheet, sprite: Sprite, stamp: Stamp, palette: Palette): void {
  const { width, height, bleed, pixels, runs, glazes } = sprite;
  const left = stamp.x - bleed;
  const top = stamp.y - bleed;
  if (left < 0 || top < 0 || left + width > sheet.width || top + height > sheet.height) {
    throw new RangeError(`"${stamp.art.key}" at ${stamp.x}, ${stamp.y} does not fit the picture.`);
  }
  const { rows } = sheet;
  const target = new DataView(rows.buffer, rows.byteOffset, rows.byteLength);
  const stride = sheet.width + 1;
  const origin = top * stride + left + 1;
  const bottom = stamp.rows === undefined ? height : stamp.rows + bleed;

  for (let at = 0; at < runs.length; at += 3) {
    const y = runs[at] ?? 0;
    if (y >= bottom) break;
    const x = runs[at + 1] ?? 0;
    let from = y * width + x;
    let to = origin + y * stride + x;
    const end = from + (runs[at + 2] ?? 0);
    // Runs are too short to repay the view that `set` would need for each.
    for (; from + 4 <= end; from += 4, to += 4) target.setInt32(to, pixels.getInt32(from, true), true);
    for (; from < end; from++, to++) rows[to] = pixels.getUint8(from);
  }
  for (let at = 0; at < glazes.length; at += 3) {
    const y = glazes[at] ?? 0;
    if (y >= bottom) break;
    const to = origin + y * stride + (glazes[at + 1] ?? 0);
    rows[to] = palette.blend(glazes[at + 2] ?? 0, rows[to] ?? 0);
  }
}
