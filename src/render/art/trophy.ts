import type { Card } from '../../engine/index.ts';
import { type Art, moved, type Pen } from '../raster/drawing.ts';
import { face, type Pack } from './cards.ts';
import { type DeckStyle, INK } from './inks.ts';
import { write } from './lettering.ts';
import { fill, mirrored, sign, stroke } from './shapes.ts';

const SIZE = { width: 560, height: 470 };
const BOW: readonly (readonly [Card, number])[] = [
  ['JS', -1],
  ['KC', 1],
  ['QH', 0],
];

function paintLaurel(pen: Pen): void {
  for (let leaf = 0; leaf < 9; leaf++) {
    const angle = 0.95 - leaf * 0.2;
    const [x, y] = [205 * Math.cos(angle), 175 * Math.sin(angle) - 20];
    sign(pen, 'leaf', x + 13 * Math.cos(angle), y + 13 * Math.sin(angle), 44, INK.gold, angle + 0.6);
    sign(pen, 'leaf', x - 11 * Math.cos(angle), y - 11 * Math.sin(angle), 40, INK.paleGold, angle - 0.6);
  }
}

function paintRibbon(pen: Pen, word: string, colour: string): void {
  mirrored(pen, () => {
    const tail = 'M150-18H232L212 14L232 46H150Z';
    fill(pen, tail, colour);
    stroke(pen, tail, INK.gold, 3);
  });
  const band = 'M-180-36H180V32H-180Z';
  fill(pen, band, colour);
  stroke(pen, band, INK.gold, 4);
  write(pen, word.toUpperCase(), 0, -2, { font: 'title', cap: 40, ink: INK.paleGold, spacing: 5 });
}

/** The court takes a bow inside a laurel wreath. */
export function trophy(word: string, pack: Pack, style: DeckStyle): Art {
  return {
    key: 'trophy',
    ...SIZE,
    paint(pen) {
      pen.translate(SIZE.width / 2, SIZE.height / 2);
      mirrored(pen, () => paintLaurel(pen));
      sign(pen, 'crown', 0, -178, 76, INK.gold);
      const scale = 210 / pack.height;
      for (const [card, side] of BOW) {
        moved(pen, side * 88, -20 + Math.abs(side) * 16, () => {
          pen.rotate(side * 0.24);
          pen.scale(scale, scale);
          pen.translate(-pack.width / 2, -pack.height / 2);
          face(card, pack, style).paint(pen);
        });
      }
      moved(pen, 0, 128, () => paintRibbon(pen, word, pack.back));
    },
  };
}
