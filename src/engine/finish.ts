import { type Card, suitOf } from './cards.ts';
import type { Move } from './moves.ts';
import { mustPlay } from './play.ts';
import { foundationFor, heightOf, isWon, type Position, type Source, sourcesOf, topOf } from './position.ts';

/** The foundation moves that win on their own once the stock is gone, if there are any. */
export function finishingMoves(position: Position): Move[] | undefined {
  return position.stock.length === 0 ? finish(position, []) : undefined;
}

/** A top card that is letting its twin go home first. */
interface Waiting {
  readonly from: Source;
  readonly card: Card;
}

/** With two decks it can matter which copy of a card goes first, so both orders are tried. */
function finish(position: Position, waiting: readonly Waiting[]): Move[] | undefined {
  if (isWon(position)) return [];
  for (const from of sourcesOf(position)) {
    const card = topOf(position, from);
    if (!card || foundationFor(position, card) < 0 || waiting.some((each) => each.from === from)) continue;
    const move: Move = { type: 'move', from, to: 'foundation' };
    const stillWaiting = waiting.filter((each) => each.card !== card);
    const rest = finish(mustPlay(position, move).position, stillWaiting);
    if (rest) return [move, ...rest];
    const contested = position.foundations.some(
      ({ suit, size }) => suit === suitOf(card) && size < heightOf(position, card),
    );
    const twinWaits = stillWaiting.length < waiting.length;
    return contested && !twinWaits ? finish(position, [...waiting, { from, card }]) : undefined;
  }
  return undefined;
}
