import { suitOf } from './cards.ts';
import { finishingMoves } from './finish.ts';
import { RULES } from './games.ts';
import { DRAW, type Move, movesFrom, revealsCard } from './moves.ts';
import { type Moved, mustPlay } from './play.ts';
import {
  foundationFor,
  heightOf,
  pileAt,
  type Position,
  type Source,
  sourcesOf,
  topOf,
  type View,
  viewOf,
} from './position.ts';

/** What follows a press by itself: nothing, the safe moves, or every card that can go home. */
export type Autoplay = boolean | 'eager';

/** Where cards taken back from a foundation lie. Autoplay leaves them until the player moves them. */
export type Held = readonly { readonly pile: number; readonly depth: number }[];

export function heldAfter(held: Held, { position, step: { move } }: Moved): Held {
  if (move.type === 'take-back' && typeof move.to === 'number') {
    return [...held, { pile: move.to, depth: pileAt(position, move.to).length }];
  }
  return held.length === 0 ? held : held.filter(({ pile, depth }) => pileAt(position, pile).length >= depth);
}

/**
 * Whether a top card can go home without ever costing the win: any card that could usefully sit on it can
 * go home instead. Klondike's usual rule is not safe here.
 */
export function isSafeToSendHome(view: View, from: Source): boolean {
  const card = topOf(view, from);
  if (!card || foundationFor(view, card) < 0) return false;
  const height = heightOf(view, card);
  const shortest = Math.min(...view.foundations.map(({ size }) => size));
  if (RULES[view.kind].tableau.kingOnAce) {
    // Where ranks form a ring, the last rank builds on a base card, so a base card is never safe.
    const refills = revealsCard(view, { type: 'move', from, to: 'foundation' });
    return shortest >= 1 && height <= shortest + 1 && !refills;
  }
  // A base card can hold the rank that fills spaces, which matters only while it covers something.
  if (height === 0) return typeof from !== 'number' || pileAt(view, from).length === 1;
  const twinsReady = view.foundations.every(({ suit, size }) => suit !== suitOf(card) || size >= height);
  return height <= shortest + 1 && twinsReady;
}

/**
 * Whether eager autoplay sends a top card home. It never causes a refill: a turned card cannot be undone in a
 * daily, so that move is left for the player to choose.
 */
function goesEagerly(view: View, from: Source): boolean {
  const card = topOf(view, from);
  if (!card || foundationFor(view, card) < 0) return false;
  return !revealsCard(view, { type: 'move', from, to: 'foundation' });
}

/** The pile whose top card autoplay sends home next. */
function nextToGo(view: View, held: Held, autoplay: Autoplay): Source | undefined {
  const free = sourcesOf(view).filter(
    (from) => !held.some(({ pile, depth }) => pile === from && depth === pileAt(view, from).length),
  );
  const safe = free.find((from) => isSafeToSendHome(view, from));
  if (safe !== undefined || autoplay !== 'eager') return safe;
  // Of twins, the one on the waste goes, since the next draw would bury it.
  return goesEagerly(view, 'waste') ? 'waste' : free.findLast((from) => goesEagerly(view, from));
}

/** What autoplay does after a press: the whole finish when that wins, or else the cards that it sends home. */
export function automaticMoves(start: Position, held: Held, autoplay: Autoplay = true): Move[] {
  if (!autoplay) return [];
  const finish = held.length === 0 ? finishingMoves(start) : undefined;
  if (finish) return finish;
  const moves: Move[] = [];
  for (let position = start; ;) {
    const from = nextToGo(viewOf(position), held, autoplay);
    if (from === undefined) return moves;
    const move: Move = { type: 'move', from, to: 'foundation' };
    moves.push(move);
    position = mustPlay(position, move).position;
  }
}

/** Skip: at least one draw, then more until the waste card can be played or the stock is gone. */
export function skippingDraws(start: Position): Move[] {
  const draws: Move[] = [];
  for (let position = start; position.stock.length > 0;) {
    position = mustPlay(position, DRAW).position;
    draws.push(DRAW);
    if (movesFrom(position, 'waste').length > 0) break;
  }
  return draws;
}
