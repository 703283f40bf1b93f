import type { Art, Pen, Point, Size } from '../raster/drawing.ts';
import { type Felt, INK, shade } from './inks.ts';
import { type Lettering, write } from './lettering.ts';
import { fill, sign, stroke } from './shapes.ts';

export const CAPTION: Lettering = { font: 'label', cap: 17, ink: INK.paleGold };

/** Cloth that is brightest under a lamp and falls into shadow. */
export function lamplight(pen: Pen, { width, height }: Size, { x, y }: Point, felt: Felt): void {
  const light = pen.createRadialGradient(x, y, 60, x, y, 620);
  light.addColorStop(0, felt.light);
  light.addColorStop(1, shade(felt, 0.15));
  pen.fillStyle = light;
  pen.fillRect(0, 0, width, height);
}

/** A darker panel down the left side. */
export function wing(pen: Pen, width: number, height: number, felt: Felt): void {
  fill(pen, `M0 0H${width}V${height}H0Z`, felt.dark);
  stroke(pen, `M${width - 1} 0V${height}`, INK.bronze, 2);
}

export function frieze(pen: Pen, width: number, felt: Felt): void {
  fill(pen, `M0 0H${width}V42H0Z`, felt.dark);
  stroke(pen, `M0 41H${width}`, INK.gold, 2);
  for (let x = 15; x < width; x += 30) sign(pen, 'sparkle', x, 20, 20, INK.bronze);
}

export function plate(text: string, over: boolean): Art {
  const width = over ? 420 : 280;
  return {
    key: `plate ${text}`,
    width,
    height: 44,
    paint(pen) {
      const outline = `M2 22Q16 18 20 2H${width - 20}Q${width - 16} 18 ${width - 2} 22Q${width - 16} 26 ${width - 20} 42H20Q16 26 2 22Z`;
      fill(pen, outline, over ? INK.cream : INK.line);
      stroke(pen, outline, over ? INK.line : INK.gold, 2);
      const ink = over ? INK.line : INK.gold;
      write(pen, text.toUpperCase(), width / 2, 22, { font: 'title', cap: over ? 26 : 22, ink, spacing: 4 });
    },
  };
}
