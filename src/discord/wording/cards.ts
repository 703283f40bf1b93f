import { type Card, type Place, type Rank, rankOf, type Suit, suitOf } from '../../engine/index.ts';

const SUIT_SIGNS: Record<Suit, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };
export const SUIT_NAMES: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const RANK_NAMES: Partial<Record<Rank, string>> = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' };

/** Short for the eye, or spelled out for a screen reader. */
export type CardWriter = (card: Card) => string;

export const rankName = (rank: Rank): string => RANK_NAMES[rank] ?? rank;
export const aRank = (rank: Rank): string => `${rank === 'A' || rank === '8' ? 'an' : 'a'} ${rankName(rank)}`;

export const shortCard: CardWriter = (card) => rankOf(card).replace('T', '10') + SUIT_SIGNS[suitOf(card)];
export const spokenCard: CardWriter = (card) => `${rankName(rankOf(card))} of ${SUIT_NAMES[suitOf(card)]}`;

export function placeName(place: Place): string {
  if (typeof place === 'number') return `pile ${place + 1}`;
  return place === 'foundation' ? 'a foundation' : `the ${place}`;
}
