export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['C', 'D', 'H', 'S'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** `TH` is the ten of hearts. The two copies of a card in a two-deck game are the same value. */
export type Card = `${Rank}${Suit}`;

/** One deck, by rank and then suit. */
export const DECK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

const CARDS = new Set<string>(DECK);
const RANK_ORDER = RANKS.join('');

export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;
export const isCard = (text: string): text is Card => CARDS.has(text);

/** Steps up from `base` to `rank`, going on from King to Ace: 0 to 12. */
export function ranksAbove(base: Rank, rank: Rank): number {
  return (RANK_ORDER.indexOf(rank) - RANK_ORDER.indexOf(base) + RANKS.length) % RANKS.length;
}

/** The rank `steps` above `base`, going on from King to Ace. */
export function rankAfter(base: Rank, steps: number): Rank {
  return RANK_ORDER[(RANK_ORDER.indexOf(base) + steps + RANKS.length) % RANKS.length] as Rank;
}
