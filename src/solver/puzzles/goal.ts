import {
  type Card,
  heightOf,
  type Move,
  mustPlay,
  pileAt,
  type Position,
  type Source,
  sourcesOf,
  suitOf,
  type Table,
} from '../../engine/index.ts';

/** A card to send home, and how many copies of it are home once that is done. */
export interface Goal {
  readonly card: Card;
  readonly copies: number;
}

/** Where a card lies. Its depth is the number of cards under it, so `pileAt(table, pile)[depth]` is the card. */
export interface Spot {
  readonly pile: Source;
  readonly depth: number;
}

function copiesHome(table: Table, card: Card): number {
  const height = heightOf(table, card);
  return table.foundations.filter(({ suit, size }) => suit === suitOf(card) && size > height).length;
}

/** The goal of having more copies of a card home than at the start. */
export const goalFrom = (start: Table, card: Card): Goal => ({ card, copies: copiesHome(start, card) + 1 });

export const isReached = (table: Table, { card, copies }: Goal): boolean => copiesHome(table, card) >= copies;

export function spotsOf(table: Table, card: Card): Spot[] {
  return sourcesOf(table).flatMap((pile) =>
    pileAt(table, pile).flatMap((each, depth) => (each === card ? [{ pile, depth }] : [])),
  );
}

/** Where the card that lay on a spot is after some moves that turn no card, or undefined while it is home. */
export function spotAfter(start: Position, spot: Spot, moves: readonly Move[]): Spot | undefined {
  const followed = pileAt(start, spot.pile)[spot.depth];
  let position = start;
  let now: Spot | undefined = spot;
  for (const move of moves) {
    const before = position;
    position = mustPlay(before, move).position;
    if (move.type === 'draw') continue;
    const isMoved: boolean = now
      ? pileAt(position, now.pile).length === now.depth
      : move.type === 'take-back' && move.card === followed;
    if (!isMoved) continue;
    now = move.to === 'foundation' ? undefined : { pile: move.to, depth: pileAt(before, move.to).length };
  }
  return now;
}
