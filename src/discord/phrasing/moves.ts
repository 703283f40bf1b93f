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

const AUTOMATIC_NAMED = 3;

function cardMoveText({ words: { moves }, nameOf }: Voice, move: CardMove, moved: Card, onto?: Card): string {
  const card = nameOf(moved);
  if (typeof move.to !== 'number') return (move.to === 'reserve' ? moves.toReserve : moves.home)({ card });
  const isBack = move.type === 'take-back';
  return onto
    ? (isBack ? moves.backOnto : moves.onto)({ card, onto: nameOf(onto) })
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

/** A whole press: `7♥ to 8♠, then A♦, 2♦ went home`. */
export function pressText(
  voice: Voice,
  steps: readonly Step[],
  automatic: readonly Step[],
): string | undefined {
  const { words, nameOf } = voice;
  const { moves } = words;
  const last = steps.at(-1);
  if (!last) return undefined;
  const named = (all: readonly Step[]): string => words.series(all.map(({ card }) => nameOf(card)));

  let press: string;
  if (last.move.type === 'draw') press = moves.drew({ count: steps.length, card: nameOf(last.card) });
  else if (steps.length === 1) press = cardMoveText(voice, last.move, last.card, last.onto);
  else if (steps.length > AUTOMATIC_NAMED) press = moves.manyWentHome({ count: steps.length });
  else press = moves.namedWentHome({ cards: named(steps) });

  if (last.refill) press = moves.refilled({ press, card: nameOf(last.refill) });
  if (automatic.length > AUTOMATIC_NAMED) return moves.thenManyWentHome({ press, count: automatic.length });
  return automatic.length > 0 ? moves.thenNamedWentHome({ press, cards: named(automatic) }) : press;
}
