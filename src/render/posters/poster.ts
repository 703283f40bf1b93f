import { weave } from '../art/cloth.ts';
import { coloursFor, DECK_STYLES, type Felt, INK, sceneryColours } from '../art/inks.ts';
import { type Lettering, write } from '../art/lettering.ts';
import { plate } from '../art/ornaments.ts';
import { brocade } from '../art/palace.ts';
import { rounded, sign, stroke } from '../art/shapes.ts';
import { inCapitals, type Labels } from '../labels.ts';
import { type Art, centred, type Drawing, type Stamp } from '../raster/drawing.ts';
import { edges } from '../raster/palette.ts';
import { Printer } from '../raster/printer.ts';

// What the pictures that are posted for a whole channel have in common. None of them holds a name.

export const WIDTH = 990;

/** The cloth of whatever belongs to no one game. */
export const NIGHT: Felt = { dark: '#0a1230', light: '#2a4288' };

let printer: Printer | undefined;

export function printOnNight(drawing: Drawing): Buffer {
  printer ??= new Printer([...coloursFor(NIGHT, DECK_STYLES.classic), ...edges(INK.sapphire, INK.cream)]);
  return printer.print(drawing);
}

const RIM = 30;

/** It holds no words, so every language shares it. */
const cloth = (felt: Felt, height: number): Art => ({
  key: `poster ${height}`,
  width: WIDTH,
  height,
  colours: () => sceneryColours(felt),
  paint(pen) {
    const box = { x: 0, y: 0, width: WIDTH, height };
    // The light changes from row to row and never along one, which keeps the file small.
    weave(pen, box, felt, (x, y) => 0.05 * Math.round(14 - (8 * y) / height) - brocade(x, y) / 2);
    const frame = { x: 12, y: RIM, width: WIDTH - 24, height: height - RIM - 12 };
    stroke(pen, rounded(frame, 14), INK.gold, 4);
    for (const x of [frame.x + 22, frame.x + frame.width - 22]) sign(pen, 'D', x, RIM + 24, 22, INK.gold);
  },
});

/** A gilt frame on a cloth, with its title on a plate. */
export function drawPoster(
  { title, felt, height }: { title: string; felt: Felt; height: number },
  stamps: readonly Stamp[],
  labels: Labels,
): Drawing {
  const name = plate(inCapitals(title, labels), INK.gold);
  return { backdrop: cloth(felt, height), stamps: [centred(name, WIDTH / 2, RIM), ...stamps] };
}

/** A line that is centred on a point, and too particular to be worth keeping. */
export function line(text: string, x: number, y: number, width: number, lettering: Lettering): Stamp {
  const height = 2 * Math.ceil(lettering.cap * 0.85);
  const from = { left: 1, center: width / 2, right: width - 1 }[lettering.align ?? 'center'];
  const paint: Art['paint'] = (pen) =>
    write(pen, text, from, height / 2, { ...lettering, within: width - 2 });
  return centred({ key: `line ${text}`, isFleeting: true, width, height, paint }, x, y);
}
