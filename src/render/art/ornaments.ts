import type { Art, Pen, Size } from '../raster/drawing.ts';
import { edges } from '../raster/palette.ts';
import { type Felt, INK } from './inks.ts';
import { type Lettering, write } from './lettering.ts';
import { fill, sign, stroke } from './shapes.ts';

export const CAPTION: Lettering = { font: 'label', cap: 17, ink: INK.paleGold };

/** A dark panel down the left side and along the foot, with a gilt edge. The table is what it leaves. */
export function surround(pen: Pen, { width, height }: Size, wing: number, foot: number, felt: Felt): void {
  const panel = (x: number, y: number): string => `M0 0H${x}V${y}H${width}V${height}H0Z`;
  fill(pen, panel(wing, foot), INK.bronze);
  fill(pen, panel(wing - 2, foot + 2), felt.dark);
}

/** A word and an arrow, on a lip that rises from the foot of the surround. */
export function signpost(word: string, { dark }: Felt): Art {
  const size = { width: 96, height: 27 };
  return {
    key: `signpost ${word} ${dark}`,
    ...size,
    colours: () => [...edges(dark, INK.paleGold), INK.bronze],
    paint(pen) {
      fill(pen, 'M2 0H86Q96 0 96 10V24H2Z', INK.bronze);
      fill(pen, 'M0 2H86Q94 2 94 10V27H0Z', dark);
      write(pen, word, 3, 15, { ...CAPTION, align: 'left', within: 58 });
      sign(pen, 'arrow', 76, 15, 21, INK.paleGold);
    },
  };
}

/** The name plate, which lights up to announce an ending. */
export function plate(text: string, lit?: string): Art {
  const width = lit ? 420 : 280;
  // The larger capitals leave no room for an accent.
  const cap = lit && !/\p{M}/u.test(text.normalize('NFD')) ? 26 : 22;
  return {
    key: `plate ${text}`,
    width,
    height: 44,
    colours: () => edges(INK.line, lit ?? INK.gold),
    paint(pen) {
      const outline = `M2 22Q16 18 20 2H${width - 20}Q${width - 16} 18 ${width - 2} 22Q${width - 16} 26 ${width - 20} 42H20Q16 26 2 22Z`;
      const ink = lit ? INK.line : INK.gold;
      fill(pen, outline, lit ?? INK.line);
      stroke(pen, outline, ink, 2);
      const lettering = { font: 'title', cap, ink, spacing: 4, within: width - 64 } as const;
      write(pen, text, width / 2, 22, lettering);
    },
  };
}
