import { Path2D } from '@napi-rs/canvas';
import type { Pen } from '../raster/drawing.ts';
import { INK } from './inks.ts';
import { circle, fill, mirrored, stroke } from './shapes.ts';

/**
 * Paints a bust in a robe of the given colour. The face is centred on the origin, headgear reaches up to
 * y = -58, and the shoulders span x = -50 to 50 and are cut off by the card below y = 50.
 */
export type Figure = (brush: Brush, robe: string) => void;

export type Court = Readonly<Record<'J' | 'Q' | 'K', Figure>>;

/** The few strokes that figures are made of, on SVG path data. */
interface Brush {
  /** An outlined shape. */
  readonly shape: (ink: string, path: string) => void;
  /** An outlined shape from its right half, which starts and ends on the centre line. */
  readonly symmetric: (ink: string, half: string) => void;
  /** A shape with no outline. */
  readonly patch: (ink: string, path: string) => void;
  readonly line: (ink: string, width: number, path: string) => void;
  /** Outlined beads at pairs of x and y; `dots` have no outline. */
  readonly beads: (ink: string, radius: number, ...points: (readonly [number, number])[]) => void;
  readonly dots: Brush['beads'];
  /** Paints on the right, then the same on the left. */
  readonly twice: (paint: () => void) => void;
}

const OUTLINE = 1.1;

export function brushFor(pen: Pen): Brush {
  pen.lineCap = 'round';
  const shape = (ink: string, path: Path2D | string): void => {
    fill(pen, path, ink);
    stroke(pen, path, INK.line, OUTLINE);
  };
  return {
    shape,
    symmetric(ink, half) {
      const whole = new Path2D(half);
      whole.addPath(new Path2D(half), { a: -1, b: 0, c: 0, d: 1, e: 0, f: 0 });
      shape(ink, whole);
    },
    patch: (ink, path) => fill(pen, path, ink),
    line: (ink, width, path) => stroke(pen, path, ink, width),
    beads(ink, radius, ...points) {
      for (const [x, y] of points) fill(pen, circle(x, y, radius + 0.8), INK.line);
      for (const [x, y] of points) fill(pen, circle(x, y, radius), ink);
    },
    dots(ink, radius, ...points) {
      for (const [x, y] of points) fill(pen, circle(x, y, radius), ink);
    },
    twice: (paint) => mirrored(pen, paint),
  };
}

/** `count` points along an ellipse centred on (0, y), between two angles in degrees from straight up. */
export function along(
  y: number,
  [across, up]: readonly [number, number],
  [from, to]: readonly [number, number],
  count: number,
): [number, number][] {
  return Array.from({ length: count }, (_, at) => {
    const angle = ((from + ((to - from) * at) / (count - 1)) * Math.PI) / 180;
    return [across * Math.sin(angle), y - up * Math.cos(angle)];
  });
}

export function neck({ symmetric }: Brush): void {
  symmetric(INK.skin, 'M0 8H6V21Q8 26 24 29L22 46H0');
}

export function ladysFace({ symmetric, twice, line, dots, patch }: Brush): void {
  symmetric(INK.skin, 'M0-16C9-16 13.5-9 13.5 0C13.5 10 6 18.5 0 18.5');
  twice(() => {
    dots(INK.blush, 2.8, [8, 7]);
    line(INK.hair, 1, 'M3-4.5Q7-7 10.5-4.3');
    patch(INK.white, 'M2.8 .8Q6-2.8 10 0Q6.5 3 2.8 .8');
    dots(INK.line, 1.7, [6.2, 0.2]);
    line(INK.line, 1.1, 'M2.8 .6Q6-2.8 10-.2L11.2-1.2');
    patch(INK.crimson, 'M0 11.2Q1.5 9.8 4.4 11.6Q2.5 14.6 0 14.4Z');
  });
  line(INK.hair, 0.8, 'M-1.5 7.2Q0 8.2 1.5 7.2');
}

export function gentlemansFace({ symmetric, twice, line, dots, patch, beads }: Brush, brows: string): void {
  twice(() => beads(INK.skin, 2.6, [14, 2]));
  symmetric(INK.skin, 'M0-16C10-16 14-10 14 0C14 11 8 19.5 0 19.5');
  twice(() => {
    dots(INK.blush, 2.4, [9, 6.5]);
    line(brows, 1.8, 'M3-4Q7-6.2 11-4.2');
    patch(INK.white, 'M3 .6Q6.2-2.4 10 .4Q6.5 2.8 3 .6');
    dots(INK.line, 1.6, [6.3, 0.3]);
    line(INK.line, 1, 'M3 .4Q6.2-2.4 10 .3');
  });
  line(INK.hair, 0.9, 'M1.2 0L2.6 6.4Q0 8.2-2.2 6.6');
  line(INK.crimson, 1.3, 'M-3 13Q0 14.5 3 13');
}

/** The black tails sewn onto ermine. */
export function ermineTails({ patch }: Brush, ...points: (readonly [number, number])[]): void {
  for (const [x, y] of points) patch(INK.line, `M${x} ${y - 3}q2.8 4.5 0 6q-2.8-1.5 0-6Z`);
}
