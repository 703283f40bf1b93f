import type { Move, Place, Source, Step, View } from '../engine/index.ts';

export const DECKS = ['classic', 'four-colour', 'high-contrast'] as const;

export type Deck = (typeof DECKS)[number];

/** `lost` also covers giving up. */
export type Ending = 'won' | 'lost' | 'dead-end';

/** Everything one picture of a table shows. It holds a view, so it cannot give the stock away. */
export interface Scene {
  readonly view: View;
  /** Classic unless told. */
  readonly deck?: Deck;
  /** What the player did in the last press: a card move, one draw or several. */
  readonly steps: readonly Step[];
  /** The automatic moves that followed. */
  readonly automatic?: readonly Step[];
  /** A selected card and all its destinations. */
  readonly selection?: { readonly from: Source; readonly to: readonly Place[] };
  readonly hint?: Move;
  /** In a review, the move that lost. `hint` is then the move that wins. */
  readonly played?: Move;
  readonly ending?: Ending;
}
