import type { Rank, Suit } from '../../engine/index.ts';
import { type Art, moved, type Size } from '../raster/drawing.ts';
import { edges } from '../raster/palette.ts';
import { CORNER, type Pack, paintBlank, zoomed } from './cards.ts';
import { type DeckStyle, INK } from './inks.ts';
import { rankName, write } from './lettering.ts';
import { circle, fill, rounded, sign, stroke } from './shapes.ts';

export function shadow({ width, height }: Size, ink: string): Art {
  return {
    key: `shadow ${height} ${ink}`,
    width,
    height,
    bleed: 4,
    colours: () => [ink],
    paint(pen) {
      fill(pen, rounded({ width, height, y: 3 }, CORNER), ink);
      // The card hides the rest, so there is no need to copy it.
      pen.clearRect(0, 0, width, height - CORNER);
    },
  };
}

/** The edges of cards squared up under the one that shows. */
export function squaredCards({ width, height }: Size, style: DeckStyle): Art {
  return {
    key: `squared ${height}`,
    width,
    height,
    bleed: 6,
    colours: () => edges(style.paper, INK.line),
    paint(pen) {
      for (const offset of [-6, -3]) moved(pen, offset, 0, () => paintBlank(pen, { width, height }, style));
      pen.clearRect(CORNER, 0, width, height);
    },
  };
}

export function back(pack: Pack, style: DeckStyle): Art {
  const { width, height } = pack;
  return {
    key: 'back',
    colours: () => edges(INK.gold, pack.back, style.paper),
    width,
    height,
    paint(pen) {
      paintBlank(pen, pack, style);
      fill(pen, rounded(pack, CORNER, 5), pack.back);
      moved(pen, width / 2, height / 2, () => {
        pen.clip(rounded({ x: -width / 2, y: -height / 2, width, height }, 0, 9));
        for (let row = -8; row <= 8; row++) {
          for (let x = row % 2 === 0 ? -64 : -56; x <= 64; x += 16)
            sign(pen, 'sparkle', x, row * 10, 13, INK.gold);
        }
      });
      stroke(pen, rounded(pack, 0, 9), INK.gold, 2);
      const radius = zoomed(pack, 29);
      fill(pen, circle(width / 2, height / 2, radius + 6), pack.back);
      fill(pen, circle(width / 2, height / 2, radius + 3), INK.gold);
      fill(pen, circle(width / 2, height / 2, radius), style.paper);
    },
  };
}

/** What an empty place takes: a rank, perhaps of one suit, or whatever a few words say. */
export type Takes =
  | { readonly rank: Rank; readonly suit: Suit }
  | { readonly rank: Rank; readonly only: string }
  | { readonly words: string };

export function emptyPlace(pack: Pack, takes: Takes, ground: string): Art {
  const { width, height } = pack;
  const ink = INK.gold;
  return {
    key: `place ${ground} ${Object.values(takes).join()}`,
    colours: () => edges(ground, ink),
    width,
    height,
    paint(pen) {
      fill(pen, rounded(pack, CORNER), ink);
      fill(pen, rounded(pack, CORNER, 1), ground);
      pen.translate(width / 2, height / 2);
      pen.scale(pack.zoom, pack.zoom);
      const small = { font: 'label', cap: 18, ink, within: width / pack.zoom - 14 } as const;
      if ('words' in takes) {
        takes.words
          .split('\n')
          .forEach((word, line, { length }) => write(pen, word, 0, 30 * (line - (length - 1) / 2), small));
        return;
      }
      write(pen, rankName(takes.rank), 0, -26, { font: 'index', cap: 34, ink });
      if ('suit' in takes) sign(pen, takes.suit, 0, 25, 44, ink);
      else write(pen, takes.only, 0, 20, small);
    },
  };
}

/** A pile's number. */
export function coin(text: string, size = 34): Art {
  const middle = size / 2;
  return {
    key: `coin ${text} ${size}`,
    colours: () => edges(INK.line, INK.gold),
    width: size,
    height: size,
    paint(pen) {
      fill(pen, circle(middle, middle, middle), INK.line);
      fill(pen, circle(middle, middle, middle - 1.5), INK.gold);
      write(pen, text, middle, middle, { font: 'index', cap: Math.round(size * 0.6), ink: INK.line });
    },
  };
}
