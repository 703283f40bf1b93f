import { type Card, RANKS } from './cards.ts';
import type { Rules } from './rules.ts';

const deck = (['C', 'S', 'H', 'D'] as const).flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export const zerline: Rules = {
  name: 'Zerline',
  cards: [...deck, ...deck],
  foundations: { perSuit: 2, base: 'K', takeBack: true },
  tableau: { piles: 8, dealt: 5, kingOnAce: false, spaceTakes: 'Q', refill: false },
  reserve: { capacity: 4 },
};
