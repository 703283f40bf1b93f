import type { View } from '../../engine/index.ts';
import { type Pack, TAB, WHOLE } from '../art/cards.ts';
import { weave } from '../art/cloth.ts';
import { type Felt, INK } from '../art/inks.ts';
import { caption, rankName } from '../art/lettering.ts';
import { FRAME } from '../art/marks.ts';
import { CAPTION, surround } from '../art/ornaments.ts';
import { brocade, cornice, gate } from '../art/palace.ts';
import { gauge } from '../art/progress.ts';
import { RUSSIAN_COURT } from '../art/russian-court.ts';
import { stroke } from '../art/shapes.ts';
import type { Labels } from '../labels.ts';
import { centred, moved, type Pen, type Point, type Stamp } from '../raster/drawing.ts';
import { type Layout, type Slot, squeeze } from './layout.ts';
import { FOOT } from './waste.ts';

const SIZE = { width: 990, height: 740 };
const PACK: Pack = { width: 102, height: 138, court: RUSSIAN_COURT, back: INK.crimson };

/** The table is a grid of three by three, right of the wing and above the waste. */
const WING = 138;
const GRID = { x: WING, y: 44, across: 284, down: 208 };
const cell = (column: number, row: number): Point => ({
  x: GRID.x + (column + 0.5) * GRID.across,
  y: GRID.y + (row + 0.5) * GRID.down,
});
const CROSS = [cell(1, 0), cell(0, 1), cell(1, 1), cell(2, 1), cell(1, 2)];
const CORNERS = [cell(0, 0), cell(2, 0), cell(0, 2), cell(2, 2)];
const armOf = (pile: number): Point => CROSS[pile] ?? cell(1, 1);

function foundation(index: number): Point {
  const { x, y } = CORNERS[index] ?? cell(0, 0);
  return { x: x - PACK.width / 2, y: y - PACK.height / 2 - 16 };
}

const PER_ROW = 5;
const ROW_DROP = TAB.height + FRAME - 2;
/** The room a pile's number takes on its left. */
const NUMBER = 38;

/** The older cards of a pile. Its last shows whole, so only those under that one have to squeeze. */
function backRow(x: number, y: number, count: number, reach: number): Slot[] {
  let left = x;
  return [...squeeze(count - 1, reach, TAB.width).reverse(), TAB.width].map((showing) => {
    const slot: Slot = { x: left, y, cut: { shape: 'tab', showing } };
    left += showing;
    return slot;
  });
}

/** A pile fans sideways, and from its sixth card the older ones move to a second row behind. */
function spreadPile(pile: number, count: number): Slot[] {
  const front = Math.min(count, PER_ROW);
  const reach = front > 1 ? (front - 1) * TAB.width + FRAME - 2 : 0;
  const drop = count > front ? ROW_DROP : 0;
  const arm = armOf(pile);
  const x = Math.max(arm.x - (reach + PACK.width) / 2, arm.x - GRID.across / 2 + NUMBER + 2);
  const y = arm.y - (PACK.height + drop) / 2;
  const tabs = Array.from({ length: front - 1 }, (_, at): Slot => ({
    x: x + at * TAB.width,
    y: y + drop,
    cut: { shape: 'tab', showing: TAB.width },
  }));
  return [
    ...(count > front ? backRow(x, y, count - front, reach) : []),
    ...tabs,
    { x: x + reach, y: y + drop, cut: WHOLE },
  ];
}

function number(pile: number, count: number): Point {
  const [first] = spreadPile(pile, Math.max(count, 1));
  return { x: (first?.x ?? 0) - (count < PER_ROW ? 26 : NUMBER / 2 + 1), y: armOf(pile).y - 10 };
}

function captions(view: View, labels: Labels['picture']['table']): Stamp[] {
  const depths = view.tableau.flatMap(({ length }, pile) => {
    const { x, y } = number(pile, length);
    return length > 1 ? centred(caption(`×${length}`, 34, CAPTION), x, y + 36) : [];
  });
  const progress = view.foundations.map(({ size }, index) => {
    const { x, y } = foundation(index);
    return centred(gauge(size, PACK.width), x + PACK.width / 2, y + PACK.height + 23);
  });
  return [
    ...progress,
    ...depths,
    centred(caption(labels.baseRank, 124, CAPTION), WING / 2, 112),
    centred(caption(rankName(view.base), 100, { font: 'index', cap: 48, ink: INK.gold }), WING / 2, 164),
  ];
}

function paintTable(pen: Pen, felt: Felt): void {
  const [x1, x2] = [GRID.x + GRID.across, GRID.x + 2 * GRID.across];
  const [y1, y2] = [GRID.y + GRID.down, GRID.y + 2 * GRID.down];
  weave(pen, { x: 0, y: 0, ...SIZE }, felt, (x, y) => {
    const inCross = (x >= x1 && x < x2) || (y >= y1 && y < y2);
    if (inCross) return 0.95 - 0.5 * ((y - cell(1, 1).y) / (1.5 * GRID.down)) ** 2 - brocade(x + 24, y + 45);
    return (0.25 * ((y - GRID.y) % GRID.down)) / GRID.down;
  });
  for (const { x, y } of CORNERS) moved(pen, x, y + GRID.down / 2 + (y > y2 ? 2 : 0), () => gate(pen, felt));
  for (const [x, outward] of [
    [x1, GRID.x],
    [x2, SIZE.width],
  ] as const) {
    stroke(pen, `M${x} 0V${y1}H${outward}M${x} ${SIZE.height}V${y2}H${outward}`, INK.gold, 2);
  }
  surround(pen, SIZE, WING, FOOT, felt);
  cornice(pen, { x: 0, y: 0, width: SIZE.width, height: GRID.y }, felt);
}

export const layout: Layout = {
  ...SIZE,
  pack: PACK,
  felt: { dark: '#04231d', light: '#16805f' },
  paintTable,
  plate: { x: cell(1, 0).x, y: 23 },
  victory: { x: cell(1, 1).x, y: 280 },
  wing: WING,
  foundation,
  spread: (source, count) => (source === 'reserve' ? [] : spreadPile(source, count)),
  number,
  captions,
  keys: [
    ['draw', 0, 'waste'],
    [1, 2, 3],
    ['undo', 4, 'skip'],
    ['hint', 'all-home'],
  ],
  opening: { deal: 2, moves: '1f 1f 2f d d 32 13' },
};
