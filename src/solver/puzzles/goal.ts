import {
  type Card,
  finishingMoves,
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

/** What a puzzle asks: to send a card home from where it is marked, to empty a pile, or to win. */
export type Aim =
  | { readonly aim: 'home'; readonly goal: Card; readonly mark: Spot }
  | { readonly aim: 'clear'; readonly goal: Source }
  | { readonly aim: 'win' };

/** An aim as a test of a table. `copies` is how many of the card are home once it is met. */
export type Goal =
  | { readonly aim: 'home'; readonly card: Card; readonly copies: number }
  | { readonly aim: 'clear'; readonly pile: Source }
  | { readonly aim: 'win' };

/** Where a card lies. Its depth is the number of cards under it, so `pileAt(table, pile)[depth]` is the card. */
export interface Spot {
  readonly pile: Source;
  readonly depth: number;
}

export const AIMS = ['home', 'clear', 'win'] as const satisfies readonly Aim['aim'][];

function copiesHome(table: Table, card: Card): number {
  const height = heightOf(table, card);
  return table.foundations.filter(({ suit, size }) => suit === suitOf(card) && size > height).length;
}

export function goalFrom(start: Table, aim: Aim): Goal {
  if (aim.aim === 'home') return { aim: 'home', card: aim.goal, copies: copiesHome(start, aim.goal) + 1 };
  return aim.aim === 'clear' ? { aim: 'clear', pile: aim.goal } : { aim: 'win' };
}

/** An ending counts as won once all that is left is to send the cards home. */
export function isReached(position: Position, goal: Goal): boolean {
  if (goal.aim === 'home') return copiesHome(position, goal.card) >= goal.copies;
  return goal.aim === 'clear'
    ? pileAt(position, goal.pile).length === 0
    : finishingMoves(position) !== undefined;
}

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
