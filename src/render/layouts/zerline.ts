import { RULES, type View } from '../../engine/index.ts';
import { type Pack, STRIP_HEIGHT, STUB_HEIGHT } from '../art/cards.ts';
import { type Felt, INK } from '../art/inks.ts';
import { caption } from '../art/lettering.ts';
import { FRAME } from '../art/marks.ts';
import { OPERA_COURT } from '../art/opera-court.ts';
import { CAPTION, surround } from '../art/ornaments.ts';
import { beads } from '../art/progress.ts';
import { curtain, footlights, valance } from '../art/theatre.ts';
import type { Labels } from '../labels.ts';
import { centred, type Pen, type Stamp } from '../raster/drawing.ts';
import { fanDown, type Layout, type Slot } from './layout.ts';
import { FOOT } from './waste.ts';

const SIZE = { width: 990, height: 740 };
const PACK: Pack = { width: 96, height: 132, court: OPERA_COURT, back: INK.sapphire };

const WING = 132;
const COLUMN = 106;
const leftOf = (column: number): number => WING + 5 + column * COLUMN;
const middleOf = (column: number): number => leftOf(column) + PACK.width / 2;
const TOP_ROW = 53;
const TABLEAU = { top: 247, bottom: FOOT - 1 };
const RESERVE = { x: 15, y: 90 };

/** Past nine cards the top one is cut short, and past eleven the others shrink their indices. */
function spreadPile(pile: number, count: number): Slot[] {
  const origin = { x: leftOf(pile), y: TABLEAU.top };
  const room = TABLEAU.bottom - TABLEAU.top - FRAME;
  const showing = room - (count - 1) * STRIP_HEIGHT;
  if (showing >= PACK.height) return fanDown(origin, count);
  const pitch = Math.min(STRIP_HEIGHT, Math.floor((room - STUB_HEIGHT) / (count - 1)));
  return fanDown(origin, count, pitch, { shape: 'stub', showing: Math.max(showing, STUB_HEIGHT) });
}

function captions({ kind, foundations, reserve }: View, labels: Labels['picture']['table']): Stamp[] {
  const held = labels.reserve({ count: reserve.length, ...RULES[kind].reserve });
  return [
    ...foundations.map(({ size }, index) =>
      centred(beads(size, PACK.width), middleOf(index), TOP_ROW + PACK.height + 12),
    ),
    centred(caption(held, 116, CAPTION), WING / 2, RESERVE.y - 20),
  ];
}

function paintTable(pen: Pen, felt: Felt): void {
  const stage = { x: WING, y: 0, width: SIZE.width - WING, height: FOOT, bay: COLUMN };
  curtain(pen, stage, felt);
  footlights(pen, stage, felt);
  surround(pen, SIZE, WING, FOOT, felt);
  valance(pen, stage, felt);
}

export const layout: Layout = {
  ...SIZE,
  pack: PACK,
  felt: { dark: '#26040f', light: '#8c1830' },
  paintTable,
  plate: { x: 556, y: 24 },
  victory: { x: 556, y: 425 },
  wing: WING,
  foundation: (index) => ({ x: leftOf(index), y: TOP_ROW }),
  spread: (source, count) => (source === 'reserve' ? fanDown(RESERVE, count) : spreadPile(source, count)),
  number: (pile) => ({ x: middleOf(pile), y: TABLEAU.top - 22 }),
  captions,
  keys: [
    ['draw', 'waste', 'skip'],
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 'reserve'],
    ['undo', 'hint', 'all-home'],
  ],
  opening: { deal: 2, moves: '1r 65 6f 8r 83 28 18 2r 48 68 d wf d wf d w5 d d w4 d w6 76 74 27' },
};
