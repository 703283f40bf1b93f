import {
  type Card,
  type CardMove,
  movesFrom,
  placeKey,
  type Source,
  topOf,
  type View,
} from '../../engine/index.ts';
import type { Display } from './display.ts';

const cardUnder = (view: View, { to }: CardMove): Card | undefined =>
  typeof to === 'number' ? topOf(view, to) : undefined;

/** Whether the card could also go on the twin of the one that this move puts it on. */
export function twinsAmong(view: View, move: CardMove): boolean {
  const onto = cardUnder(view, move);
  if (!onto || move.type !== 'move') return false;
  return movesFrom(view, move.from).some((other) => other.to !== move.to && cardUnder(view, other) === onto);
}

export function selectionText({ words, nameOf, isSpoken, board: { view } }: Display, from: Source): string {
  const places = movesFrom(view, from).map((move) => {
    const onto = cardUnder(view, move);
    const place = placeKey(move.to);
    if (!onto) return words.cards.place({ place });
    const card = nameOf(onto);
    return isSpoken || twinsAmong(view, move) ? words.board.cardInPile({ card, pile: place }) : card;
  });
  const facts = { card: nameOf(topOf(view, from) as Card), places: words.or(places) };
  return (isSpoken ? words.board.spoken.whereTo : words.board.whereTo)(facts);
}
