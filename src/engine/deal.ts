import { type Card, rankOf, SUITS, suitOf } from './cards.ts';
import { type GameKind, RULES } from './games.ts';
import type { Position } from './position.ts';

export const LAST_DEAL = 2 ** 31 - 1;

export const isDealNumber = (deal: number): boolean =>
  Number.isInteger(deal) && deal >= 1 && deal <= LAST_DEAL;

/** A game's cards in the order they are dealt. `below(n)` picks a whole number from 0 to n - 1. */
export function shuffle(kind: GameKind, below: (limit: number) => number): Card[] {
  const cards = [...RULES[kind].cards];
  for (let i = cards.length - 1; i > 0; i--) {
    const j = below(i + 1);
    [cards[i], cards[j]] = [cards[j] as Card, cards[i] as Card];
  }
  return cards.reverse();
}

/** The same cards as PySolFC's game `msN`, for ever. */
export function numberedOrder(kind: GameKind, deal: number): Card[] {
  if (!isDealNumber(deal)) throw new RangeError(`Deals are numbered 1 to ${LAST_DEAL}, not ${deal}.`);
  let state = deal;
  return shuffle(kind, (limit) => {
    state = (Math.imul(214013, state) + 2531011) & LAST_DEAL;
    return (state >>> 16) % limit;
  });
}

/** Whether `order` holds exactly the game's cards. */
export function isFullOrder(kind: GameKind, order: readonly Card[]): boolean {
  const missing = new Map<Card, number>();
  for (const card of RULES[kind].cards) missing.set(card, (missing.get(card) ?? 0) + 1);
  for (const card of order) missing.set(card, (missing.get(card) ?? 0) - 1);
  return [...missing.values()].every((count) => count === 0);
}

export function layOut(kind: GameKind, order: readonly Card[]): Position {
  const { foundations, tableau } = RULES[kind];
  const [first] = order;
  if (first === undefined) throw new RangeError('There are no cards to deal.');
  const home = foundations.base === 'first-card' ? 1 : 0;
  const firstSuit = home * SUITS.indexOf(suitOf(first));
  const dealt = order.slice(home, home + tableau.piles * tableau.dealt);
  return {
    kind,
    base: foundations.base === 'first-card' ? rankOf(first) : foundations.base,
    foundations: [...SUITS.slice(firstSuit), ...SUITS.slice(0, firstSuit)]
      .flatMap((suit) => Array.from({ length: foundations.perSuit }, () => suit))
      .map((suit, index) => ({ suit, size: index === 0 ? home : 0 })),
    tableau: Array.from({ length: tableau.piles }, (_, pile) =>
      dealt.filter((_card, index) => index % tableau.piles === pile),
    ),
    waste: [],
    reserve: [],
    stock: order.slice(home + dealt.length),
  };
}

export const numberedDeal = (kind: GameKind, deal: number): Position =>
  layOut(kind, numberedOrder(kind, deal));
