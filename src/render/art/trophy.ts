import type { Suit } from '../../engine/index.ts';
import { type Art, moved, type Pen } from '../raster/drawing.ts';
import type { Pack } from './cards.ts';
import { brushFor, type Court } from './figure.ts';
import { type DeckStyle, INK } from './inks.ts';
import { write } from './lettering.ts';
import { fill, mirrored, rounded, sign, stroke } from './shapes.ts';

const SIZE = { width: 600, height: 400 };
/** So that it fits between the foundations. */
const SCALE = 0.92;
/** The top of the ribbon, which the figures stand behind. */
const RIBBON = 320;

const CAST: readonly { rank: keyof Court; suit: Suit; x: number; scale: number }[] = [
  { rank: 'J', suit: 'S', x: -140, scale: 1.6 },
  { rank: 'K', suit: 'C', x: 140, scale: 1.6 },
  { rank: 'Q', suit: 'H', x: 0, scale: 2.3 },
];

/** Each as x, y and size, on the right of the figures. */
const SPARKLES = [
  [64, 44, 30],
  [104, 92, 18],
  [112, 20, 14],
  [176, 120, 26],
  [204, 156, 14],
] as const;

function paintLaurel(pen: Pen): void {
  for (let leaf = 0; leaf < 6; leaf++) {
    const angle = 0.6 - leaf * 0.2;
    moved(pen, 110 + 150 * Math.cos(angle), 232 + 150 * Math.sin(angle), () => {
      pen.rotate(angle);
      sign(pen, 'leaf', 13, 0, 44, INK.gold, 0.6);
      sign(pen, 'leaf', -11, 0, 40, INK.paleGold, -0.6);
    });
  }
}

function paintRibbon(pen: Pen, word: string, colour: string): void {
  const cloth = (path: string): void => {
    fill(pen, path, colour);
    stroke(pen, path, INK.gold, 4);
  };
  mirrored(pen, () => cloth('M200 12H292L270 43L292 74H200Z'));
  cloth('M-226 0H226V64H-226Z');
  write(pen, word, 0, 32, { font: 'title', cap: 40, ink: INK.paleGold, spacing: 10, within: 420 });
}

/** The court takes a bow between laurels, over a ribbon with one word on it. */
export function trophy(word: string, { court, back }: Pack, { robes }: DeckStyle): Art {
  return {
    key: `trophy ${word}`,
    ...SIZE,
    paint(pen) {
      pen.translate(SIZE.width / 2, 0);
      pen.scale(SCALE, SCALE);
      mirrored(pen, () => {
        paintLaurel(pen);
        for (const [x, y, size] of SPARKLES) sign(pen, 'sparkle', x, y, size, INK.paleGold);
      });
      for (const { rank, suit, x, scale } of CAST) {
        moved(pen, x, RIBBON, () => {
          pen.clip(rounded({ x: -SIZE.width / 2, y: -RIBBON, width: SIZE.width, height: RIBBON }, 0));
          pen.scale(scale, scale);
          pen.translate(0, -56);
          court[rank](brushFor(pen), robes[suit]);
        });
      }
      moved(pen, 0, RIBBON, () => paintRibbon(pen, word, back));
    },
  };
}
