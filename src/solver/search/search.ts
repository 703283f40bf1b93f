import type { GameKind } from '../../engine/index.ts';
import { type PackedTable, WASTE } from './packed-table.ts';
import { Evaluator, type Weights } from '../players/evaluation.ts';
import type { Role } from '../weights/index.ts';
import { countedOutlook, foreseenOutlook } from '../players/outlook.ts';
import { NodeQueue } from './queue.ts';
import { type Growth, NO_NODE, ROOT, sharedTree } from './tree.ts';

/** A search's answer: the packed moves to its goal, `none` if it tried everything, or else `unknown`. */
export type Found = number[] | 'none' | 'unknown';

export interface SearchOptions extends Growth {
  readonly weights: Weights;
  /** Whose weights they are, if not the solver's. */
  readonly role?: Role;
  /** What each move on the way takes off a score. More gives shorter wins, and finds them later. */
  readonly moveCost: number;
  /** Asked now and then, with the number of positions met so far. */
  readonly isSpent: (positions: number) => boolean;
}

/** How many positions a queue may open in one turn that are no better than its best of that turn. */
const STALLS = 1;
const ENDING_STALLS = 120;

/** The share of a move's cost that each card home earns back, or a high cost would stop the search dead. */
const HOME_REFUND = 0.6;

/**
 * Positions with the same waste, stock size and number of cards home are a crowd, and tend to share a fate. Once
 * a crowd is past `size`, each doubling takes `cost` off its newcomers' scores, so the search tries elsewhere.
 */
const CROWDING = { size: 100, cost: 25 };
const TUNED_CROWDING: Partial<Record<GameKind, typeof CROWDING>> = { czarina: { size: 1, cost: 70 } };
const CROWD_BITS = 17;
const crowds = new Int32Array(2 ** CROWD_BITS);

/** Close to `Math.log2`, which may differ from machine to machine. */
function doublings(ratio: number): number {
  const whole = 31 - Math.clz32(ratio);
  const part = ratio / (1 << whole) - 1;
  return whole + part + 0.34 * part * (1 - part);
}

/** Counts the board's position into its crowd, and returns how many were there before. */
function joinCrowd(board: PackedTable): number {
  const stage = Math.imul(board.stockSize + (board.home << 7), 0x9e3779b1);
  const crowd = (board.hashOf(WASTE, board.size(WASTE)) + stage) >>> (32 - CROWD_BITS);
  const before = crowds[crowd] as number;
  crowds[crowd] = before + 1;
  return before;
}

/**
 * Best-first search for a win, with a queue for each stock size, served in turn. One queue would spend the
 * whole budget on the endings of a single bad opening. Scores only set the order, so `none` is a proof.
 */
export function searchForWin(board: PackedTable, options: SearchOptions): Found {
  if (board.isWon()) return [];
  const { weights, role = 'solver', moveCost, isSpent } = options;
  const crowding = TUNED_CROWDING[board.kind] ?? CROWDING;
  const stock = board.stock ?? new Uint8Array();
  const evaluator = new Evaluator(board, weights, (size) =>
    role === 'fair' ? countedOutlook(board) : foreseenOutlook(board, stock, size),
  );
  const queues = Array.from({ length: board.stockSize + 1 }, () => new NodeQueue());
  const tree = sharedTree();
  crowds.fill(0);
  tree.plant(board, options);
  queues[board.stockSize]?.push(ROOT, 0);

  for (let waiting = 1; waiting > 0;) {
    for (let size = queues.length - 1; size >= 0; size--) {
      const queue = queues[size] as NodeQueue;
      // A queue keeps its turn while it climbs, so that the next one starts from a tidy table.
      for (let best = -Infinity, stalls = size === 0 ? ENDING_STALLS : STALLS; !queue.isEmpty(); waiting--) {
        if (queue.bestScore() <= best && stalls-- === 0) break;
        if (tree.isFull() || isSpent(tree.size)) return 'unknown';
        best = Math.max(best, queue.bestScore());
        tree.open(queue.pop());
        for (let child = tree.nextChild(); child !== NO_NODE; child = tree.nextChild()) {
          if (board.isWon()) return tree.lineTo(child);
          const crowded = crowding.cost * doublings(1 + joinCrowd(board) / crowding.size);
          const score =
            evaluator.score() - moveCost * (tree.depthOf(child) - HOME_REFUND * board.home) - crowded;
          (queues[board.stockSize] as NodeQueue).push(child, score);
          waiting++;
        }
      }
    }
  }
  return 'none';
}
