import { RANKS, SUITS } from '../../engine/index.ts';
import { type PackedTable, CARD, HEIGHT, HOME } from '../search/packed-table.ts';

/** What is known about the cards still in the stock, in grades from 0 to GRADES - 1. */
export interface Outlook {
  /** For each card, how long the lower cards of its suit will keep it waiting. */
  readonly wait: Uint8Array;
  /** For each height, how well the stock will supply it. */
  readonly supply: Uint8Array;
}

export const GRADES = 8;

const emptyOutlook = (): Outlook => ({ wait: new Uint8Array(CARD + 1), supply: new Uint8Array(HEIGHT + 1) });

/** For each card, how many copies are on the table. */
function countSeen(board: PackedTable): Uint8Array {
  const seen = new Uint8Array(CARD + 1);
  const see = (card: number): void => void (seen[card] = (seen[card] as number) + 1);
  for (let pile = 0; pile < HOME; pile++) {
    for (let depth = 1; depth <= board.size(pile); depth++) see(board.cardAt(pile, depth) & CARD);
  }
  board.foundations.forEach((size, at) => {
    for (let height = 0; height < size; height++) see((Math.floor(at / board.perSuit) << 4) | height);
  });
  return seen;
}

/** The cards that are not on the table, in an order that owes nothing to the stock's. */
export function unseenCards(board: PackedTable): Uint8Array {
  const unseen: number[] = [];
  countSeen(board).forEach((copies, card) => {
    if (card >> 4 >= SUITS.length || (card & HEIGHT) >= RANKS.length) return;
    for (let copy = copies; copy < board.perSuit; copy++) unseen.push(card);
  });
  return Uint8Array.from(unseen);
}

/** The fair player's outlook, from which cards are not on the table. It never reads the stock. */
export function countedOutlook(board: PackedTable): Outlook {
  const seen = countSeen(board);
  const { wait, supply } = emptyOutlook();
  for (let suit = 0; suit < SUITS.length; suit++) {
    for (let height = 0, missing = 0; height < RANKS.length; height++) {
      const card = (suit << 4) | height;
      wait[card] = Math.min(missing, GRADES - 1);
      supply[height] = Math.min(
        (supply[height] as number) + board.perSuit - (seen[card] as number),
        GRADES - 1,
      );
      if (seen[card] === 0) missing++;
    }
  }
  return { wait, supply };
}

/** The most turns of the stock that each grade stands for. */
const WAIT_TURNS = [0, 2, 5, 9, 14, 20, 28, Infinity];
const SUPPLY_TURNS = [1, 2, 3, 5, 8, 13, 200, Infinity];
const gradeOf = (limits: number[], turns: number): number => limits.findIndex((limit) => turns <= limit);

/** The solver's outlook, from when each card will be turned, with `size` cards left in the stock. */
export function foreseenOutlook({ perSuit }: PackedTable, stock: Uint8Array, size: number): Outlook {
  const copies = new Uint8Array(CARD + 1);
  const dueIn = new Uint8Array(CARD + 1);
  const heightDueIn = new Uint8Array(HEIGHT + 1).fill(255);
  for (let at = 0; at < size; at++) {
    const card = stock[at] as number;
    copies[card] = (copies[card] as number) + 1;
    dueIn[card] = heightDueIn[card & HEIGHT] = size - at;
  }

  const wait = new Uint8Array(CARD + 1);
  for (let suit = 0; suit < SUITS.length; suit++) {
    for (let height = 0, turns = 0; height < RANKS.length; height++) {
      const card = (suit << 4) | height;
      wait[card] = gradeOf(WAIT_TURNS, turns);
      if (copies[card] === perSuit) turns = Math.max(turns, dueIn[card] as number);
    }
  }
  return { wait, supply: heightDueIn.map((turns) => gradeOf(SUPPLY_TURNS, turns)) };
}
