import { type Card, type Rank, rankOf, type Suit, suitOf } from '../../engine/index.ts';
import { type Art, type Box, moved, type Pen, type Size } from '../raster/drawing.ts';
import { mix } from '../raster/palette.ts';
import { brushFor, type Court } from './figure.ts';
import { type DeckStyle, INK } from './inks.ts';
import { rankName, write } from './lettering.ts';
import { circle, fill, rounded, sign, stroke } from './shapes.ts';

/** One game's cards. */
export interface Pack extends Size {
  /** The suit stands beside the rank for piles fanned down, and below it for piles fanned sideways. */
  readonly suitSign: 'beside' | 'below';
  readonly court: Court;
  /** The colour of the back. */
  readonly back: string;
}

/** A card cut down for a crowded pile. */
export interface Trim {
  readonly height: number;
  readonly rankHeight: number;
}

export const CORNER = 8;
/** Just over 9 px when a picture 990 px wide is shown at 340. */
export const RANK_HEIGHT = 27;

/** Pips as x from -1 to 1 and y from 0 to 1. */
const pair = (y: number): [number, number][] => [
  [-1, y],
  [1, y],
];
const CORNERS = [...pair(0), ...pair(1)];
const SIX = [...CORNERS, ...pair(1 / 2)];
const EIGHT = [...CORNERS, ...pair(1 / 3), ...pair(2 / 3)];
const column = (...heights: number[]): [number, number][] => heights.map((y) => [0, y]);
const PIPS: Partial<Record<Rank, [number, number][]>> = {
  2: column(0, 1),
  3: column(0, 1 / 2, 1),
  4: CORNERS,
  5: [...CORNERS, ...column(1 / 2)],
  6: SIX,
  7: [...SIX, ...column(1 / 4)],
  8: [...SIX, ...column(1 / 4, 3 / 4)],
  9: [...EIGHT, ...column(1 / 2)],
  T: [...EIGHT, ...column(1 / 6, 5 / 6)],
};

/** Where a face's rank and suit lie. Nothing may be drawn over it. */
export function indexBox(pack: Pack, trim?: Trim): Box {
  const rankHeight = trim?.rankHeight ?? RANK_HEIGHT;
  return pack.suitSign === 'beside'
    ? { x: 5, y: 4, width: pack.width - 10, height: rankHeight + 1 }
    : { x: 3, y: 6, width: 29, height: rankHeight + 28 };
}

export function paintBlank(pen: Pen, size: Size, { paper, stark }: DeckStyle): void {
  fill(pen, rounded(size, CORNER), stark ? INK.black : mix(paper, INK.line, 0.5));
  fill(pen, rounded(size, CORNER, stark ? 2 : 1), paper);
}

function paintIndex(pen: Pen, card: Card, pack: Pack, ink: string, trim?: Trim): void {
  const cap = trim?.rankHeight ?? RANK_HEIGHT;
  const { x, y, width } = indexBox(pack, trim);
  const name = rankName(rankOf(card));
  if (pack.suitSign === 'beside') {
    write(pen, name, x + 2, y + cap / 2, { font: 'index', cap, ink, align: 'left', spacing: -2 });
    sign(pen, suitOf(card), x + width - 15, y + cap / 2 + 0.5, cap, ink);
    return;
  }
  const font = name.length > 1 ? 'label' : 'index';
  write(pen, name, x + width / 2, y + cap / 2, { font, cap, ink, within: width - 1, spacing: -3 });
  sign(pen, suitOf(card), x + width / 2, y + cap + 16, 23, ink);
}

/** The box that the centres of the pips span. */
function pipField({ width, height, suitSign }: Pack): Box {
  return suitSign === 'beside'
    ? { x: width / 2 - 24, y: 52, width: 48, height: height - 70 }
    : { x: 47, y: 24, width: width - 67, height: height - 48 };
}

function paintPips(pen: Pen, card: Card, pack: Pack, { suits, stark }: DeckStyle): void {
  const suit = suitOf(card);
  const field = pipField(pack);
  const centre = { x: field.x + field.width / 2, y: field.y + field.height / 2 };
  const pips = PIPS[rankOf(card)];
  if (stark) return sign(pen, suit, centre.x, centre.y, 64, suits[suit]);
  if (!pips) return moved(pen, centre.x, centre.y, () => paintAce(pen, suit, suits[suit]));
  const size = (pips.length > 8 ? 20 : pips.length > 3 ? 23 : 26) + (pack.suitSign === 'below' ? 2 : 0);
  for (const [across, down] of pips) {
    // Whole pixels make every pip the same bytes, which compress to almost nothing.
    const x = Math.round(centre.x + (across * field.width) / 2);
    const y = Math.round(field.y + down * field.height);
    sign(pen, suit, x, y, size, suits[suit], down > 0.5 ? Math.PI : 0);
  }
}

function paintAce(pen: Pen, suit: Suit, ink: string): void {
  stroke(pen, circle(0, 4, 32), INK.gold, 2);
  sign(pen, 'crown', 0, -36, 20, INK.gold);
  sign(pen, suit, 0, 4, 42, ink);
}

function paintCourt(pen: Pen, rank: keyof Court, robe: string, pack: Pack): void {
  const beside = pack.suitSign === 'beside';
  const scale = beside ? 0.95 : 1.24;
  pen.save();
  pen.clip(rounded(pack, CORNER, 4));
  pen.translate(beside ? pack.width / 2 : 68, pack.height - 4 - (beside ? 47 : 58) * scale);
  pen.scale(scale, scale);
  pack.court[rank](brushFor(pen), robe);
  pen.restore();
}

export function face(card: Card, pack: Pack, style: DeckStyle, trim?: Trim): Art {
  const size = { width: pack.width, height: trim?.height ?? pack.height };
  return {
    key: trim ? `${card} ${trim.height} ${trim.rankHeight}` : card,
    ...size,
    paint(pen) {
      const rank = rankOf(card);
      const suit = suitOf(card);
      paintBlank(pen, size, style);
      if (trim) {
        if (trim.rankHeight === RANK_HEIGHT) sign(pen, suit, size.width / 2, 51, 26, style.suits[suit]);
      } else if (rank === 'J' || rank === 'Q' || rank === 'K') paintCourt(pen, rank, style.robes[suit], pack);
      else paintPips(pen, card, pack, style);
      paintIndex(pen, card, pack, style.suits[suit], trim);
    },
  };
}
