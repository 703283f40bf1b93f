import { INK, shade } from './art/inks.ts';
import { plate } from './art/ornaments.ts';
import { fill, rounded, sign, stroke } from './art/shapes.ts';
import { type Art, moved, type Pen } from './raster/drawing.ts';
import type { Theme } from './theme.ts';

/** A backdrop that takes the table's place: its size and cloth, under a title. */
export function page(key: string, title: string, { layout, felt }: Theme, paint: (pen: Pen) => void): Art {
  const { width, height } = layout;
  return {
    key,
    width,
    height,
    paint(pen) {
      const name = plate(title);
      fill(pen, rounded(layout, 0), shade(felt, 0.25));
      fill(pen, rounded({ width, height: 26 }, 0), felt.dark);
      stroke(pen, `M0 27H${width}`, INK.gold, 2);
      for (let x = 15; x < width; x += 40) sign(pen, 'D', x, 13, 14, INK.gold);
      moved(pen, (width - name.width) / 2, 5, () => name.paint(pen));
      paint(pen);
    },
  };
}
