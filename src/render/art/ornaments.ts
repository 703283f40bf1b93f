import type { Art } from '../raster/drawing.ts';
import { edges } from '../raster/palette.ts';
import { INK } from './inks.ts';
import { type Lettering, write } from './lettering.ts';
import { fill, sign, stroke } from './shapes.ts';

export const CAPTION: Lettering = { font: 'label', cap: 17, ink: INK.paleGold };

/** A word, and an arrow after it. */
export function signpost(word: string): Art {
  return {
    key: `signpost ${word}`,
    width: 96,
    height: 28,
    paint(pen) {
      write(pen, word, 68, 15, { ...CAPTION, align: 'right', within: 66 });
      sign(pen, 'arrow', 84, 15, 21, INK.paleGold);
    },
  };
}

/** The name plate, which lights up to announce an ending. On a narrow one each word has a line. */
export function plate(text: string, lit?: string, room = 420): Art {
  const width = Math.min(room, lit ? 420 : 280);
  const isNarrow = width < 280;
  const lines = isNarrow ? text.split(/ (?=\S+$)/) : [text];
  const height = 8 + 36 * lines.length;
  // The larger capitals leave no room for an accent.
  const cap = lit && !/\p{M}/u.test(text.normalize('NFD')) ? 26 : 22;
  return {
    key: `plate ${text}`,
    width,
    height,
    colours: () => edges(INK.line, lit ?? INK.gold),
    paint(pen) {
      const [middle, foot] = [height / 2, height - 2];
      const outline = `M2 ${middle}Q16 ${middle - 4} 20 2H${width - 20}Q${width - 16} ${middle - 4} ${width - 2} ${middle}Q${width - 16} ${middle + 4} ${width - 20} ${foot}H20Q16 ${middle + 4} 2 ${middle}Z`;
      const ink = lit ? INK.line : INK.gold;
      fill(pen, outline, lit ?? INK.line);
      stroke(pen, outline, ink, 2);
      const [spacing, within] = isNarrow ? [1, width - 46] : [4, width - 64];
      lines.forEach((line, at) =>
        write(pen, line, width / 2, 22 + 36 * at, { font: 'title', cap, ink, spacing, within }),
      );
    },
  };
}
