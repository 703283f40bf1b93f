import type { PackedTable } from '../search/packed-table.ts';
import { Evaluator, type Weights } from './evaluation.ts';
import type { Outlook } from './outlook.ts';
import { NodeQueue } from '../search/queue.ts';
import { NO_NODE, ROOT, sharedTree } from '../search/tree.ts';

export interface LookAhead {
  readonly weights: Weights;
  readonly outlook: Outlook;
  readonly positions: number;
  readonly avoid?: ReadonlySet<number> | undefined;
}

/** What each move must gain to be worth making, so that nothing is shuffled about for its own sake. */
const MOVE_COST = 8;

/** Whether a pile stands empty only because the board cannot see the card that refills it. */
export function awaitsRefill(board: PackedTable): boolean {
  for (let pile = 0; pile < board.piles; pile++) {
    if (board.size(pile) === 0 && board.refills(pile)) return true;
  }
  return false;
}

/**
 * The moves to the best table on which to turn the next card, by a draw or by a refill. The board has no
 * stock to see, and is left at that table.
 */
export function lookAhead(board: PackedTable, { weights, outlook, positions, avoid }: LookAhead): number[] {
  const evaluator = new Evaluator(board, weights, () => outlook);
  const tree = sharedTree();
  const queue = new NodeQueue();
  let best = ROOT;
  let bestScore = evaluator.score();
  tree.plant(board, { autoplay: true, avoid });
  queue.push(ROOT, bestScore);

  while (!queue.isEmpty() && tree.size < positions) {
    tree.open(queue.pop());
    for (let child = tree.nextChild(); child !== NO_NODE; child = tree.nextChild()) {
      const score = evaluator.score() - MOVE_COST * tree.depthOf(child);
      if (score > bestScore) {
        best = child;
        bestScore = score;
      }
      if (!awaitsRefill(board)) queue.push(child, score);
    }
  }
  tree.visit(best);
  return tree.lineTo(best);
}
