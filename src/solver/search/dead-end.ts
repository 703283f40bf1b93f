import { isWon, type Position } from '../../engine/index.ts';
import { PackedTable, WASTE } from './packed-table.ts';
import type { Found } from './search.ts';
import { type Growth, NO_NODE, ROOT, SearchTree, sharedTree } from './tree.ts';

/** The shortest way to a shorter waste or to more than `mostHome` cards home, as far as the tree has room. */
export function searchForProgress(
  tree: SearchTree,
  board: PackedTable,
  mostHome: number,
  options: Growth & { readonly positions: number },
): Found {
  const waste = board.size(WASTE);
  const record = Math.max(mostHome, board.home);
  tree.plant(board, options);
  for (let node = ROOT; node <= tree.size; node++) {
    if (tree.size > options.positions || tree.isFull()) return 'unknown';
    tree.open(node);
    for (let child = tree.nextChild(); child !== NO_NODE; child = tree.nextChild()) {
      if (board.size(WASTE) < waste || board.home > record || board.isWon()) return tree.lineTo(child);
    }
  }
  return 'none';
}

/**
 * `dead-end` is proven: the stock is gone, and no moves lead to a shorter waste or to more cards home than this
 * line of play has had. `no-way-found` is a search that ran out of budget.
 */
export type WayOn = 'way-on' | 'dead-end' | 'no-way-found';

function wayOn(tree: SearchTree, positions: number, position: Position, mostHome: number): WayOn {
  if (position.stock.length > 0 || isWon(position)) return 'way-on';
  const found = searchForProgress(tree, PackedTable.of(position), mostHome, { autoplay: false, positions });
  if (found === 'none') return 'dead-end';
  return found === 'unknown' ? 'no-way-found' : 'way-on';
}

const GLANCE_POSITIONS = 500;
const LONG_POSITIONS = 300_000;
const smallTree = new SearchTree(GLANCE_POSITIONS, 128);

/** Cheap enough to run inside a press. */
export const glanceForWayOn = (position: Position, mostHome: number): WayOn =>
  wayOn(smallTree, GLANCE_POSITIONS, position, mostHome);

/** For a worker, where a glance found no way. */
export const searchForWayOn = (position: Position, mostHome: number): WayOn =>
  wayOn(sharedTree(), LONG_POSITIONS, position, mostHome);
