import type { PackedTable } from '../search/packed-table.ts';
import { NodeQueue } from '../search/queue.ts';
import { NO_NODE, ROOT, sharedTree } from '../search/tree.ts';
import { Evaluator, type Weights } from './evaluation.ts';
import type { Net } from './net.ts';
import type { Outlook } from './outlook.ts';

/** A net is too slow for every position, so it chooses among those with the best scores. */
export interface SecondOpinion {
  readonly net: Net;
  readonly shortlist: number;
  /** The log-odds that a point of score still counts for, beside the net's judgement. */
  readonly scoreWorth: number;
}

export interface LookAhead {
  readonly weights: Weights;
  readonly positions: number;
  readonly opinion?: SecondOpinion | undefined;
  readonly avoid?: ReadonlySet<number> | undefined;
}

/** What each move must gain to be worth making, so that nothing is shuffled about for its own sake. */
const MOVE_COST = 8;
const MOVE_COST_IN_LOG_ODDS = 0.01;

/**
 * The moves to the best table on which to turn the next card, by a draw or by a refill. The table has no
 * stock to see, and is left at that position.
 */
export function lookAhead(table: PackedTable, outlook: Outlook, options: LookAhead): number[] {
  const [{ node }] = bestTables(table, outlook, options);
  const tree = sharedTree();
  tree.visit(node);
  return tree.lineTo(node);
}

/** A node of the shared tree, and its worth in log-odds. */
export interface Candidate {
  readonly node: number;
  readonly worth: number;
}

/** The shortlist of tables on which to turn the next card, best first. A lone one is not judged. */
export function bestTables(
  table: PackedTable,
  outlook: Outlook,
  options: LookAhead,
): [Candidate, ...Candidate[]] {
  const { weights, positions, opinion, avoid } = options;
  const evaluator = new Evaluator(table, weights, () => outlook);
  const tree = sharedTree();
  const queue = new NodeQueue();
  const shortlist = new Shortlist(opinion?.shortlist ?? 1);
  // Take-backs gain nothing measurable here, and without them a plan owes nothing to what autoplay is holding.
  tree.plant(table, { autoplay: true, takeBacks: false, avoid });
  shortlist.offer(ROOT, evaluator.score());
  queue.push(ROOT, 0);

  while (!queue.isEmpty() && tree.size < positions) {
    tree.open(queue.pop());
    for (let child = tree.nextChild(); child !== NO_NODE; child = tree.nextChild()) {
      const score = evaluator.score() - MOVE_COST * tree.depthOf(child);
      shortlist.offer(child, score);
      if (table.pileToRefill() < 0) queue.push(child, score);
    }
  }

  const { nodes, scores } = shortlist;
  if (!opinion || nodes.length === 1) return [{ node: nodes[0] as number, worth: 0 }];
  const judged = nodes.map((node, at) => {
    tree.visit(node);
    const worth =
      opinion.net.judge(table, outlook) +
      opinion.scoreWorth * (scores[at] as number) -
      MOVE_COST_IN_LOG_ODDS * tree.depthOf(node);
    return { node, worth };
  });
  return judged.sort((a, b) => b.worth - a.worth) as [Candidate, ...Candidate[]];
}

/** The best few nodes, highest score first and then oldest first. */
class Shortlist {
  readonly nodes: number[] = [];
  readonly scores: number[] = [];
  private readonly length: number;

  constructor(length: number) {
    this.length = length;
  }

  offer(node: number, score: number): void {
    const { nodes, scores } = this;
    let at = nodes.length;
    if (at === this.length && score <= (scores[--at] as number)) return;
    for (; at > 0 && (scores[at - 1] as number) < score; at--) {
      nodes[at] = nodes[at - 1] as number;
      scores[at] = scores[at - 1] as number;
    }
    nodes[at] = node;
    scores[at] = score;
  }
}
