// A cross of five piles with the foundations in its corners, over a band that holds the stock and the waste.
import type { View } from '../../engine/index.ts';
import { type Pack, tabOf, WHOLE } from '../art/cards.ts';
import { weave } from '../art/cloth.ts';
import { type Felt, INK } from '../art/inks.ts';
import { caption, rankName } from '../art/lettering.ts';
import { FRAME } from '../art/marks.ts';
import { CAPTION, signpost } from '../art/ornaments.ts';
import { brocade, cornice, gate } from '../art/palace.ts';
import { coin } from '../art/places.ts';
import { gauge } from '../art/progress.ts';
import { RUSSIAN_COURT } from '../art/russian-court.ts';
import { fill, rounded, stroke } from '../art/shapes.ts';
import type { Labels } from '../labels.ts';
import { centred, moved, type Pen, type Point, type Stamp } from '../raster/drawing.ts';
import { type Layout, SIZE, type Slot, squeeze } from './layout.ts';

const PACK: Pack = { width: 132, height: 172, zoom: 1.33, court: RUSSIAN_COURT, back: INK.crimson };

const GRID = { across: 330, down: 188 };
const cell = (column: number, row: number): Point => ({
  x: (column + 0.5) * GRID.across,
  y: (row + 0.5) * GRID.down,
});
const CROSS = [cell(1, 0), cell(0, 1), cell(1, 1), cell(2, 1), cell(1, 2)];
const CORNERS = [cell(0, 0), cell(2, 0), cell(0, 2), cell(2, 2)];
const armOf = (pile: number): Point => CROSS[pile] ?? cell(1, 1);

const BAND = 3 * GRID.down;
const STOCK = { x: 16, y: SIZE.height - FRAME - PACK.height };
const WASTE = { ...STOCK, x: 164 };
/** Right of the waste's top card, between the cornice and the ribbon. */
const CAPTIONS = { x: 312, y: BAND + 73 };

function foundation(index: number): Point {
  const { x, y } = CORNERS[index] ?? cell(0, 0);
  return { x: x - PACK.width / 2, y: y - PACK.height / 2 };
}

/** What an arm leaves for covered cards. Nine fit with their ranks at a legible height. */
const FAN = GRID.across - PACK.width - 3 * FRAME;
const COIN = 42;

/** However long, a pile is one fan, and only its last card shows whole. */
function spreadPile({ tableau }: View, pile: number): Slot[] {
  const widths = squeeze(Math.max(0, (tableau[pile]?.length ?? 0) - 1), FAN, tabOf(PACK).width).reverse();
  const reach = widths.reduce((sum, width) => sum + width, widths.length > 0 ? FRAME : 0);
  const arm = armOf(pile);
  const [left, y] = [Math.floor(arm.x - (reach + PACK.width) / 2), arm.y - PACK.height / 2];
  let x = left;
  const tabs = widths.map((showing): Slot => {
    x += showing;
    return { x: x - showing, y, cut: { shape: 'tab', showing } };
  });
  return [...tabs, { x: left + reach, y, cut: WHOLE }];
}

/** Beside a short pile, and on the bare foot of a long one, with its depth if some cards do not show. */
function number(view: View, pile: number): Stamp[] {
  const slots = spreadPile(view, pile);
  const arm = armOf(pile);
  const x = Math.max((slots[0]?.x ?? 0) - COIN / 2 - 8, arm.x - GRID.across / 2 + COIN / 2 + 4);
  const y = arm.y + 44;
  const depth = view.tableau[pile]?.length ?? 0;
  const count = caption(`×${depth}`, 80, { font: 'index', cap: 26, ink: INK.line });
  return [
    centred(coin(`${pile + 1}`, COIN), x, y),
    ...(depth > slots.length ? [centred(count, x + 70, y)] : []),
  ];
}

function captions({ foundations, waste, base }: View, labels: Labels['picture']['table']): Stamp[] {
  const progress = foundations.map(({ size }, index) => {
    const { x, y } = foundation(index);
    return centred(gauge(size, 78), index % 2 === 0 ? x - 50 : x + PACK.width + 50, y + PACK.height - 14);
  });
  const { x, y } = CAPTIONS;
  const lettering = { ...CAPTION, cap: 21 };
  return [
    ...progress,
    centred(caption(labels.waste({ count: waste.length }), 170, { ...lettering, align: 'left' }), x + 85, y),
    ...(waste.length > 1 ? [centred(signpost(labels.next), x + 226, y)] : []),
    centred(caption(labels.baseRank, 200, { ...lettering, align: 'right' }), SIZE.width - 174, y),
    centred(caption(rankName(base), 56, { font: 'index', cap: 32, ink: INK.gold }), SIZE.width - 40, y - 1),
  ];
}

function paintTable(pen: Pen, felt: Felt): void {
  const [x1, x2] = [GRID.across, 2 * GRID.across];
  const [y1, y2] = [GRID.down, 2 * GRID.down];
  weave(pen, { x: 0, y: 0, ...SIZE }, felt, (x, y) => {
    const inCross = (x >= x1 && x < x2) || (y >= y1 && y < y2);
    if (inCross) return 0.95 - 0.4 * ((y - cell(1, 1).y) / (1.5 * GRID.down)) ** 2 - brocade(x + 37, y + 17);
    return (0.25 * (y % GRID.down)) / GRID.down;
  });
  for (const { x, y } of CORNERS) moved(pen, x, y + GRID.down / 2, () => gate(pen, felt));
  for (const [x, outward] of [
    [x1, 0],
    [x2, SIZE.width],
  ] as const) {
    stroke(pen, `M${x} 0V${y1}H${outward}M${x} ${BAND}V${y2}H${outward}`, INK.gold, 2);
  }
  fill(pen, rounded({ ...SIZE, y: BAND }, 0), felt.dark);
  cornice(pen, { x: CAPTIONS.x, y: BAND + 4, width: SIZE.width - CAPTIONS.x, height: 44 }, felt);
  stroke(pen, `M0 ${BAND}H${SIZE.width}`, INK.gold, 2);
}

export const layout: Layout = {
  ...SIZE,
  pack: PACK,
  felt: { dark: '#04231d', light: '#16805f' },
  paintTable,
  plate: { x: (CAPTIONS.x + SIZE.width) / 2, y: BAND + 26, room: 420 },
  victory: { x: cell(1, 1).x, y: 212 },
  stock: STOCK,
  waste: WASTE,
  foundation,
  spread: (view, source) => (source === 'reserve' ? [] : spreadPile(view, source)),
  number,
  captions,
  // The labels that cannot be padded end their rows, which keeps the cross straight.
  keys: [
    ['redo', 0, 'undo'],
    [1, 2, 3],
    ['all-home', 4, 'hint'],
    ['draw', 'waste', 'skip'],
  ],
  opening: { deal: 2, moves: '1f 1f 2f d d 32 13' },
};
