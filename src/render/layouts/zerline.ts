// Eight piles in two tiers of four on a stage. The wings hold the foundations, over the stock and waste on the
// left and the reserve on the right.
import { RULES, type View } from '../../engine/index.ts';
import { type Cut, type Pack, STRIP_HEIGHT, STUB_HEIGHT, WHOLE } from '../art/cards.ts';
import { type Felt, INK } from '../art/inks.ts';
import { caption } from '../art/lettering.ts';
import { FRAME } from '../art/marks.ts';
import { OPERA_COURT } from '../art/opera-court.ts';
import { CAPTION, signpost } from '../art/ornaments.ts';
import { coin } from '../art/places.ts';
import { beads } from '../art/progress.ts';
import { fill, rounded, stroke } from '../art/shapes.ts';
import { curtain, footlights, valance } from '../art/theatre.ts';
import type { Labels } from '../labels.ts';
import { centred, type Pen, type Point, type Stamp } from '../raster/drawing.ts';
import { fanDown, type Layout, SIZE, type Slot } from './layout.ts';

const PACK: Pack = { width: 96, height: 132, zoom: 1, court: OPERA_COURT, back: INK.sapphire };

const WING = 212;
const ACROSS = 4;
const STAGE = { x: WING, y: 0, width: SIZE.width - 2 * WING, height: 680, bay: 140 };
const RIGHT_WING = STAGE.x + STAGE.width;
const TIERS = { top: 8, second: 346, bottom: STAGE.height - 2 };
/** Between the two piles of a column: as a rule, and when they are short of room. */
const GAP = { usual: 28, least: 10 };

const STOCK = { x: 10, y: SIZE.height - FRAME - PACK.height };
const WASTE = { ...STOCK, x: 113 };
const RESERVE = { x: RIGHT_WING + (WING - PACK.width) / 2, y: 430 };

/** A suit's two foundations lie side by side. */
const foundation = (index: number): Point => ({
  x: (index < 4 ? 0 : RIGHT_WING) + 6 + 104 * (index % 2),
  y: 54 + 162 * (Math.floor(index / 2) % 2),
});

/**
 * The two piles of a column share its height. A long one first moves the lower pile, then both top cards are cut
 * short, and past twenty cards in all the covered ones shrink their indices.
 */
function spreadPile({ tableau }: View, pile: number): Slot[] {
  const column = pile % ACROSS;
  const [upper = 0, lower = 0] = [column, column + ACROSS].map((each) => tableau[each]?.length ?? 0);
  const fans = [upper, lower].filter((count) => count > 1);
  const strips = fans.reduce((sum, count) => sum + count - 1, 0);
  const room = TIERS.bottom - TIERS.top - fans.length * FRAME - (2 - fans.length) * PACK.height;
  const pitch = Math.min(STRIP_HEIGHT, Math.floor((room - GAP.least - fans.length * STUB_HEIGHT) / strips));
  // In steps, so that few pictures of a card are kept.
  const spare = 13 * Math.floor(((room - GAP.usual - strips * pitch) / fans.length - STUB_HEIGHT) / 13);
  const showing = Math.min(PACK.height, STUB_HEIGHT + Math.max(0, spare));
  const top: Cut = showing < PACK.height ? { shape: 'stub', showing } : WHOLE;
  const heightOf = (count: number): number =>
    count > 1 ? (count - 1) * pitch + FRAME + showing : PACK.height;

  const second = Math.min(
    Math.max(TIERS.second, TIERS.top + heightOf(upper) + GAP.usual),
    TIERS.bottom - heightOf(lower),
  );
  const [y, count] = pile < ACROSS ? [TIERS.top, upper] : [second, lower];
  const origin = { x: STAGE.x + 42 + column * STAGE.bay, y };
  return count > 1 ? fanDown(origin, count, pitch, top) : fanDown(origin, 1);
}

/** It overlaps its own pile, so that it is not taken for the next one's. */
function number(view: View, pile: number): Stamp[] {
  const [first] = spreadPile(view, pile);
  return first ? [centred(coin(`${pile + 1}`), first.x - 13, first.y + 18)] : [];
}

function captions({ kind, foundations, reserve, waste }: View, labels: Labels['picture']['table']): Stamp[] {
  const held = labels.reserve({ count: reserve.length, ...RULES[kind].reserve });
  const drawn = caption(labels.waste({ count: waste.length }), 150, { ...CAPTION, align: 'right' });
  const hasRibbon = waste.length > 1;
  return [
    ...foundations.map(({ size }, index) => {
      const { x, y } = foundation(index);
      return centred(beads(size, PACK.width), x + PACK.width / 2, y + PACK.height + 13);
    }),
    centred(caption(held, WING - 16, CAPTION), RIGHT_WING + WING / 2, RESERVE.y - 22),
    centred(drawn, WING - 80, WASTE.y - (hasRibbon ? 50 : 22)),
    ...(hasRibbon ? [centred(signpost(labels.next), WING - 52, WASTE.y - 22)] : []),
  ];
}

function paintTable(pen: Pen, felt: Felt): void {
  fill(pen, rounded(SIZE, 0), felt.dark);
  valance(pen, { ...STAGE, x: 0, width: WING, bay: WING / 2 }, felt);
  valance(pen, { ...STAGE, x: RIGHT_WING, width: WING, bay: WING / 2 }, felt);
  curtain(pen, STAGE, felt);
  footlights(pen, STAGE, felt);
  stroke(pen, `M${STAGE.x} 0V${STAGE.height}H${RIGHT_WING}V0`, INK.gold, 2);
}

export const layout: Layout = {
  ...SIZE,
  pack: PACK,
  felt: { dark: '#26040f', light: '#8c1830' },
  paintTable,
  plate: { x: WING / 2, y: 452, room: WING - 4 },
  victory: { x: SIZE.width / 2, y: 350 },
  stock: STOCK,
  waste: WASTE,
  foundation,
  spread: (view, source) =>
    source === 'reserve' ? fanDown(RESERVE, Math.max(1, view.reserve.length)) : spreadPile(view, source),
  number,
  captions,
  keys: [
    [0, 1, 2, 3],
    [4, 5, 6, 7],
    ['draw', 'waste', 'skip', 'reserve'],
    ['undo', 'all-home', 'hint'],
  ],
  opening: { deal: 2, moves: '1r 65 6f 8r 83 28 18 2r 48 68 d wf d wf d w5 d d w4 d w6 76 74 27' },
};
