import { type PackedTable, fromOf, HOME, toOf } from './packed-table.ts';
import { isSafe, listMoves, MOST_MOVES, playSafeMoves } from './packed-moves.ts';

/** A node's fields. SAVED is where its position is stored, once it has been opened. */
const PARENT = 0;
const MOVE_AND_DEPTH = 1;
const HASH_A = 2;
const HASH_B = 3;
const SAVED = 4;
const FIELDS = 5;

export const ROOT = 1;
export const NO_NODE = 0;

const FIRST_TABLE_SIZE = 1024;
const LONGEST_SAVE = 256;

export interface Growth {
  /** Whether safe moves follow each move, as they do under autoplay. This is the only pruning there is. */
  readonly autoplay: boolean;
  /** False leaves the foundations' cards where they are, so that a search which ends proves nothing. */
  readonly takeBacks?: boolean;
  /** The keys of positions that must not be entered. */
  readonly avoid?: ReadonlySet<number> | undefined;
}

/**
 * The positions that a search has met, each once, in memory of a fixed size. Most are never opened, so a node
 * is only its parent and a move until it is.
 */
export class SearchTree {
  /** The number of nodes, which is also the newest node. */
  size = 0;
  /** The positions met by all its searches, for a budget that spans many. */
  met = 0;
  private readonly capacity: number;
  private readonly nodes: Int32Array;
  /** Nodes by hash, with linear probing. Only the part in use is cleared, so a small search stays cheap. */
  private readonly table: Int32Array;
  private mask = 0;
  private readonly saves: Uint8Array;
  private savedBytes = 0;

  private board!: PackedTable;
  private autoplay = true;
  private takeBacks = true;
  private avoid: ReadonlySet<number> | undefined;
  private opened = NO_NODE;
  private movesAtOpened = 0;
  private readonly moves = new Uint16Array(MOST_MOVES);
  private moveCount = 0;
  private nextMove = 0;

  constructor(capacity: number, bytesPerNode: number) {
    this.capacity = capacity;
    const most = capacity + MOST_MOVES + 1;
    this.nodes = new Int32Array(most * FIELDS);
    this.table = new Int32Array(2 ** Math.ceil(Math.log2(Math.max(most * 2, FIRST_TABLE_SIZE))));
    this.saves = new Uint8Array(capacity * bytesPerNode + LONGEST_SAVE);
  }

  /** Forgets the last search and starts from the board, which the tree moves about from now on. */
  plant(board: PackedTable, { autoplay, takeBacks = true, avoid }: Growth): void {
    this.board = board;
    this.autoplay = autoplay;
    this.takeBacks = takeBacks;
    this.avoid = avoid?.size ? avoid : undefined;
    this.size = 0;
    this.resizeTable(FIRST_TABLE_SIZE);
    this.add(NO_NODE, 0);
    this.nodes[ROOT * FIELDS + SAVED] = 0;
    this.savedBytes = board.save(this.saves, 0);
  }

  /** Whether there is no room to open another node. */
  isFull(): boolean {
    return this.size >= this.capacity || this.savedBytes + LONGEST_SAVE > this.saves.length;
  }

  /** Sets the board to a node's position. */
  visit(node: number): void {
    const saved = this.field(node, SAVED);
    this.board.load(this.saves, saved < 0 ? this.field(this.field(node, PARENT), SAVED) : saved);
    if (saved >= 0) return;
    this.board.play(this.moveTo(node));
    if (this.autoplay) playSafeMoves(this.board);
  }

  /** Visits a node and readies its children for `nextChild`. */
  open(node: number): void {
    this.visit(node);
    this.nodes[node * FIELDS + SAVED] = this.savedBytes;
    this.savedBytes = this.board.save(this.saves, this.savedBytes);
    this.opened = node;
    this.movesAtOpened = this.board.moveCount;
    this.moveCount = listMoves(this.board, this.moves);
    this.nextMove = 0;
  }

  /** Sets the board to the opened node's next child that is new, and returns it, or NO_NODE after the last. */
  nextChild(): number {
    const { board, avoid } = this;
    while (this.nextMove < this.moveCount) {
      const move = this.moves[this.nextMove++] as number;
      if (!this.takeBacks && fromOf(move) === HOME) continue;
      board.undoTo(this.movesAtOpened);
      board.play(move);
      if (avoid?.has(board.key())) continue;
      if (this.autoplay) {
        // A card that could safely go straight back is not worth taking back.
        if (fromOf(move) === HOME && isSafe(board, toOf(move))) continue;
        playSafeMoves(board);
        if (avoid?.has(board.key())) continue;
      }
      if (this.add(this.opened, move)) return this.size;
    }
    return NO_NODE;
  }

  parentOf(node: number): number {
    return this.field(node, PARENT);
  }

  depthOf(node: number): number {
    return this.field(node, MOVE_AND_DEPTH) >>> 16;
  }

  /** The moves from the root, without the safe moves that follow each. */
  lineTo(node: number): number[] {
    const line: number[] = [];
    for (let at = node; at !== ROOT; at = this.parentOf(at)) line.push(this.moveTo(at));
    return line.reverse();
  }

  private moveTo(node: number): number {
    return this.field(node, MOVE_AND_DEPTH) & 0xffff;
  }

  private field(node: number, field: number): number {
    return this.nodes[node * FIELDS + field] as number;
  }

  private add(parent: number, move: number): boolean {
    this.board.rehash();
    const { hashA, hashB } = this.board;
    const slot = this.slotFor(hashA, hashB);
    if (this.table[slot] !== NO_NODE) return false;
    this.met++;
    const at = ++this.size * FIELDS;
    this.table[slot] = this.size;
    this.nodes[at + PARENT] = parent;
    this.nodes[at + MOVE_AND_DEPTH] = parent === NO_NODE ? 0 : move | ((this.depthOf(parent) + 1) << 16);
    this.nodes[at + HASH_A] = hashA;
    this.nodes[at + HASH_B] = hashB;
    this.nodes[at + SAVED] = -1;
    if (this.size * 2 > this.mask + 1) this.resizeTable(Math.min((this.mask + 1) * 4, this.table.length));
    return true;
  }

  /** The slot that holds this hash, or the free one where it belongs. */
  private slotFor(hashA: number, hashB: number): number {
    for (let slot = hashA & this.mask; ; slot = (slot + 1) & this.mask) {
      const node = this.table[slot] as number;
      if (node === NO_NODE) return slot;
      if (this.field(node, HASH_B) === hashB && this.field(node, HASH_A) === hashA) return slot;
    }
  }

  private resizeTable(slots: number): void {
    this.mask = slots - 1;
    this.table.fill(NO_NODE, 0, slots);
    for (let node = ROOT; node <= this.size; node++) {
      this.table[this.slotFor(this.field(node, HASH_A), this.field(node, HASH_B))] = node;
    }
  }
}

/** With its 40 bytes a node for saved positions, 136 MB. Pages that no search has touched cost nothing. */
export const MOST_POSITIONS = 2_000_000;

let shared: SearchTree | undefined;

/** The one large tree of this thread. Searches never nest, so they take turns with it. */
export const sharedTree = (): SearchTree => (shared ??= new SearchTree(MOST_POSITIONS, 40));
