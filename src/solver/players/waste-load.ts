import { RANKS, SUITS } from '../../engine/index.ts';
import { type PackedTable, CARD, HEIGHT, WASTE } from '../search/packed-table.ts';

export const RUN_GRADES = 8;
export const PARKED_GRADES = 10;

const MEMO_SIZE = 1 << 14;
/** Pairs of a key and a load. A load depends on nothing but the cards, so it holds for any search. */
const memo = new Int32Array(MEMO_SIZE * 2);
const buried = new Uint8Array(CARD + 1);
const parked = new Uint8Array(HEIGHT + 1);

/**
 * How hard it will be to dig the waste down to this depth. Every card that cannot go home before one still
 * buried has to be parked in the tableau by then. The load grades how many descending runs those cards form at
 * best, and how many of them there are.
 */
export function wasteLoad(board: PackedTable, depth: number): number {
  const key = board.hashOf(WASTE, depth) ^ board.perSuit;
  // The slot comes from the other hash, or a false hit left by an earlier search could change this one.
  const slot = board.hashOf(WASTE, depth, 1) & (MEMO_SIZE * 2 - 2);
  if (memo[slot] !== key) {
    memo[slot] = key;
    memo[slot + 1] = measure(board, depth);
  }
  return memo[slot + 1] as number;
}

function measure(board: PackedTable, depth: number): number {
  const { perSuit } = board;
  for (let at = 1; at <= depth; at++) {
    const card = board.cardAt(WASTE, at);
    buried[card] = (buried[card] as number) + 1;
  }
  for (let suit = 0; suit < SUITS.length; suit++) {
    for (let height = 0, canGoHome = perSuit; height < RANKS.length; height++) {
      const free = perSuit - (buried[(suit << 4) | height] as number);
      buried[(suit << 4) | height] = 0;
      canGoHome = Math.min(canGoHome, free);
      parked[height] = (suit === 0 ? 0 : (parked[height] as number)) + free - canGoHome;
    }
  }
  let runs = 0;
  let cards = 0;
  for (let height = 0; height < RANKS.length; height++) {
    runs += Math.max((parked[height] as number) - (parked[height + 1] as number), 0);
    cards += parked[height] as number;
  }
  const runGrade = Math.min(Math.floor((runs * 5) / board.piles), RUN_GRADES - 1);
  return runGrade * PARKED_GRADES + Math.min(Math.floor(cards / (4 * perSuit)), PARKED_GRADES - 1);
}
