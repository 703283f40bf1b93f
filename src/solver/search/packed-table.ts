import {
  type Card,
  type GameKind,
  heightOf,
  type Held,
  type Position,
  RANKS,
  type Rank,
  ranksAbove,
  RULES,
  type Rules,
  SUITS,
  suitOf,
  type Table,
  type View,
  viewOf,
} from '../../engine/index.ts';

/** Tableau piles are 0 to 7, as far as the notation goes. */
export const WASTE = 8;
export const RESERVE = 9;
export const HOME = 10;
export const STOCK = 11;

/** Slots for each pile. Slot 0 holds NO_CARD, so an empty pile needs no special case. */
export const PILE_SLOTS = 128;

/** A card is a byte: its height above the base in the low four bits, then its suit, then HELD. */
export const HEIGHT = 15;
export const CARD = 63;
export const HELD = 64;
export const NO_CARD = 15;

export const codeOf = (table: Table, card: Card): number =>
  (SUITS.indexOf(suitOf(card)) << 4) | heightOf(table, card);

/** A move is a number: where from, where to, and the card (0 for a draw). */
export const packMove = (from: number, to: number, card: number): number => from | (to << 4) | (card << 8);
export const fromOf = (move: number): number => move & 15;
export const toOf = (move: number): number => (move >> 4) & 15;
export const cardOf = (move: number): number => (move >> 8) & CARD;
export const PACKED_DRAW = packMove(STOCK, WASTE, 0);

/** What undoing needs to know besides the move. */
const WAS_HELD = HELD << 8;
const REFILLED = 1 << 15;

