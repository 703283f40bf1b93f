import type { Move, Place, Source, Step, View } from '../engine/index.ts';

export const DECKS = ['classic', 'four-colour', 'high-contrast'] as const;

export type Deck = (typeof DECKS)[number];

/** `lost` also covers giving up. `solved` is a puzzle's, and leaves the table in sight. */
export type Ending = 'won' | 'lost' | 'dead-end' | 'solved';

/** Everything one picture of a table shows. It holds a view, so it cannot give the stock away. */
export interface Scene {
  readonly view: View;
  /** Classic unless told. */
  readonly deck?: Deck;
  /** What the player did in the last press: a card move, a shortcut of several, or draws. */
  readonly steps: readonly Step[];
  /** The automatic moves that followed. */
  readonly automatic?: readonly Step[];
  /** A selected card and all its destinations. */
  readonly selection?: { readonly from: Source; readonly to: readonly Place[] };
  readonly hint?: Move;
  /** In a review, the move that was made. `hint` is then the better one. */
  readonly played?: Move;
  /** Whether `hint` is a review's better move, though `played` is not shown. */
  readonly better?: boolean;
  /** Whether the better move is proven to win. */
  readonly isProven?: boolean;
  /** A puzzle's goal card, whose depth is the number of cards under it, or with no depth the pile to clear. */
  readonly goal?: { readonly pile: Source; readonly depth?: number };
  readonly ending?: Ending;
}
