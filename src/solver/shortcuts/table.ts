import { type Card, rankAfter, type Suit, SUITS, type View } from '../../engine/index.ts';
import { HEIGHT, PackedTable } from '../search/packed-table.ts';

/** Making a table costs more than searching it, so there is one for each game and base. */
const tables = new Map<string, PackedTable>();

/** The view, packed. It has no stock to see, and holds only until the next call. */
export function tableFor(view: View): PackedTable {
  const key = view.kind + view.base;
  const table = tables.get(key)?.set(view) ?? new PackedTable(view);
  tables.set(key, table);
  return table;
}

/** How many more positions a search may visit. */
export interface Budget {
  positions: number;
}

export const cardNamed = ({ base }: PackedTable, card: number): Card =>
  `${rankAfter(base, card & HEIGHT)}${SUITS[card >> 4] as Suit}`;

/** Whether moving this pile's top card turns a stock card. */
export const turnsCard = (table: PackedTable, from: number): boolean =>
  table.refills(from) && table.size(from) === 1;

export const buildsOn = (table: PackedTable, card: number, onto: number): boolean =>
  table.takes[onto & HEIGHT] === (card & HEIGHT);

export const fillsSpace = ({ spaceHeight }: PackedTable, card: number): boolean =>
  spaceHeight < 0 || spaceHeight === (card & HEIGHT);
