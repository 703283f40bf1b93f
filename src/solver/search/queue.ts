import { MOST_POSITIONS } from './tree.ts';

const NODE_RANGE = 2 ** Math.ceil(Math.log2(MOST_POSITIONS * 2));

/** Nodes by score, highest first and then newest first: a binary heap of one number for each. */
export class NodeQueue {
  private readonly heap: number[] = [];

  isEmpty(): boolean {
    return this.heap.length === 0;
  }

  bestScore(): number {
    return Math.floor((this.heap[0] as number) / NODE_RANGE);
  }

  push(node: number, score: number): void {
    const { heap } = this;
    const entry = Math.floor(score) * NODE_RANGE + node;
    let at = heap.length;
    while (at > 0) {
      const above = (at - 1) >> 1;
      if ((heap[above] as number) >= entry) break;
      heap[at] = heap[above] as number;
      at = above;
    }
    heap[at] = entry;
  }

  pop(): number {
    const { heap } = this;
    const best = heap[0] as number;
    const entry = heap.pop() as number;
    if (heap.length > 0) {
      let at = 0;
      for (let below = 1; below < heap.length; below = at * 2 + 1) {
        if (below + 1 < heap.length && (heap[below + 1] as number) > (heap[below] as number)) below++;
        if ((heap[below] as number) <= entry) break;
        heap[at] = heap[below] as number;
        at = below;
      }
      heap[at] = entry;
    }
    return best - Math.floor(best / NODE_RANGE) * NODE_RANGE;
  }
}
