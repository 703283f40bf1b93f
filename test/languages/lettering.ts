import { createCanvas } from '@napi-rs/canvas';
import type { Art, Drawing } from '../../src/render/raster/drawing.ts';

/** One line of text as it was painted, in its art's own pixels. */
export interface Line {
  readonly text: string;
  readonly font: string;
  /** Its width, as a share of the width that it wanted. */
  readonly squeeze: number;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

const pen = createCanvas(1, 1).getContext('2d');

export function linesOf(art: Art): Line[] {
  const lines: Line[] = [];
  pen.reset();
  pen.fillText = (text, x, y) => {
    const { a, d, e, f } = pen.getTransform();
    const box = pen.measureText(text);
    lines.push({
      text,
      font: pen.font,
      squeeze: a,
      left: e + a * x,
      right: e + a * (x + box.actualBoundingBoxRight),
      top: f + d * (y - box.actualBoundingBoxAscent),
      bottom: f + d * (y + box.actualBoundingBoxDescent),
    });
  };
  art.paint(pen);
  return lines;
}

/** Each piece of art once. Cards and tables have no words, and take long to paint. */
export function artIn(drawings: readonly Drawing[]): Art[] {
  const all = drawings.flatMap(({ backdrop, stamps }) => [backdrop, ...stamps.map(({ art }) => art)]);
  const worded = all.filter(({ key }) => !/^([\dTJQKA][CDHS]|table) /.test(key));
  return [...new Map(worded.map((art) => [art.isFleeting ? art : `${art.key} ${art.width}`, art])).values()];
}

const overlap = (a: Line, b: Line) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Lines that leave their art, or run into another. */
export function cutLines(art: Art): string[] {
  const lines = linesOf(art);
  const isOutside = ({ left, right, top, bottom }: Line) =>
    Math.round(Math.min(left, top, art.width - right, art.height - bottom)) < 0;
  return lines
    .filter((line) => isOutside(line) || lines.some((other) => other !== line && overlap(line, other)))
    .map(({ text }) => text);
}
