// The bot's avatar and banner, for the developer portal.
import { createCanvas } from '@napi-rs/canvas';
import type { Card, GameKind } from '../src/engine/index.ts';
import { CORNER, face } from '../src/render/art/cards.ts';
import { weave } from '../src/render/art/cloth.ts';
import { brushFor } from '../src/render/art/figure.ts';
import { DECK_STYLES, INK, shade } from '../src/render/art/inks.ts';
import { write } from '../src/render/art/lettering.ts';
import { brocade, gate } from '../src/render/art/palace.ts';
import { circle, fill, rounded, sign, stroke } from '../src/render/art/shapes.ts';
import { curtain, footlights, valance } from '../src/render/art/theatre.ts';
import { LAYOUTS } from '../src/render/index.ts';
import { moved, type Pen, type Size } from '../src/render/raster/drawing.ts';

const AVATAR: Size = { width: 1024, height: 1024 };
/** Twice the 680 × 240 that the portal asks for. */
const BANNER: Size = { width: 1360, height: 480 };

function painted({ width, height }: Size, paint: (pen: Pen) => void): Buffer {
  const canvas = createCanvas(width, height);
  paint(canvas.getContext('2d'));
  return canvas.toBuffer('image/png');
}

function scaled(pen: Pen, x: number, y: number, scale: number, paint: () => void): void {
  moved(pen, x, y, () => {
    pen.scale(scale, scale);
    paint();
  });
}

/** The czarina's head, large enough to know at 40 px once Discord has cut it to a circle. */
export const avatar = (): Buffer =>
  painted(AVATAR, (pen) => {
    const { felt, pack } = LAYOUTS.czarina;
    const middle = AVATAR.width / 2;
    weave(pen, { x: 0, y: 0, ...AVATAR }, felt, (x, y) => 1.25 - Math.hypot(x - middle, y - middle) / 700);
    scaled(pen, middle, 590, 9, () => pack.court.Q(brushFor(pen), INK.crimson));
    sign(pen, 'S', 140, middle, 130, INK.cream);
    sign(pen, 'H', AVATAR.width - 140, middle, 130, INK.cream);
    stroke(pen, circle(middle, middle, middle + 130), shade(felt, 0), 300);
    stroke(pen, circle(middle, middle, middle - 16), INK.gold, 32);
  });

/** Cards held from a point below the picture, the last on top. */
function fan(pen: Pen, kind: GameKind, x: number, cards: readonly Card[]): void {
  const pack = { ...LAYOUTS.czarina.pack, court: LAYOUTS[kind].pack.court };
  for (const [at, card] of cards.entries()) {
    scaled(pen, x, 880, 1.25, () => {
      pen.rotate(0.24 * (at - (cards.length - 1) / 2));
      pen.translate(-pack.width / 2, -540);
      fill(
        pen,
        rounded({ x: -3, y: 2, width: pack.width + 6, height: pack.height + 3 }, CORNER + 2),
        `${INK.black}50`,
      );
      face(card, pack, DECK_STYLES.classic).paint(pen);
    });
  }
}

/** Czarina's palace beside Zerline's stage. Discord lays the avatar over the lower left corner. */
export const banner = (): Buffer =>
  painted(BANNER, (pen) => {
    const { width, height } = BANNER;
    const half = width / 2;
    const [palace, theatre] = [LAYOUTS.czarina.felt, LAYOUTS.zerline.felt];
    weave(pen, { x: 0, y: 0, width: half, height }, palace, (x, y) => 0.75 - y / 700 - brocade(x, y) / 2);
    for (const x of [-122, 430]) scaled(pen, x, height + 24, 1.6, () => gate(pen, palace));
    const stage = { x: half, y: 0, width: half, height, bay: half / 5 };
    for (const paint of [curtain, footlights, valance]) paint(pen, stage, theatre);
    fill(pen, rounded({ x: half - 3, y: 0, width: 6, height }, 0), INK.gold);
    fan(pen, 'czarina', half / 2, ['JS', 'KD', 'QH']);
    fan(pen, 'zerline', half * 1.5, ['JD', 'KC', 'QS']);
    moved(pen, half, 112, () => {
      const plate = 'M-310 0L-270-56H270L310 0L270 56H-270Z';
      fill(pen, plate, INK.line);
      stroke(pen, plate, INK.gold, 6);
    });
    write(pen, 'PATIENCE', half, 112, { font: 'title', cap: 60, ink: INK.paleGold, spacing: 8 });
  });
