import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Box } from '../../src/render/raster/drawing.ts';

export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** Decodes with the canvas library, which shares no code with our encoder. */
export async function decode(png: Buffer): Promise<Pixels> {
  const image = await loadImage(png);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  return {
    width: image.width,
    height: image.height,
    data: pen.getImageData(0, 0, image.width, image.height).data,
  };
}

export const sizeOf = (png: Buffer) => [png.readUInt32BE(16), png.readUInt32BE(20)] as const;

export function lightness({ width, data }: Pixels, x: number, y: number) {
  const at = 4 * (y * width + x);
  return 0.3 * data[at]! + 0.59 * data[at + 1]! + 0.11 * data[at + 2]!;
}

export function crop({ width, data }: Pixels, box: Box) {
  const rows = Array.from({ length: box.height }, (_, row) => {
    const start = 4 * ((box.y + row) * width + box.x);
    return Buffer.from(data.subarray(start, start + 4 * box.width));
  });
  return Buffer.concat(rows);
}

/** Edges have two shades between ink and ground, so one that rounds the other way moves a channel by 85. */
const ONE_SHADE = 90;
const TILE = 16;
const STRAYS_PER_TILE = 5;
const MEAN_DRIFT = 0.5;

/** How two pictures differ by more than anti-aliasing does between machines, if they do. */
export function difference(actual: Pixels, expected: Pixels) {
  if (actual.width !== expected.width || actual.height !== expected.height) return 'the size differs';
  const strays = new Map<string, number>();
  let drift = 0;
  for (let at = 0; at < actual.data.length; at += 4) {
    const gap = Math.max(
      Math.abs(actual.data[at]! - expected.data[at]!),
      Math.abs(actual.data[at + 1]! - expected.data[at + 1]!),
      Math.abs(actual.data[at + 2]! - expected.data[at + 2]!),
    );
    drift += gap;
    if (gap <= ONE_SHADE) continue;
    const [x, y] = [(at / 4) % actual.width, Math.floor(at / 4 / actual.width)];
    const tile = `${x - (x % TILE)}, ${y - (y % TILE)}`;
    strays.set(tile, (strays.get(tile) ?? 0) + 1);
    if (strays.get(tile)! > STRAYS_PER_TILE) return `the shapes differ near ${tile}`;
  }
  return drift / (actual.width * actual.height) > MEAN_DRIFT ? 'the colours differ' : undefined;
}
