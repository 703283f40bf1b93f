import type { Rank, Suit } from '../../engine/index.ts';
import { type Art, moved, type Size } from '../raster/drawing.ts';
import { edges } from '../raster/palette.ts';
import { CORNER, type Pack, paintBlank } from './cards.ts';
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
          for (let x = row % 2 === 0 ? -48 : -56; x <= 56; x += 16)
            sign(pen, 'sparkle', x, row * 10, 13, INK.gold);
        }
      });
      stroke(pen, rounded(pack, 0, 9), INK.gold, 2);
      fill(pen, circle(width / 2, height / 2, 35), pack.back);
      fill(pen, circle(width / 2, height / 2, 32), INK.gold);
      fill(pen, circle(width / 2, height / 2, 29), style.paper);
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
      if ('words' in takes) {
        takes.words.split('\n').forEach((word, line, { length }) => {
          const y = height / 2 + 30 * (line - (length - 1) / 2);
          write(pen, word, width / 2, y, { font: 'label', cap: 18, ink, within: width - 14 });
        });
        return;
      }
      write(pen, rankName(takes.rank), width / 2, height / 2 - 26, { font: 'index', cap: 34, ink });
      if ('suit' in takes) sign(pen, takes.suit, width / 2, height / 2 + 25, 44, ink);
      else
        write(pen, takes.only, width / 2, height / 2 + 20, {
          font: 'label',
          cap: 18,
          ink,
          within: width - 14,
        });
    },
  };
}

/** A pile's number. */
export function coin(text: string): Art {
  return {
    key: `coin ${text}`,
    colours: () => edges(INK.line, INK.gold),
    width: 34,
    height: 34,
    paint(pen) {
      fill(pen, circle(17, 17, 17), INK.line);
      fill(pen, circle(17, 17, 15.5), INK.gold);
      write(pen, text, 17, 17, { font: 'index', cap: 20, ink: INK.line });
    },
  };
}
