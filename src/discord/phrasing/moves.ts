import {
  type Card,
  cardMoved,
  type CardMove,
  type Move,
  originOf,
  placeKey,
  type Step,
  type Table,
  topOf,
} from '../../engine/index.ts';
import type { Words } from '../../words/index.ts';
import type { Voice } from './cards.ts';

function cardMoveText(
  { words: { moves }, nameOf, ontoName }: Voice,
  move: CardMove,
  moved: Card,
  onto?: Card,
): string {
  const card = nameOf(moved);
  if (typeof move.to !== 'number') return (move.to === 'reserve' ? moves.toReserve : moves.home)({ card });
  const isBack = move.type === 'take-back';
  return onto
    ? (isBack ? moves.backOnto : moves.onto)({ card, onto: ontoName(onto) })
    : (isBack ? moves.backToSpace : moves.toSpace)({ card, pile: move.to + 1 });
}

/** A legal move that is about to be made: `7♥ to 8♠`. */
export function moveText(voice: Voice, table: Table, move: Move): string {
  if (move.type === 'draw') return voice.words.moves.draw;
  const onto = typeof move.to === 'number' ? topOf(table, move.to) : undefined;
  return cardMoveText(voice, move, cardMoved(table, move) as Card, onto);
}

/** Tells twins apart: `From pile 1 to pile 4`. */
export const routeText = (words: Words, move: CardMove): string =>
  words.moves.route({ from: placeKey(originOf(move)), to: placeKey(move.to) });

export const stepText = (voice: Voice, { move, card, onto }: Pick<Step, 'move' | 'card' | 'onto'>): string =>
  move.type === 'draw'
    ? voice.words.moves.drew({ count: 1, card: voice.nameOf(card) })
    : cardMoveText(voice, move, card, onto);
