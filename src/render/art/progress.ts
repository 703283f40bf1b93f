import { RANKS } from '../../engine/index.ts';
import type { Art } from '../raster/drawing.ts';
import { edges, mix } from '../raster/palette.ts';
import { INK } from './inks.ts';
import { write } from './lettering.ts';
import { fill, rounded, sign } from './shapes.ts';

/** A foundation's count over a bar that fills. A full one turns gold and wears a crown. */
export function gauge(size: number, width: number): Art {
  const box = { width, height: 30 };
  const full = RANKS.length;
  return {
    key: `gauge ${size}`,
    ...box,
    colours: () => edges(INK.line, INK.gold),
    paint(pen) {
      if (size === full) {
        fill(pen, rounded(box, 6), INK.gold);
        sign(pen, 'crown', width / 2, 15, 26, INK.line);
        return;
      }
      fill(pen, rounded(box, 6), mix(INK.line, INK.gold, 1 / 3));
      pen.clip(rounded(box, 6, 1));
      fill(pen, rounded({ width, height: 23 }, 0), INK.line);
      fill(pen, rounded({ y: 23, width: Math.round((width * size) / full), height: 7 }, 0), INK.gold);
      write(pen, `${size}/${full}`, width / 2, 12, { font: 'label', cap: 17, ink: INK.gold });
    },
  };
}

/** The bar alone, a bead for each card, where there is no room for the count. */
export function beads(size: number, width: number): Art {
  const box = { width, height: 11 };
  const pitch = Math.floor(width / RANKS.length);
  const left = Math.ceil((width - pitch * RANKS.length) / 2) + 1;
  return {
    key: `beads ${size}`,
    ...box,
    colours: () => edges(INK.line, INK.gold),
    paint(pen) {
      fill(pen, rounded(box, 3), size === RANKS.length ? INK.gold : INK.line);
      RANKS.forEach((_, at) => {
        const bead = { x: left + at * pitch, y: 2, width: pitch - 2, height: 7 };
        fill(pen, rounded(bead, 0), at < size ? INK.gold : mix(INK.line, INK.gold, 1 / 3));
      });
    },
  };
}
