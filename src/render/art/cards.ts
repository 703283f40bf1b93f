import { type Card, type Rank, rankOf, type Suit, suitOf } from '../../engine/index.ts';
import { type Art, type Box, moved, type Pen, type Size } from '../raster/drawing.ts';
import { edges, mix } from '../raster/palette.ts';
import { brushFor, type Court } from './figure.ts';
import { type DeckStyle, figureColours, INK } from './inks.ts';
import { rankName, write } from './lettering.ts';
import { fill, rounded, sign } from './shapes.ts';

/** One game's cards. */
export interface Pack extends Size {
  /** How much larger than the least legible size its ranks, pips and tags are drawn. */
  readonly zoom: number;
  readonly court: Court;
  /** The colour of the back. */
  readonly back: string;
}

/**
 * How much of a card shows. A top card is `whole`, or a `stub` cut short to save room. A covered one shows a
 * `strip` along its top or a `tab` down its left side, or is a `tail` that sticks out to the right.
 */
export type Cut =
  | { readonly shape: 'whole' }
  | { readonly shape: 'stub' | 'strip' | 'tab' | 'tail'; readonly showing: number };

export const WHOLE: Cut = { shape: 'whole' };
/** The least of a top card that holds its index and a tag. */
export const STUB_HEIGHT = 54;
/** As much of a covered card as shows its index with room to spare. */
export const STRIP_HEIGHT = 33;
export const zoomed = ({ zoom }: Pack, length: number): number => Math.round(length * zoom);
/** The same, for an index with the suit under the rank. */
export const tabOf = (pack: Pack): Size => ({ width: zoomed(pack, 33), height: zoomed(pack, 60) });
/** How far a tail reaches under the card that covers it. */
export const TUCK = 12;

export const CORNER = 6;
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
  2: column(0.1, 0.9),
  3: column(0, 1 / 2, 1),
  4: [...pair(0.1), ...pair(0.9)],
  5: [...CORNERS, ...column(1 / 2)],
  6: SIX,
  7: [...SIX, ...column(1 / 4)],
  8: [...SIX, ...column(1 / 4, 3 / 4)],
  9: [...EIGHT, ...column(1 / 2)],
  T: [...EIGHT, ...column(1 / 6, 5 / 6)],
};

const isUpright = ({ shape }: Cut): boolean => shape === 'tab' || shape === 'tail';

function rankHeightOf(pack: Pack, cut: Cut): number {
  const full = zoomed(pack, RANK_HEIGHT);
  if (cut.shape === 'whole' || cut.shape === 'stub') return full;
  return Math.min(full, cut.showing + (isUpright(cut) ? 7 : -3));
}

/** Where a face's rank and suit lie. Nothing may be drawn over it. */
export function indexBox(pack: Pack, cut: Cut): Box {
  const height = rankHeightOf(pack, cut);
  if (cut.shape === 'whole' || !isUpright(cut)) {
    const y = cut.shape === 'strip' ? Math.ceil((cut.showing - height) / 2) + Number(cut.showing > 30) : 5;
    return { x: 5, y, width: pack.width - 10, height };
  }
  const margin = cut.showing < 32 ? 1 : 2;
  const x = margin + (cut.shape === 'tail' ? TUCK : 1);
  return { x, y: 5, width: cut.showing - 2 * margin - 1, height: tabOf(pack).height - 8 };
}

export function sizeOf(pack: Pack, cut: Cut): Size {
  const { width, height } = pack;
  if (cut.shape === 'tail') return { width: TUCK + cut.showing, height: tabOf(pack).height };
  if (cut.shape === 'stub') return { width, height: cut.showing };
  return { width, height: cut.shape === 'strip' ? STUB_HEIGHT : height };
}

export function paintBlank(pen: Pen, size: Size, { paper, stark }: DeckStyle): void {
  fill(pen, rounded(size, CORNER), stark ? INK.line : mix(paper, INK.line, 2 / 3));
  fill(pen, rounded(size, CORNER, 1), paper);
}

