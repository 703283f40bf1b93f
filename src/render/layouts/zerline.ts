import { RULES, type Source, type View } from '../../engine/index.ts';
import { type Pack, STRIP_HEIGHT, STUB_HEIGHT } from '../art/cards.ts';
import { type Felt, INK } from '../art/inks.ts';
import { caption } from '../art/lettering.ts';
import { FRAME } from '../art/marks.ts';
import { OPERA_COURT } from '../art/opera-court.ts';
import { CAPTION, wing } from '../art/ornaments.ts';
import { gauge } from '../art/progress.ts';
import { curtain, footlights, valance } from '../art/theatre.ts';
import type { Labels } from '../labels.ts';
import { centred, type Pen, type Stamp } from '../raster/drawing.ts';
import { fanDown, type Layout, type Slot } from './layout.ts';

const SIZE = { width: 990, height: 740 };
const PACK: Pack = { width: 96, height: 132, court: OPERA_COURT, back: INK.sapphire };

/** The stock, waste and reserve lie in a wing on the left, in the order of their buttons. */
const WING = 132;
const COLUMN = 106;
const leftOf = (column: number): number => WING + 5 + column * COLUMN;
const middleOf = (column: number): number => leftOf(column) + PACK.width / 2;
const TOP_ROW = 58;
const TABLEAU = { top: 283, bottom: 732 };
const WASTE = { x: 18, y: 234, shown: 3 };
const RESERVE = { x: 18, y: 490 };

/** Past ten cards the top one is cut short, and past twelve the others shrink their indices. */
function spreadPile(pile: number, count: number): Slot[] {
  const origin = { x: leftOf(pile), y: TABLEAU.top };
  const room = TABLEAU.bottom - TABLEAU.top - FRAME;
  if ((count - 1) * STRIP_HEIGHT + PACK.height <= room) return fanDown(origin, count);
  const pitch = Math.min(STRIP_HEIGHT, Math.floor((room - STUB_HEIGHT) / (count - 1)));
  return fanDown(origin, count, pitch, { shape: 'stub' });
}

function spread(source: Source, count: number): Slot[] {
  if (source === 'waste') return fanDown(WASTE, Math.min(count, WASTE.shown));
  return source === 'reserve' ? fanDown(RESERVE, count) : spreadPile(source, count);
}

function captions({ kind, foundations, waste, reserve }: View, labels: Labels['picture']['table']): Stamp[] {
  const held = labels.reserve({ count: reserve.length, ...RULES[kind].reserve });
  return [
    ...foundations.map(({ size }, index) =>
      centred(gauge(size, PACK.width), middleOf(index), TOP_ROW + PACK.height + 23),
    ),
    centred(caption(labels.waste({ count: waste.length }), 116, CAPTION), WING / 2, WASTE.y - 20),
    centred(caption(held, 116, CAPTION), WING / 2, RESERVE.y - 20),
  ];
}

function paintTable(pen: Pen, felt: Felt): void {
  const stage = { x: WING, y: 0, width: SIZE.width - WING, height: SIZE.height, bay: COLUMN };
  curtain(pen, stage, felt);
  footlights(pen, stage, felt);
  wing(pen, stage.x, SIZE.height, felt);
  valance(pen, stage, felt);
}

export const layout: Layout = {
  ...SIZE,
  pack: PACK,
  felt: { dark: '#26040f', light: '#8c1830' },
  paintTable,
  plate: { x: 556, y: 24 },
  victory: { x: 556, y: 450 },
  stock: { x: WASTE.x, y: TOP_ROW },
  foundation: (index) => ({ x: leftOf(index), y: TOP_ROW }),
  spread,
  number: (pile) => ({ x: middleOf(pile), y: TABLEAU.top - 24 }),
  captions,
  keys: [
    ['draw', 'waste', 'reserve', 'skip'],
    [0, 1, 2, 3],
    [4, 5, 6, 7],
    ['undo', 'hint', 'more'],
  ],
  opening: { deal: 2, moves: '1r 65 6f 8r 83 28 18 2r 48 68 d wf d wf d w5 d d w4 d w6 76 74 27' },
};
