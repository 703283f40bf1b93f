import type { Art } from '../raster/drawing.ts';
import { INK } from './inks.ts';
import { write } from './lettering.ts';
import { circle, fill, rounded, sign } from './shapes.ts';

/** A foundation's progress as a ring of pearls round it, one for each card. */
export function necklace(size: number, full: number): Art {
  const [width, height] = [236, 224];
  return {
    key: `necklace ${size}`,
    width,
    height,
    paint(pen) {
      for (let pearl = 0; pearl < full; pearl++) {
        const angle = ((pearl - (full - 1) / 2) * 2 * Math.PI) / (full + 2);
        const x = Math.round(width / 2 + 104 * Math.sin(angle));
        const y = Math.round(height / 2 - 99 * Math.cos(angle));
        if (pearl >= size) {
          fill(pen, circle(x, y, 3), INK.bronze);
          continue;
        }
        fill(pen, circle(x, y, 9), INK.gold);
        fill(pen, circle(x, y, 7), INK.cream);
      }
      if (size === full) sign(pen, 'crown', width / 2, height - 17, 28, INK.gold);
      else
        write(pen, `${size}/${full}`, width / 2, height - 17, { font: 'label', cap: 18, ink: INK.paleGold });
    },
  };
}

/** A foundation's progress as a bar that fills, with the count on it. */
export function gauge(size: number, full: number, width: number): Art {
  const box = { width, height: 24 };
  return {
    key: `gauge ${size}`,
    ...box,
    paint(pen) {
      const count = (ink: string): void =>
        size === full
          ? sign(pen, 'crown', width / 2, 12, 21, ink)
          : write(pen, `${size}/${full}`, width / 2, 12, { font: 'label', cap: 16, ink });
      fill(pen, rounded(box, 5), INK.bronze);
      fill(pen, rounded(box, 5, 1), INK.line);
      count(INK.paleGold);
      pen.clip(rounded({ ...box, width: Math.round((width * size) / full) }, 0));
      fill(pen, rounded(box, 5), INK.gold);
      count(INK.line);
    },
  };
}
