import type { Rank } from '../../engine/index.ts';
import { type Art, moved, type Pen } from '../raster/drawing.ts';
import { type Font, fontFor } from './fonts.ts';

export interface Lettering {
  readonly font: Font;
  /** The height of capitals and digits. */
  readonly cap: number;
  readonly ink: string;
  readonly align?: 'left' | 'center' | 'right';
  /** Longer text is squeezed to this width, and if that is not enough, made smaller too. */
  readonly within?: number;
  /** For a card's rank, however little of the card shows. */
  readonly keepsHeight?: boolean;
  readonly spacing?: number;
}

/** Letters that are squeezed further than this are hard to read. */
const NARROWEST = 0.66;

export const rankName = (rank: Rank): string => (rank === 'T' ? '10' : rank);

export function widthOf(pen: Pen, text: string, { font, cap, spacing = 0 }: Lettering): number {
  // Or the shapes of letters would follow the host's language.
  pen.lang = 'en';
  pen.font = fontFor(font, cap);
  pen.letterSpacing = `${spacing}px`;
  return pen.measureText(text).width - spacing;
}

/** Writes text whose capitals are centred on `y`. */
export function write(pen: Pen, wanted: string, x: number, y: number, lettering: Lettering): void {
  // French parts its thousands with a narrow space, which our fonts lack.
  const text = wanted.replaceAll('\u202F', '\u00A0');
  const { cap, ink, align = 'center', within = Infinity, keepsHeight } = lettering;
  moved(pen, x, 0, () => {
    const width = widthOf(pen, text, lettering);
    const across = Math.min(1, within / width);
    const down = keepsHeight ? 1 : Math.min(1, across / NARROWEST);
    pen.translate(0, Math.round(y + (cap * down) / 2));
    pen.scale(across, down);
    pen.fillStyle = ink;
    pen.fillText(text, { left: 0, center: -width / 2, right: -width }[align], 0);
  });
}

/** A line of text in a box `width` wide. */
export function caption(text: string, width: number, lettering: Lettering): Art {
  const { font, cap, ink, align = 'center' } = lettering;
  const height = 2 * Math.ceil(cap * 0.85);
  return {
    key: `caption ${text} ${width} ${font} ${cap} ${ink} ${align}`,
    width,
    height,
    paint(pen) {
      const x = { left: 1, center: width / 2, right: width - 1 }[align];
      write(pen, text, x, height / 2, { ...lettering, within: width - 2 });
    },
  };
}
