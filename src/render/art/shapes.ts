import { Path2D } from '@napi-rs/canvas';
import { type Box, moved, type Pen } from '../raster/drawing.ts';

/** Signs as paths in a box from -50 to 50, so that none depends on a font. */
const SIGNS = {
  H: 'M0 48C-10 30-49 8-49-20C-49-38-37-47-25-47C-13-47-4-40 0-28C4-40 13-47 25-47C37-47 49-38 49-20C49 8 10 30 0 48Z',
  D: 'M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z',
  S: 'M0-52C12-31 45-14 45 10C45 24 35 32 24 32C15 32 8 28 4 21C5 35 10 44 19 50H-19C-10 44-5 35-4 21C-8 28-15 32-24 32C-35 32-45 24-45 10C-45-14-12-31 0-52Z',
  C: 'M-5 4L-11-9A22 22 0 1 1 11-9L5 4L13-3A22 22 0 1 1 9 22L4 16C4 33 10 44 19 50H-19C-10 44-4 33-4 16L-9 22A22 22 0 1 1-13-3Z',
  crown: 'M-40 22L-50-26L-23-3L0-42L23-3L50-26L40 22ZM-40 29H40V42H-40Z',
  star: 'M0-50L13-16L50-15L21 8L31 44L0 23L-31 44L-21 8L-50-15L-13-16Z',
  sparkle: 'M0-50Q7-7 50 0Q7 7 0 50Q-7 7-50 0Q-7-7 0-50Z',
  bolt: 'M14-50L-34 10H-5L-14 50L34-12H5Z',
  cross: 'M-44-28L-28-44L0-16L28-44L44-28L16 0L44 28L28 44L0 16L-28 44L-44 28L-16 0Z',
  plus: 'M-12-44H12V-12H44V12H12V44H-12V12H-44V-12H-12Z',
  down: 'M-44-34H44L0 42Z',
  arrow: 'M-48-12H4V-38L50 0L4 38V12H-48Z',
  dot: 'M-36 0A36 36 0 1 1 36 0A36 36 0 1 1-36 0Z',
  flag: 'M-36-48H-22V-44L46-16L-22 12V48H-36Z',
  leaf: 'M0 50C-26 22-22-22 0-50C22-22 26 22 0 50Z',
} as const;

export type Sign = keyof typeof SIGNS;

/** Fills a sign `size` pixels across, centred on x and y and turned by `angle`. */
export function sign(pen: Pen, name: Sign, x: number, y: number, size: number, ink: string, angle = 0): void {
  moved(pen, x, y, () => {
    pen.rotate(angle);
    pen.scale(size / 100, size / 100);
    fill(pen, SIGNS[name], ink);
  });
}

export function fill(pen: Pen, path: Path2D | string, ink: Pen['fillStyle']): void {
  pen.fillStyle = ink;
  pen.fill(typeof path === 'string' ? new Path2D(path) : path);
}

export function stroke(
  pen: Pen,
  path: Path2D | string,
  ink: string,
  width: number,
  dash: number[] = [],
): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.setLineDash(dash);
  pen.stroke(typeof path === 'string' ? new Path2D(path) : path);
}

/** A rounded box, `inset` pixels smaller on every side. */
export function rounded(box: Partial<Box>, radius: number, inset = 0): Path2D {
  const { x = 0, y = 0, width = 0, height = 0 } = box;
  const path = new Path2D();
  path.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, Math.max(0, radius - inset));
  return path;
}

export function circle(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** Paints what is right of the origin, then its mirror image. */
export function mirrored(pen: Pen, paint: () => void): void {
  for (const side of [1, -1]) {
    pen.save();
    pen.scale(side, 1);
    paint();
    pen.restore();
  }
}
