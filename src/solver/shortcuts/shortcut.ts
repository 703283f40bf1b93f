import type { Card, CardMove } from '../../engine/index.ts';
import { unpackMove } from '../search/packed-moves.ts';
import { cardOf, fromOf, type PackedTable, toOf, WASTE } from '../search/packed-table.ts';
import { cardNamed, turnsCard } from './table.ts';

/** What a shortcut achieves. Piles count from 0. */
export type Aim =
  | { readonly kind: 'all-home' }
  | {
      readonly kind: 'run';
      /** Highest first, as they lie. */
      readonly cards: readonly Card[];
      readonly from: number;
      readonly to: number;
      /** Undefined for an empty pile. */
      readonly onto: Card | undefined;
    }
  | { readonly kind: 'card-home'; readonly card: Card }
  | { readonly kind: 'play-waste'; readonly card: Card }
  | { readonly kind: 'empty-pile'; readonly pile: number };

export interface ShortcutStep {
  readonly move: CardMove;
  readonly card: Card;
  /** The card it is put on, in the tableau. */
  readonly onto: Card | undefined;
}

/** Legal single moves that one press makes. */
export type Shortcut = Aim & {
  readonly moves: readonly CardMove[];
  /** The same moves, with their cards. */
  readonly steps: readonly ShortcutStep[];
  /** Whether the last move turns a stock card. No other move does. */
  readonly reveals: boolean;
};

/** A shortcut as it is found, in packed moves. */
export interface Way {
  readonly aim: Aim;
  readonly moves: readonly number[];
}

export function shortcutOf(table: PackedTable, { aim, moves }: Way): Shortcut {
  let reveals = false;
  const steps = moves.map((packed): ShortcutStep => {
    const to = toOf(packed);
    const onto = to < WASTE && table.size(to) > 0 ? cardNamed(table, table.top(to)) : undefined;
    reveals = turnsCard(table, fromOf(packed));
    table.play(packed);
    return { move: unpackMove(table, packed) as CardMove, card: cardNamed(table, cardOf(packed)), onto };
  });
  table.undoTo(0);
  // A spread of so many shapes would cost more than all the rest of this.
  return Object.assign({ moves: steps.map(({ move }) => move), steps, reveals }, aim);
}
