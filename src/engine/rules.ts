import type { Card, Rank } from './cards.ts';

/** A game's rule sheet. Other code asks it rather than testing which game is being played. */
export interface Rules {
  readonly name: string;
  /** Every card, in the order that numbered deals shuffle from. It can never change. */
  readonly cards: readonly Card[];
  readonly foundations: {
    readonly perSuit: number;
    /** With `first-card`, the first card dealt starts a foundation and sets the base rank. */
    readonly base: Rank | 'first-card';
    /** Whether a top card may come back to the tableau. */
    readonly takeBack: boolean;
  };
  readonly tableau: {
    readonly piles: number;
    readonly dealt: number;
    /** Piles build down by one in any suit; this is the only link that games differ on. */
    readonly kingOnAce: boolean;
    readonly spaceTakes: Rank | 'any';
    /** Whether the stock fills an emptied pile at once. */
    readonly refill: boolean;
  };
  /** A capacity of 0 means no reserve. It takes cards from the tableau only. */
  readonly reserve: { readonly capacity: number };
}
