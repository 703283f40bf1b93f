import { RANKS, type Source, type View } from '../../engine/index.ts';
import type { Pack } from '../art/cards.ts';
import { type Felt, INK, shade } from '../art/inks.ts';
import { caption, rankName } from '../art/lettering.ts';
import { FRAME } from '../art/marks.ts';
import { CAPTION, frieze, lamplight, wing } from '../art/ornaments.ts';
import { necklace } from '../art/progress.ts';
import { RUSSIAN_COURT } from '../art/russian-court.ts';
import { fill, stroke } from '../art/shapes.ts';
import { centred, type Pen, type Point, type Stamp } from '../raster/drawing.ts';
import type { Layout, Slot } from './layout.ts';

const SIZE = { width: 990, height: 740 };
const PACK: Pack = { width: 112, height: 148, suitSign: 'below', court: RUSSIAN_COURT, back: INK.crimson };

/** The stock and waste lie in a wing on the left; the rest is a grid of three by three. */
const WING = 144;
const GRID = { x: 146, y: 46, across: 280, down: 230 };
const cell = (column: number, row: number): Point => ({
  x: GRID.x + (column + 0.5) * GRID.across,
  y: GRID.y + (row + 0.5) * GRID.down,
});
const CROSS = [cell(1, 0), cell(0, 1), cell(1, 1), cell(2, 1), cell(1, 2)];
const armOf = (pile: number): Point => CROSS[pile] ?? cell(1, 1);
const cornerOf = (foundation: number): Point => cell(2 * (foundation % 2), 2 * Math.floor(foundation / 2));

const PER_ROW = 5;
const PITCH = 31;
const ROW_DROP = 66;
const WASTE = { x: 18, y: 262, shown: 3, pitch: 62 };

/** A pile fans sideways, and from its sixth card the older ones move to a second row behind. */
function spreadPile(pile: number, count: number): Slot[] {
  const front = Math.min(count, PER_ROW);
  const behind = Math.min(count - front, PER_ROW);
  const width = PACK.width + (front > 1 ? (front - 1) * PITCH + FRAME : 0);
  const arm = armOf(pile);
  const x = Math.round(arm.x - width / 2 + 3 * (front - 1));
  const y = arm.y - (PACK.height + (behind > 0 ? ROW_DROP + 2 : 0)) / 2;
  return [
    ...Array.from({ length: behind }, (_, at) => ({ x: x + at * PITCH, y })),
    ...Array.from({ length: front }, (_, at) => ({
      x: x + at * PITCH + (at > 0 && at === front - 1 ? FRAME : 0),
      y: y + (behind > 0 ? ROW_DROP : 0),
    })),
  ];
}

function spread(source: Source, count: number): Slot[] {
  if (typeof source === 'number') return spreadPile(source, count);
  return Array.from({ length: Math.min(count, WASTE.shown) }, (_, at) => ({
    x: WASTE.x,
    y: WASTE.y + at * (WASTE.pitch + FRAME),
  }));
}

function number(pile: number, count: number): Point {
  const [first] = spreadPile(pile, Math.max(count, 1));
  return { x: (first?.x ?? 0) - (count < PER_ROW ? 26 : 20), y: armOf(pile).y - 20 };
}

function captions(view: View): Stamp[] {
  const depths = view.tableau.flatMap(({ length }, pile) => {
    const { x, y } = number(pile, length);
    return length > 0 ? centred(caption(`×${length}`, 36, CAPTION), x, y + 36) : [];
  });
  const progress = view.foundations.map(({ size }, index) => {
    const { x, y } = cornerOf(index);
    return centred(necklace(size, RANKS.length), x, y);
  });
  return [
    ...progress,
    ...depths,
    centred(caption(`WASTE ${view.waste.length}`, 124, CAPTION), WING / 2, WASTE.y - 22),
    centred(caption('BASE RANK', 124, CAPTION), WING / 2, 634),
    centred(caption(rankName(view.base), 100, { font: 'index', cap: 44, ink: INK.gold }), WING / 2, 684),
  ];
}

function paintTable(pen: Pen, felt: Felt): void {
  lamplight(pen, SIZE, cell(1, 1), felt);
  const [left, right] = [GRID.x + 4, GRID.x + 3 * GRID.across - 2];
  const [top, bottom] = [GRID.y + 2, GRID.y + 3 * GRID.down - 2];
  const [x1, x2] = [GRID.x + GRID.across - 12, GRID.x + 2 * GRID.across + 12];
  const [y1, y2] = [GRID.y + GRID.down, GRID.y + 2 * GRID.down];
  const cross = `M${x1} ${top}H${x2}V${y1}H${right}V${y2}H${x2}V${bottom}H${x1}V${y2}H${left}V${y1}H${x1}Z`;
  fill(pen, cross, shade(felt, 0.9));
  stroke(pen, cross, INK.gold, 2);
  wing(pen, WING, SIZE.height, felt);
  frieze(pen, SIZE.width, felt);
}

export const czarina: Layout = {
  ...SIZE,
  pack: PACK,
  felt: { dark: '#04231d', light: '#16805f' },
  paintTable,
  plate: { x: cell(1, 0).x, y: 22 },
  victory: { ...cell(1, 1), word: 'Victory' },
  stock: { x: WASTE.x, y: 62 },
  foundation(index) {
    const { x, y } = cornerOf(index);
    return { x: x - PACK.width / 2, y: y - PACK.height / 2 };
  },
  spread,
  number,
  captions,
  lesson: { deal: 2, moves: '1f 1f 2f d d 32 13' },
};
