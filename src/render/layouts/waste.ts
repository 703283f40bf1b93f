import { tabOf, TUCK, WHOLE } from '../art/cards.ts';
import { FRAME } from '../art/marks.ts';
import { type Layout, type Slot, squeeze } from './layout.ts';

/** A slot for every card, the top card's last. The others make a ribbon, in the order in which they come free. */
export function spreadWaste({ waste, pack, width }: Layout, count: number): Slot[] {
  const tab = tabOf(pack);
  const y = waste.y + pack.height - tab.height;
  let left = waste.x + pack.width + FRAME;
  const tails = squeeze(Math.max(0, count - 1), width - FRAME - left, tab.width).map((showing) => {
    const slot: Slot = { x: left - TUCK, y, cut: { shape: 'tail', showing } };
    left += showing;
    return slot;
  });
  return [...tails.reverse(), { ...waste, cut: WHOLE }];
}
