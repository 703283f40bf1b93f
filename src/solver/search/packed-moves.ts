import { DRAW, type Move, rankAfter, type Source, type Suit, SUITS } from '../../engine/index.ts';
import {
  type PackedTable,
  cardOf,
  fromOf,
  HEIGHT,
  HELD,
  HOME,
  NO_CARD,
  PACKED_DRAW,
  packMove,
  RESERVE,
  STOCK,
  toOf,
  WASTE,
} from './packed-table.ts';

/** More than any position has. */
export const MOST_MOVES = 256;

/** For each height, a bit for every tableau pile that takes it. */
const takers = new Int32Array(HEIGHT + 1);

/**
 * Writes the legal moves and returns their number. It leaves out only those that differ by the order of the
 * piles: into a second space, and a lone card into a space.
 */
export function listMoves(board: PackedTable, moves: Uint16Array): number {
  let count = 0;
  let space = 0;
  for (let height = 0; height <= HEIGHT; height++) takers[height] = 0;
  for (let pile = 0; pile < board.piles; pile++) {
    const height = board.takes[board.top(pile) & HEIGHT] as number;
    if (height >= 0) takers[height] = (takers[height] as number) | (1 << pile);
    else if (space === 0 && board.size(pile) === 0) space = 1 << pile;
  }
  const reserveOpen = board.size(RESERVE) < board.rules.reserve.capacity;

  for (let from = 0; from < HOME; from = board.pileAfter(from)) {
    const card = board.top(from);
    if (card === NO_CARD) continue;
    if (board.foundationFor(card) >= 0) moves[count++] = packMove(from, HOME, card);
    const alone = from < WASTE && board.size(from) === 1;
    count = listBuilds(board, from, card, alone ? 0 : space, moves, count);
    if (from < WASTE && reserveOpen) moves[count++] = packMove(from, RESERVE, card);
  }
  if (board.rules.foundations.takeBack) {
    for (let at = 0, previous = NO_CARD; at < board.foundations.length; at++) {
      const size = board.foundations[at] as number;
      const card = (((at / board.perSuit) | 0) << 4) | (size - 1);
      if (size > 0 && card !== previous) count = listBuilds(board, HOME, card, space, moves, count);
      previous = card;
    }
  }
  if (board.stock && board.stockSize > 0) moves[count++] = PACKED_DRAW;
  return count;
}

function listBuilds(
  board: PackedTable,
  from: number,
  card: number,
  space: number,
  moves: Uint16Array,
  offset: number,
): number {
  let count = offset;
  const fillsSpace = board.spaceHeight < 0 || board.spaceHeight === (card & HEIGHT);
  const piles = (takers[card & HEIGHT] as number) | (fillsSpace ? space : 0);
  for (let rest = piles; rest !== 0; rest &= rest - 1) {
    moves[count++] = packMove(from, 31 - Math.clz32(rest & -rest), card);
  }
  return count;
}

/** The greatest height that can be safe, or -1. */
function highestSafe({ foundations, perSuit, rules }: PackedTable): number {
  let shortest = HEIGHT;
  for (let at = perSuit - 1; at < foundations.length; at += perSuit) {
    shortest = Math.min(shortest, foundations[at] as number);
  }
  return shortest === 0 && rules.tableau.kingOnAce ? -1 : shortest + 1;
}

/** The engine's `isSafeToSendHome`, on a board. */
export function isSafe(board: PackedTable, from: number): boolean {
  const card = board.top(from);
  const height = card & HEIGHT;
  if (board.foundationFor(card) < 0 || height > highestSafe(board)) return false;
  const alone = board.size(from) === 1;
  if (board.rules.tableau.kingOnAce) return !(alone && board.refills(from));
  if (height === 0) return from >= WASTE || alone;
  return (board.foundations[((card >> 4) + 1) * board.perSuit - 1] as number) >= height;
}

/** Plays the safe moves that autoplay would, in the same order. */
export function playSafeMoves(board: PackedTable): void {
  for (let from = 0, highest = highestSafe(board); from < HOME && highest >= 0; from++) {
    const card = board.cardAt(from, board.size(from));
    if ((card & HEIGHT) > highest || card & HELD || !isSafe(board, from)) continue;
    board.play(packMove(from, HOME, card));
    highest = highestSafe(board);
    from = -1;
  }
}

const sourceOf = (pile: number): Source => (pile === WASTE ? 'waste' : pile === RESERVE ? 'reserve' : pile);

export function unpackMove({ base }: PackedTable, move: number): Move {
  if (fromOf(move) === STOCK) return DRAW;
  const to = toOf(move) === HOME ? 'foundation' : sourceOf(toOf(move));
  if (fromOf(move) !== HOME) return { type: 'move', from: sourceOf(fromOf(move)), to };
  const card = cardOf(move);
  return { type: 'take-back', card: `${rankAfter(base, card & HEIGHT)}${SUITS[card >> 4] as Suit}`, to };
}