function scramble(value: number, factor: number): number {
  const once = Math.imul(value ^ (value >>> 16), factor);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/**
 * A position that is changed in place, for searching. The engine's positions are far slower,
 * and remain the judge of every line found here.
 */
export class PackedTable {
  readonly kind: GameKind;
  readonly base: Rank;
  readonly rules: Rules;
  readonly piles: number;
  readonly perSuit: number;
  /** The height of the rank that fills a space, or -1 for any. */
  readonly spaceHeight: number;
  /** For each height, the height that builds on it, or -1. */
  readonly takes = new Int8Array(HEIGHT + 1).fill(-1);

  readonly cards = new Uint8Array(HOME * PILE_SLOTS).fill(NO_CARD);
  readonly sizes = new Uint8Array(HOME);
  /** Sizes by suit, the longer twin first. */
  readonly foundations: Uint8Array;
  home = 0;
  stockSize = 0;
  /** Next card last. Without it there are no draws, and a pile that is due a refill stays empty. */
  stock: Uint8Array | undefined;

  /** Two 32-bit hashes of the position, as of the last `rehash()`. The order of the piles plays no part. */
  hashA = 0;
  hashB = 0;
  private readonly slotHashes = new Int32Array(HOME * PILE_SLOTS * 2);
  /** How many moves have been played since the board was laid out or loaded. */
  moveCount = 0;
  private readonly played: number[] = [];

  constructor(view: View, held: Held = []) {
    this.kind = view.kind;
    this.base = view.base;
    this.rules = RULES[view.kind];
    const { foundations, tableau } = this.rules;
    this.piles = tableau.piles;
    this.perSuit = foundations.perSuit;
    this.spaceHeight = tableau.spaceTakes === 'any' ? -1 : ranksAbove(view.base, tableau.spaceTakes);
    for (const rank of RANKS) {
      const height = ranksAbove(view.base, rank);
      if (rank !== 'A' || tableau.kingOnAce) this.takes[height] = (height + RANKS.length - 1) % RANKS.length;
    }
    this.foundations = new Uint8Array(SUITS.length * this.perSuit);
    this.slotHashes.fill(0x3c6ef372, WASTE * PILE_SLOTS * 2, WASTE * PILE_SLOTS * 2 + 2);
    this.slotHashes.fill(0x510e527f, RESERVE * PILE_SLOTS * 2, RESERVE * PILE_SLOTS * 2 + 2);
    this.set(view, held);
  }

  /** A board that sees the stock. */
  static of(position: Position, held: Held = []): PackedTable {
    const board = new PackedTable(viewOf(position), held);
    board.stock = Uint8Array.from(position.stock, (card) => codeOf(position, card)).reverse();
    return board;
  }

  /** Lays out another view of the same deal. */
  set(view: View, held: Held = []): this {
    this.sizes.fill(0);
    this.foundations.fill(0);
    this.home = this.moveCount = 0;
    this.stockSize = view.stockSize;
    const lay = (cards: readonly Card[], pile: number): void => {
      for (const card of cards) this.push(pile, codeOf(view, card));
    };
    view.tableau.forEach(lay);
    lay(view.waste, WASTE);
    lay(view.reserve, RESERVE);
    for (const { pile, depth } of held) {
      this.cards[pile * PILE_SLOTS + depth] = this.cardAt(pile, depth) | HELD;
    }
    for (const { suit, size } of view.foundations) {
      for (let height = 0; height < size; height++) this.sendHome((SUITS.indexOf(suit) << 4) | height);
    }
    return this;
  }

  /** For looping over the tableau, the waste and the reserve, until HOME. */
  pileAfter(pile: number): number {
    return pile + 1 === this.piles ? WASTE : pile + 1;
  }

  size(pile: number): number {
    return this.sizes[pile] as number;
  }

  /** The card at a depth from 1, with its HELD bit. */
  cardAt(pile: number, depth: number): number {
    return this.cards[pile * PILE_SLOTS + depth] as number;
  }

  top(pile: number): number {
    return this.cardAt(pile, this.size(pile)) & CARD;
  }

  /** The index of the foundation that takes this card now, or -1. */
  foundationFor(card: number): number {
    const first = (card >> 4) * this.perSuit;
    for (let at = first; at < first + this.perSuit; at++) {
      if (this.foundations[at] === (card & HEIGHT)) return at;
    }
    return -1;
  }

  isWon(): boolean {
    return this.home === this.rules.cards.length;
  }

  /** Whether the stock would fill this pile if it were emptied. */
  refills(pile: number): boolean {
    return pile < WASTE && this.stockSize > 0 && this.rules.tableau.refill;
  }

  /** Plays a move that is known to be legal. */
  play(move: number): void {
    const from = fromOf(move);
    const to = toOf(move);
    let card = cardOf(move);
    let record = move;
    if (from === STOCK) card = this.turn();
    else if (from === HOME) {
      this.takeFromHome(card);
      card |= HELD;
    } else {
      const size = this.size(from);
      record |= (this.cardAt(from, size) & HELD) << 8;
      this.sizes[from] = size - 1;
      if (size === 1 && this.stock && this.refills(from)) {
        this.push(from, this.turn());
        record |= REFILLED;
      }
    }
    if (to === HOME) this.sendHome(card);
    else this.push(to, card);
    this.played[this.moveCount++] = record;
  }

  /** The pile that stands empty only because the table cannot see the card that refills it, or -1. */
  pileToRefill(): number {
    for (let pile = 0; pile < this.piles && this.refills(pile); pile++)
      if (this.size(pile) === 0) return pile;
    return -1;
  }

  /** Hands a table that cannot see the stock its next card, as a refill or else a draw. There is no undoing it. */
  turnUp(card: number): void {
    const pile = this.pileToRefill();
    this.push(pile < 0 ? WASTE : pile, card);
    this.stockSize--;
    this.moveCount = 0;
  }

  undoTo(moveCount: number): void {
    while (this.moveCount > moveCount) {
      const record = this.played[--this.moveCount] as number;
      const from = fromOf(record);
      const to = toOf(record);
      if (to === HOME) this.takeFromHome(cardOf(record));
      else this.sizes[to] = this.size(to) - 1;
      if (record & REFILLED) this.sizes[from] = 0;
      if (from === STOCK || record & REFILLED) this.stockSize++;
      if (from === HOME) this.sendHome(cardOf(record));
      else if (from !== STOCK) this.push(from, cardOf(record) | ((record & WAS_HELD) >> 8));
    }
  }

  /** The foundations need no hashing: they hold whatever is nowhere else. */
  rehash(): void {
    let a = Math.imul(this.stockSize, 0x9e3779b1);
    let b = this.stockSize;
    for (let pile = 0; pile < HOME; pile = this.pileAfter(pile)) {
      const at = (pile * PILE_SLOTS + this.size(pile)) * 2;
      a = (a + (this.slotHashes[at] as number)) | 0;
      b = (b + (this.slotHashes[at + 1] as number)) | 0;
    }
    this.hashA = a;
    this.hashB = b;
  }

  /** One of the two hashes of a pile's cards, from the bottom up to a depth. */
  hashOf(pile: number, depth: number, which: 0 | 1 = 0): number {
    return this.slotHashes[(pile * PILE_SLOTS + depth) * 2 + which] as number;
  }

  /** The hash as one number, for a Set or a Map. */
  key(): number {
    this.rehash();
    return this.hashA * 2 ** 21 + (this.hashB >>> 11);
  }

  /** Writes the position at an offset, in fewer than 256 bytes, and returns the offset after it. */
  save(bytes: Uint8Array, offset: number): number {
    const { cards, sizes, foundations } = this;
    let at = offset;
    bytes[at++] = this.stockSize;
    for (let each = 0; each < foundations.length; each++) bytes[at++] = foundations[each] as number;
    for (let pile = 0; pile < HOME; pile = this.pileAfter(pile)) {
      const last = pile * PILE_SLOTS + (bytes[at++] = sizes[pile] as number);
      for (let slot = pile * PILE_SLOTS + 1; slot <= last; slot++) bytes[at++] = cards[slot] as number;
    }
    return at;
  }

  load(bytes: Uint8Array, offset: number): void {
    const { cards, sizes, foundations } = this;
    let at = offset;
    this.home = this.moveCount = 0;
    this.stockSize = bytes[at++] as number;
    for (let each = 0; each < foundations.length; each++)
      this.home += foundations[each] = bytes[at++] as number;
    for (let pile = 0; pile < HOME; pile = this.pileAfter(pile)) {
      const size = bytes[at++] as number;
      // The bottom of a pile is often as it was, and keeps its hashes.
      const most = Math.min(size, sizes[pile] as number);
      let same = 0;
      while (same < most && cards[pile * PILE_SLOTS + same + 1] === bytes[at + same]) same++;
      sizes[pile] = same;
      for (; same < size; same++) this.push(pile, bytes[at + same] as number);
      at += size;
    }
  }

  private turn(): number {
    return (this.stock as Uint8Array)[--this.stockSize] as number;
  }

  private push(pile: number, card: number): void {
    const slot = pile * PILE_SLOTS + (this.sizes[pile] = this.size(pile) + 1);
    const hashes = this.slotHashes;
    const salt = Math.imul((card & CARD) + 1, 0x9e3779b1);
    this.cards[slot] = card;
    hashes[slot * 2] = scramble((hashes[slot * 2 - 2] as number) ^ salt, 0x7feb352d);
    hashes[slot * 2 + 1] = scramble((hashes[slot * 2 - 1] as number) ^ salt, 0x21f0aaad);
  }

  private sendHome(card: number): void {
    this.foundations[this.foundationFor(card)] = (card & HEIGHT) + 1;
    this.home++;
  }

  private takeFromHome(card: number): void {
    let at = ((card >> 4) + 1) * this.perSuit - 1;
    while (this.foundations[at] !== (card & HEIGHT) + 1) at--;
    this.foundations[at] = card & HEIGHT;
    this.home--;
  }
}
