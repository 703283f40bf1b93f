import type { Card } from './cards.ts';
import { RULES } from './games.ts';
import { type CardMove, cardMoved, type Move, originOf, type Refusal, refusalOf } from './moves.ts';
import { writeMove } from './notation.ts';
import {
  type Foundation,
  foundationFor,
  foundationShowing,
  pileAt,
  type Place,
  type Position,
} from './position.ts';

/** What a move did, as an onlooker would tell it. */
export interface Step {
  readonly move: Move;
  readonly card: Card;
  /** The card it was put on, in the tableau. */
  readonly onto: Card | undefined;
  /** The index of the foundation it went to or came from. */
  readonly foundation: number | undefined;
  /** The stock card that filled the pile it left. */
  readonly refill: Card | undefined;
}

export interface Moved {
  readonly position: Position;
  readonly step: Step;
}

export type Played = ({ readonly ok: true } & Moved) | { readonly ok: false; readonly refusal: Refusal };

export function play(position: Position, move: Move): Played {
  if (move.type === 'draw') return draw(position, move);
  const refusal = refusalOf(position, move);
  return refusal ? { ok: false, refusal } : moveCard(position, move);
}

export class IllegalMove extends Error {}

/** Plays a move that is known to be legal; anything else is a bug or a damaged record. */
export function mustPlay(position: Position, move: Move): Moved {
  const played = play(position, move);
  if (!played.ok)
    throw new IllegalMove(`The move ${writeMove(move)} is illegal here: ${played.refusal.kind}.`);
  return played;
}

export function replay(start: Position, moves: readonly Move[]): Position {
  return moves.reduce((position, move) => mustPlay(position, move).position, start);
}

function draw(position: Position, move: Move): Played {
  const { kind, base, foundations, tableau, waste, reserve, stock } = position;
  const [card] = stock;
  if (card === undefined) return { ok: false, refusal: { kind: 'stock-empty' } };
  return {
    ok: true,
    position: { kind, base, foundations, tableau, waste: [...waste, card], reserve, stock: stock.slice(1) },
    step: { move, card, onto: undefined, foundation: undefined, refill: undefined },
  };
}

function moveCard(position: Position, move: CardMove): Played {
  const { kind, base } = position;
  let { foundations, waste, reserve, stock } = position;
  const tableau = [...position.tableau];
  const card = cardMoved(position, move) as Card;
  const from: Place = originOf(move);
  const { to } = move;
  let foundation: number | undefined;
  let refill: Card | undefined;
  let onto: Card | undefined;

  if (from === 'foundation') {
    foundation = foundationShowing(position, card);
    foundations = resized(foundations, foundation, -1);
  } else if (from === 'waste') waste = waste.slice(0, -1);
  else if (from === 'reserve') reserve = reserve.slice(0, -1);
  else {
    const rest = pileAt(position, from).slice(0, -1);
    refill = rest.length === 0 && RULES[kind].tableau.refill ? stock[0] : undefined;
    tableau[from] = refill ? [refill] : rest;
    if (refill) stock = stock.slice(1);
  }

  if (to === 'foundation') {
    foundation = foundationFor(position, card);
    foundations = resized(foundations, foundation, 1);
  } else if (typeof to === 'number') {
    const pile = pileAt(position, to);
    onto = pile.at(-1);
    tableau[to] = [...pile, card];
  } else reserve = [...reserve, card];

  return {
    ok: true,
    position: { kind, base, foundations, tableau, waste, reserve, stock },
    step: { move, card, onto, foundation, refill },
  };
}

function resized(foundations: readonly Foundation[], index: number, by: number): Foundation[] {
  return foundations.map((each, at) => (at === index ? { suit: each.suit, size: each.size + by } : each));
}