function paintIndex(pen: Pen, card: Card, pack: Pack, { suits, stark }: DeckStyle, cut: Cut): void {
  const ink = suits[suitOf(card)];
  const cap = rankHeightOf(pack, cut);
  const { x, y, width } = indexBox(pack, cut);
  const name = rankName(rankOf(card));
  if (isUpright(cut)) {
    const font = name.length > 1 || width < cap - 1 ? 'label' : 'index';
    write(pen, name, x + width / 2, y + cap / 2, {
      font,
      cap,
      ink,
      within: width,
      keepsHeight: true,
      spacing: -2,
    });
    sign(
      pen,
      suitOf(card),
      x + width / 2,
      y + cap + zoomed(pack, 14),
      Math.min(zoomed(pack, 23), width + 1),
      ink,
    );
  } else {
    write(pen, name, x + 2, y + cap / 2, { font: 'index', cap, ink, align: 'left', spacing: -2 });
    sign(pen, suitOf(card), x + width - zoomed(pack, 15), y + cap / 2, stark ? cap - 1 : cap - 3, ink);
  }
}

function paintPips(pen: Pen, card: Card, pack: Pack, { suits, stark }: DeckStyle): void {
  const { width, height, zoom } = pack;
  const suit = suitOf(card);
  const field = { top: zoomed(pack, 50), height: height - zoomed(pack, 67) };
  const middle = field.top + field.height / 2;
  const pips = PIPS[rankOf(card)];
  if (stark) sign(pen, suit, width / 2, middle, 66 * zoom, suits[suit]);
  else if (!pips) moved(pen, width / 2, middle, () => paintAce(pen, suit, suits[suit], zoom));
  else {
    const size = field.height * (pips.length > 8 ? 0.28 : 0.34);
    for (const [across, down] of pips) {
      // On whole pixels every pip is the same bytes, which compress well.
      const x = Math.round(width / 2 + across * width * 0.24);
      const y = Math.round(field.top + down * field.height);
      sign(pen, suit, x, y, size, suits[suit], down > 0.5 ? Math.PI : 0);
    }
  }
}

function paintAce(pen: Pen, suit: Suit, ink: string, zoom: number): void {
  pen.scale(zoom, zoom);
  sign(pen, 'crown', 0, -32, 30, INK.gold);
  sign(pen, suit, 0, 12, 52, ink);
}

function paintCourt(pen: Pen, rank: keyof Court, robe: string, pack: Pack): void {
  const scale = (pack.height - 16) / 110;
  pen.save();
  pen.clip(rounded(pack, CORNER, 1));
  pen.translate(pack.width / 2, pack.height - 50 * scale);
  pen.scale(scale, scale);
  pack.court[rank](brushFor(pen), robe);
  pen.restore();
}

export function face(card: Card, pack: Pack, style: DeckStyle, cut: Cut = WHOLE): Art {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const ink = style.suits[suit];
  const size = sizeOf(pack, cut);
  const figure = cut.shape === 'whole' && (rank === 'J' || rank === 'Q' || rank === 'K') ? rank : undefined;
  return {
    key: `${card} ${Object.values(cut).join()} ${style.paper}`,
    ...size,
    colours: () => [
      ...edges(style.paper, INK.line, ink),
      ...(figure ? figureColours(style.robes[suit]) : []),
      ...(rank === 'A' ? edges(style.paper, INK.gold) : []),
    ],
    paint(pen) {
      paintBlank(pen, size, style);
      if (figure) paintCourt(pen, figure, style.robes[suit], pack);
      else if (cut.shape === 'whole') paintPips(pen, card, pack, style);
      else if (cut.shape === 'stub' && size.height > STUB_HEIGHT)
        sign(pen, suit, size.width / 2, size.height / 2 + 14, Math.min(52, size.height - 40), ink);
      paintIndex(pen, card, pack, style, cut);
    },
  };
}
