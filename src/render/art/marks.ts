import type { Art, Size } from '../raster/drawing.ts';
import { edges } from '../raster/palette.ts';
import { CORNER, type Pack, zoomed } from './cards.ts';
import { INK } from './inks.ts';
import { widthOf, write } from './lettering.ts';
import { circle, fill, rounded, type Sign, sign, stroke } from './shapes.ts';

interface MarkStyle {
  readonly ink: string;
  readonly sign?: Sign;
  /** A dark tag stands out from the cards even in greyscale. It is for what the player is about to do. */
  readonly dark?: boolean;
  readonly line: 'solid' | 'double' | 'dashed' | 'dotted';
}

/** Most urgent first. Sign, words and line tell them apart without their colours. */
export const MARK_STYLES = {
  selected: { ink: INK.sky, sign: 'dot', line: 'solid', dark: true },
  destination: { ink: INK.sky, sign: 'down', line: 'dashed' },
  hint: { ink: INK.lime, sign: 'star', line: 'solid', dark: true },
  played: { ink: INK.coral, sign: 'cross', line: 'dashed' },
  goal: { ink: INK.rose, sign: 'flag', line: 'double', dark: true },
  moved: { ink: INK.gold, line: 'solid' },
  automatic: { ink: INK.paleGold, sign: 'bolt', line: 'double' },
  refill: { ink: INK.white, sign: 'plus', line: 'dotted' },
} as const satisfies Record<string, MarkStyle>;

export type MarkKind = keyof typeof MARK_STYLES;

/** How far a frame reaches outside its card. Layouts keep this much clear round a top card. */
export const FRAME = 6;
export const tagHeight = (pack: Pack): number => zoomed(pack, 28);

export function frame(kind: MarkKind, { width, height }: Size): Art {
  const { ink, line }: MarkStyle = MARK_STYLES[kind];
  return {
    key: `frame ${kind} ${height}`,
    width,
    height,
    bleed: FRAME,
    colours: () => edges(INK.line, ink),
    paint(pen) {
      const path = rounded({ width, height }, CORNER, -2);
      stroke(pen, path, INK.line, 8);
      pen.lineCap = line === 'dotted' ? 'round' : 'butt';
      stroke(pen, path, ink, 6, line === 'dashed' ? [14, 8] : line === 'dotted' ? [0, 10] : []);
      if (line === 'double') stroke(pen, path, INK.line, 2);
    },
  };
}

/** A mark's sign alone, for a covered card, which has no room for a tag. */
export function badge(kind: 'goal', size: number): Art {
  const { ink, sign: name } = MARK_STYLES[kind];
  return {
    key: `badge ${kind} ${size}`,
    width: size,
    height: size,
    colours: () => edges(INK.line, ink),
    paint(pen) {
      const middle = size / 2;
      fill(pen, circle(middle, middle, middle), ink);
      fill(pen, circle(middle, middle, middle - 2), INK.line);
      sign(pen, name, middle + 1, middle, size * 0.6, ink);
    },
  };
}

export function tag(kind: MarkKind, words: string, pack: Pack): Art {
  const { ink, sign: name, dark }: MarkStyle = MARK_STYLES[kind];
  const [ground, writing] = dark ? [INK.line, ink] : [ink, INK.line];
  const size = { width: pack.width + 2 * FRAME, height: tagHeight(pack) };
  return {
    key: `tag ${kind} ${words}`,
    ...size,
    colours: () => edges(INK.line, ink),
    paint(pen) {
      fill(pen, rounded(size, 9), writing);
      fill(pen, rounded(size, 9, dark ? 2 : 1), ground);
      const indent = name ? zoomed(pack, 20) : 0;
      const within = size.width - indent - 10;
      const lettering = {
        font: 'label',
        cap: zoomed(pack, 17),
        ink: writing,
        align: 'left',
        within,
      } as const;
      const left = Math.round((size.width - indent - Math.min(within, widthOf(pen, words, lettering))) / 2);
      if (name) sign(pen, name, left + zoomed(pack, 8), size.height / 2, zoomed(pack, 16), writing);
      write(pen, words, left + indent, size.height / 2 - 1, lettering);
    },
  };
}
