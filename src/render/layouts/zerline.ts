import { RANKS, RULES, type Source, type View } from '../../engine/index.ts';
import { type Pack, RANK_HEIGHT } from '../art/cards.ts';
import { type Felt, INK } from '../art/inks.ts';
import { caption } from '../art/lettering.ts';
import { FRAME } from '../art/marks.ts';
import { CAPTION, frieze, lamplight, wing } from '../art/ornaments.ts';
import { gauge } from '../art/progress.ts';
import { RUSSIAN_COURT } from '../art/russian-court.ts';
import { centred, type Pen, type Stamp } from '../raster/drawing.ts';
import { fanDown, type Layout, type Slot } from './layout.ts';

const SIZE = { width: 990, height: 740 };
const PACK: Pack = { width: 96, height: 130, suitSign: 'beside', court: RUSSIAN_COURT, back: INK.sapphire };

/** The stock, waste and reserve lie in a wing on the left, in the order of their buttons. */
const WING = 128;
const leftOf = (column: number): number => 140 + column * 106;
const middleOf = (column: number): number => leftOf(column) + PACK.width / 2;
const TOP_ROW = 58;
const TABLEAU = { top: 278, bottom: 730 };
const WASTE = { x: 16, y: 234, shown: 3 };
const RESERVE = { x: 16, y: 490 };
const PITCH = 34;
const STUB = { height: 72, rankHeight: RANK_HEIGHT };

/** Past ten cards the top card gives up its picture, and past twelve the others shrink their indices. */
function spreadPile(pile: number, count: number): Slot[] {
  const origin = { x: leftOf(pile), y: TABLEAU.top };
  const room = TABLEAU.bottom - TABLEAU.top - FRAME;
  if ((count - 1) * PITCH + PACK.height <= room) return fanDown(origin, count, PITCH, FRAME);
  const pitch = Math.min(PITCH, Math.floor((room - STUB.height) / (count - 1)));
  const covered = { height: pitch + 20, rankHeight: Math.min(RANK_HEIGHT, pitch - 6) };
  return fanDown(origin, count, pitch, FRAME).map((slot, at) => ({
    ...slot,
    trim: at === count - 1 ? STUB : covered,
  }));
}

function spread(source: Source, count: number): Slot[] {
  if (source === 'waste') return fanDown(WASTE, Math.min(count, WASTE.shown), PITCH, FRAME);
  return source === 'reserve' ? fanDown(RESERVE, count, PITCH, FRAME) : spreadPile(source, count);
}

function captions({ foundations, waste, reserve }: View): Stamp[] {
  const held = `RESERVE ${reserve.length}/${RULES.zerline.reserve.capacity}`;
  return [
    ...foundations.map(({ size }, index) =>
      centred(gauge(size, RANKS.length, PACK.width), middleOf(index), TOP_ROW + PACK.height + 22),
    ),
    centred(caption(`WASTE ${waste.length}`, 116, CAPTION), WING / 2, WASTE.y - 20),
    centred(caption(held, 116, CAPTION), WING / 2, RESERVE.y - 20),
  ];
}

function paintTable(pen: Pen, felt: Felt): void {
  lamplight(pen, SIZE, { x: 560, y: 400 }, felt);
  wing(pen, WING, SIZE.height, felt);
  frieze(pen, SIZE.width, felt);
}

export const zerline: Layout = {
  ...SIZE,
  pack: PACK,
  felt: { dark: '#26040f', light: '#8c1830' },
  paintTable,
  plate: { x: 559, y: 22 },
  victory: { x: 559, y: 480, word: 'Bravo!' },
  stock: { x: WASTE.x, y: TOP_ROW },
  foundation: (index) => ({ x: leftOf(index), y: TOP_ROW }),
  spread,
  number: (pile) => ({ x: middleOf(pile), y: TABLEAU.top - 24 }),
  captions,
  lesson: { deal: 1, moves: 'd d' },
};
