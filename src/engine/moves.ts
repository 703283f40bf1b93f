import { type Card, type Rank, rankOf, ranksAbove } from './cards.ts';
import { RULES } from './games.ts';
import {
  foundationFor,
  foundationShowing,
  foundationTop,
  pileAt,
  type Place,
  type Source,
  sourcesOf,
  type Table,
  topOf,
  type View,
} from './position.ts';

export type CardMove =
  | { readonly type: 'move'; readonly from: Source; readonly to: Place }
  | { readonly type: 'take-back'; readonly card: Card; readonly to: Place };

export type Move = { readonly type: 'draw' } | CardMove;

export const DRAW: Move = { type: 'draw' };

/** The rule that a move breaks, with the facts needed to word it. */
export type Refusal =
  | { readonly kind: 'stock-empty' }
  | { readonly kind: 'no-such-pile'; readonly piles: number }
  | { readonly kind: 'no-reserve' }
  | { readonly kind: 'nothing-there'; readonly source: Source }
  | { readonly kind: 'same-place' }
  | { readonly kind: 'waste-takes-nothing' }
  | { readonly kind: 'no-take-backs' }
  | { readonly kind: 'not-on-a-foundation'; readonly card: Card }
  | { readonly kind: 'foundation-not-ready'; readonly card: Card; readonly base: Rank }
  | { readonly kind: 'space-needs-rank'; readonly rank: Rank }
  | { readonly kind: 'nothing-on-ace' }
  | { readonly kind: 'does-not-build'; readonly card: Card; readonly onto: Card }
  | { readonly kind: 'reserve-from-tableau-only' }
  | { readonly kind: 'reserve-full'; readonly capacity: number };

export const originOf = (move: CardMove): Place => (move.type === 'move' ? move.from : 'foundation');

export const goesHome = (move: Move): boolean => move.type === 'move' && move.to === 'foundation';

export function cardMoved(table: Table, move: CardMove): Card | undefined {
  return move.type === 'move' ? topOf(table, move.from) : move.card;
}

/** Why a card move is illegal, or undefined if it is legal. */
export function refusalOf(table: Table, move: CardMove): Refusal | undefined {
  const from = originOf(move);
  const missing = missingPlace(table, from) ?? missingPlace(table, move.to);
  if (missing) return missing;
  if (from === move.to) return { kind: 'same-place' };
  if (move.type === 'move') {
    const card = topOf(table, move.from);
    return card ? landingRefusal(table, card, from, move.to) : { kind: 'nothing-there', source: move.from };
  }
  if (!RULES[table.kind].foundations.takeBack) return { kind: 'no-take-backs' };
  if (foundationShowing(table, move.card) < 0) return { kind: 'not-on-a-foundation', card: move.card };
  return landingRefusal(table, move.card, from, move.to);
}

function missingPlace({ kind, tableau }: Table, place: Place): Refusal | undefined {
  if (typeof place === 'number' && !tableau[place]) return { kind: 'no-such-pile', piles: tableau.length };
  if (place === 'reserve' && RULES[kind].reserve.capacity === 0) return { kind: 'no-reserve' };
  return undefined;
}

function landingRefusal(table: Table, card: Card, from: Place, to: Place): Refusal | undefined {
  const { reserve, tableau } = RULES[table.kind];
  if (to === 'waste') return { kind: 'waste-takes-nothing' };
  if (to === 'foundation') {
    return foundationFor(table, card) < 0
      ? { kind: 'foundation-not-ready', card, base: table.base }
      : undefined;
  }
  if (to === 'reserve') {
    if (typeof from !== 'number') return { kind: 'reserve-from-tableau-only' };
    return table.reserve.length < reserve.capacity ? undefined : { kind: 'reserve-full', ...reserve };
  }
  const onto = topOf(table, to);
  if (onto === undefined) {
    const { spaceTakes: rank } = tableau;
    return rank === 'any' || rank === rankOf(card) ? undefined : { kind: 'space-needs-rank', rank };
  }
  if (rankOf(onto) === 'A' && !tableau.kingOnAce) return { kind: 'nothing-on-ace' };
  return ranksAbove(rankOf(card), rankOf(onto)) === 1 ? undefined : { kind: 'does-not-build', card, onto };
}

/** The legal moves of one pile's top card: home first, then the tableau, then the reserve. */
export function movesFrom(table: Table, from: Source): CardMove[] {
  const places: Place[] = ['foundation', ...table.tableau.keys(), 'reserve'];
  return places.map((to): CardMove => ({ type: 'move', from, to })).filter((move) => !refusalOf(table, move));
}

function takeBacks(table: Table): CardMove[] {
  if (!RULES[table.kind].foundations.takeBack) return [];
  const tops = new Set(table.foundations.flatMap((foundation) => foundationTop(table, foundation) ?? []));
  return [...tops]
    .flatMap((card) => table.tableau.map((_, to): CardMove => ({ type: 'take-back', card, to })))
    .filter((move) => !refusalOf(table, move));
}

export function legalMoves(view: View): Move[] {
  return [
    ...(view.stockSize > 0 ? [DRAW] : []),
    ...sourcesOf(view).flatMap((from) => movesFrom(view, from)),
    ...takeBacks(view),
  ];
}

/** Whether the move turns a stock card: a draw, or emptying a pile that the stock refills. */
export function revealsCard(view: View, move: Move): boolean {
  if (move.type === 'draw') return true;
  if (move.type === 'take-back' || typeof move.from !== 'number') return false;
  return RULES[view.kind].tableau.refill && view.stockSize > 0 && pileAt(view, move.from).length === 1;
}
