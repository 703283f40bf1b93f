import { type Card, type Rank, rankAfter, rankOf, ranksAbove, type Suit, suitOf } from './cards.ts';
import { type GameKind, RULES } from './games.ts';

/** Cards from bottom to top. */
export type Pile = readonly Card[];

/** A foundation keeps its suit and place all game; its cards follow from its size and the base. */
export interface Foundation {
  readonly suit: Suit;
  readonly size: number;
}

/** Everything that lies face up. */
export interface Table {
  readonly kind: GameKind;
  readonly base: Rank;
  /** Twins sit side by side, and the first is never the shorter. */
  readonly foundations: readonly Foundation[];
  readonly tableau: readonly Pile[];
  readonly waste: Pile;
  readonly reserve: Pile;
}

export interface Position extends Table {
  /** Next card first. */
  readonly stock: readonly Card[];
}

/** What a player knows. Code that is given only a view cannot give the stock away. */
export interface View extends Table {
  readonly stockSize: number;
}

/** A tableau pile's index from 0, or one of the other piles that cards are played from. */
export type Source = number | 'waste' | 'reserve';
export type Place = Source | 'foundation';

export function viewOf({ stock, ...table }: Position): View {
  return { ...table, stockSize: stock.length };
}

export function pileAt(table: Table, source: Source): Pile {
  return (typeof source === 'number' ? table.tableau[source] : table[source]) ?? [];
}

export const topOf = (table: Table, source: Source): Card | undefined => pileAt(table, source).at(-1);

/** The piles that cards are played from in this game: tableau, waste, then any reserve. */
export function sourcesOf({ kind, tableau }: Table): Source[] {
  return [...tableau.keys(), 'waste', ...(RULES[kind].reserve.capacity > 0 ? (['reserve'] as const) : [])];
}

export function foundationTop({ base }: Table, { suit, size }: Foundation): Card | undefined {
  return size === 0 ? undefined : `${rankAfter(base, size - 1)}${suit}`;
}

/** How many cards lie under this one once it is home. */
export const heightOf = ({ base }: Table, card: Card): number => ranksAbove(base, rankOf(card));

/** The index of the foundation that takes this card now, or -1. */
export function foundationFor(table: Table, card: Card): number {
  const height = heightOf(table, card);
  return table.foundations.findIndex(({ suit, size }) => size === height && suit === suitOf(card));
}

/** The index of the foundation that has this card on top, or -1. */
export function foundationShowing(table: Table, card: Card): number {
  const height = heightOf(table, card);
  return table.foundations.findLastIndex(({ suit, size }) => size === height + 1 && suit === suitOf(card));
}

export const cardsHome = (table: Table): number => table.foundations.reduce((sum, { size }) => sum + size, 0);

export const isWon = (table: Table): boolean => cardsHome(table) === RULES[table.kind].cards.length;
