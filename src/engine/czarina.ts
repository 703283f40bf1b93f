import { DECK } from './cards.ts';
import type { Rules } from './rules.ts';

export const czarina: Rules = {
  name: 'Czarina',
  cards: DECK,
  foundations: { perSuit: 1, base: 'first-card', takeBack: false },
  tableau: { piles: 5, dealt: 1, kingOnAce: true, spaceTakes: 'any', refill: true },
  reserve: { capacity: 0 },
};
