import { RANKS } from '../../engine/index.ts';
import type { Art } from '../raster/drawing.ts';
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
    inks: [INK.line, INK.gold],
    paint(pen) {
      fill(pen, rounded(box, 0), size === full ? INK.gold : INK.line);
      if (size === full) return sign(pen, 'crown', width / 2, 15, 26, INK.line);
      write(pen, `${size}/${full}`, width / 2, 12, { font: 'label', cap: 17, ink: INK.gold });
      const pitch = Math.floor(width / full);
      const left = Math.ceil((width - full * pitch) / 2);
      for (let card = 0; card < full; card++) {
        const notch = { x: left + card * pitch, y: 23, width: pitch - 1, height: 5 };
        fill(pen, rounded(notch, 0), card < size ? INK.gold : `${INK.gold}50`);
      }
    },
  };
}
