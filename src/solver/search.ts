import type { Board } from './board.ts';
import { evaluate, type Weights } from './evaluation.ts';
import { foreseenOutlook, type Outlook } from './outlook.ts';
import { NodeQueue } from './queue.ts';
import { type Growth, NO_NODE, ROOT, sharedTree } from './tree.ts';

/** A search's answer: the packed moves to its goal, `none` if it tried everything, or else `unknown`. */
export type Found = number[] | 'none' | 'unknown';

export interface SearchOptions extends Growth {
  readonly weights: Weights;
  /** Asked now and then, with the number of positions met so far. */
  readonly isSpent: (positions: number) => boolean;
}

/** What each move on the way takes off a position's score, which keeps lines short. */
const MOVE_COST = Number(process.env.MC ?? 4);

/**
 * Best-first search for a win, with a queue for each stock size, served in turn. One queue would spend the
 * whole budget on the endings of a single bad opening.
 */
export function searchForWin(board: Board, options: SearchOptions): Found {
  if (board.isWon()) return [];
  const { weights, isSpent } = options;
  const stock = board.stock ?? new Uint8Array();
  const queues = Array.from({ length: board.stockSize + 1 }, () => new NodeQueue());
  const outlooks = queues.map((_, size) => foreseenOutlook(board, stock, size));
  const tree = sharedTree();
  tree.plant(board, options);
  queues[board.stockSize]?.push(ROOT, 0);

  for (let waiting = 1; waiting > 0;) {
    if (isSpent(tree.size)) return 'unknown';
    for (let size = queues.length - 1; size >= 0; size--) {
      const queue = queues[size] as NodeQueue;
      if (queue.isEmpty()) continue;
      if (tree.isFull()) return 'unknown';
      tree.open(queue.pop());
      waiting--;
      for (let child = tree.nextChild(); child !== NO_NODE; child = tree.nextChild()) {
        if (board.isWon()) return tree.lineTo(child);
        const score = evaluate(board, outlooks[board.stockSize] as Outlook, weights);
        (queues[board.stockSize] as NodeQueue).push(child, score - MOVE_COST * tree.depthOf(child));
        waiting++;
      }
    }
  }
  return 'none';
}
