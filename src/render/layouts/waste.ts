// Both tables keep the waste alike: its top card at the foot of the wing, under the stock, and the rest in a
// ribbon to its right, in the order in which they will come free.
import { TAB, TUCK, WHOLE } from '../art/cards.ts';
import { FRAME } from '../art/marks.ts';
import type { Point } from '../raster/drawing.ts';
import { type Layout, type Slot, squeeze } from './layout.ts';

/** Where the table ends and the ribbon's band begins. */
export const FOOT = 669;
/** Twenty-five of these fit beside the top card. */
const TAIL_WIDTH = 34;

export function wasteOf({ wing, height, pack }: Layout): Point {
  return { x: (wing - pack.width) / 2 - 3, y: height - FRAME - pack.height };
}

export function stockOf(layout: Layout): Point {
  const { x, y } = wasteOf(layout);
  return { x, y: y - layout.pack.height - 56 };
}

/** A slot for every card, the top card's last. */
export function spreadWaste(layout: Layout, count: number): Slot[] {
  const top = wasteOf(layout);
  const y = top.y + layout.pack.height - TAB.height;
  let left = top.x + layout.pack.width + FRAME;
  const tails = squeeze(count - 1, layout.width - FRAME - left, TAIL_WIDTH).map((showing) => {
    const slot: Slot = { x: left - TUCK, y, cut: { shape: 'tail', showing } };
    left += showing;
    return slot;
  });
  return [...tails.reverse(), { x: top.x, y: top.y, cut: WHOLE }];
}
