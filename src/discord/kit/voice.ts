import { type Card, rankOf, type Suit, suitOf } from '../../engine/index.ts';
import type { Settings } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';

/** Without U+FE0E after it, a phone may draw a suit as an emoji. */
export const SUIT_SIGNS: Record<Suit, string> = { C: '♣\uFE0E', D: '♦\uFE0E', H: '♥\uFE0E', S: '♠\uFE0E' };

export const shortCard = (card: Card): string => rankOf(card).replace('T', '10') + SUIT_SIGNS[suitOf(card)];

export const spokenCard = (words: Words, card: Card): string =>
  words.cards.spoken({ rank: rankOf(card), suit: suitOf(card) });

/** A language, with cards written short for the eye or spelled out for a screen reader. */
export interface Voice {
  readonly words: Words;
  /** On the text board, where nothing is a symbol. */
  readonly isSpoken: boolean;
  readonly nameOf: (card: Card) => string;
  /** For the card that another goes onto. */
  readonly ontoName: (card: Card) => string;
}

export const voiceOf = (words: Words, board: Settings['board'] = 'picture'): Voice => ({
  words,
  isSpoken: board === 'text',
  nameOf: board === 'text' ? (card) => spokenCard(words, card) : shortCard,
  ontoName:
    board === 'text'
      ? (card) => words.cards.spokenOnto({ rank: rankOf(card), suit: suitOf(card) })
      : shortCard,
});
