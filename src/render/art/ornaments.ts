import type { Art, Pen } from '../raster/drawing.ts';
import { edges } from '../raster/palette.ts';
import { type Felt, INK } from './inks.ts';
import { type Lettering, write } from './lettering.ts';
import { fill, stroke } from './shapes.ts';

export const CAPTION: Lettering = { font: 'label', cap: 17, ink: INK.paleGold };

/** A dark panel down the left side, with a gilt edge. */
export function wing(pen: Pen, width: number, height: number, felt: Felt): void {
  fill(pen, `M0 0H${width}V${height}H0Z`, felt.dark);
  fill(pen, `M${width - 2} 0h2V${height}h-2Z`, INK.bronze);
}

export function plate(text: string, over: boolean): Art {
  const width = over ? 420 : 280;
  return {
    key: `plate ${text}`,
    width,
    height: 44,
    colours: () => edges(INK.line, over ? INK.cream : INK.gold),
    paint(pen) {
      const outline = `M2 22Q16 18 20 2H${width - 20}Q${width - 16} 18 ${width - 2} 22Q${width - 16} 26 ${width - 20} 42H20Q16 26 2 22Z`;
      fill(pen, outline, over ? INK.cream : INK.line);
      stroke(pen, outline, over ? INK.line : INK.gold, 2);
      const ink = over ? INK.line : INK.gold;
      write(pen, text.toUpperCase(), width / 2, 22, { font: 'title', cap: over ? 26 : 22, ink, spacing: 4 });
    },
  };
}
