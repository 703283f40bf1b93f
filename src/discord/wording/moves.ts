import {
  type Card,
  cardMoved,
  type CardMove,
  type Move,
  type Step,
  type Table,
  topOf,
} from '../../engine/index.ts';
import { type CardWriter, placeName } from './cards.ts';
import { counted } from './phrases.ts';

const AUTOMATIC_NAMED = 3;

function whereTo({ to }: CardMove, onto: Card | undefined, write: CardWriter): string {
  if (to === 'foundation') return 'home';
  if (typeof to !== 'number') return `to ${placeName(to)}`;
  return onto ? `to ${write(onto)}` : `to empty ${placeName(to)}`;
}

function cardMoveText(
  move: CardMove,
  card: Card | undefined,
  onto: Card | undefined,
  write: CardWriter,
): string {
  return `${card ? write(card) : 'A card'}${move.type === 'take-back' ? ' back' : ''} ${whereTo(move, onto, write)}`;
}

/** A move that is about to be made: `7♥ to 8♠`. */
export function moveText(table: Table, move: Move, write: CardWriter): string {
  if (move.type === 'draw') return 'Draw a card';
  const onto = typeof move.to === 'number' ? topOf(table, move.to) : undefined;
  return cardMoveText(move, cardMoved(table, move), onto, write);
}

/** Tells twins apart: `from pile 1 to pile 4`. */
export function routeText(move: CardMove): string {
  return `from ${placeName(move.type === 'move' ? move.from : 'foundation')} to ${placeName(move.to)}`;
}

/** A move that was made. */
function stepText({ move, card, onto }: Step, write: CardWriter): string {
  return move.type === 'draw' ? `Drew ${write(card)}` : cardMoveText(move, card, onto, write);
}

function wentHomeText(steps: readonly Step[], write: CardWriter): string {
  const cards = steps.map(({ card }) => write(card));
  return `${cards.length > AUTOMATIC_NAMED ? counted(cards.length, 'card') : cards.join(', ')} went home`;
}

/** A whole press: `7♥ to 8♠, then A♦, 2♦ went home`. */
export function pressText(
  steps: readonly Step[],
  automatic: readonly Step[],
  write: CardWriter,
): string | undefined {
  const last = steps.at(-1);
  if (!last) return undefined;
  const several =
    last.move.type === 'draw'
      ? `Drew ${counted(steps.length, 'card')}, ending with ${write(last.card)}`
      : wentHomeText(steps, write);
  const refill = last.refill ? `; ${write(last.refill)} took its place` : '';
  const then = automatic.length > 0 ? `, then ${wentHomeText(automatic, write)}` : '';
  return (steps.length > 1 ? several : stepText(last, write)) + refill + then;
}
