import { isWon, type Position } from '../../engine/index.ts';
import { PackedTable, WASTE } from './packed-table.ts';
import type { Found } from './search.ts';
import { type Growth, NO_NODE, ROOT, SearchTree } from './tree.ts';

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

const POSITIONS = 500;
const smallTree = new SearchTree(POSITIONS, 128);

/**
 * Whether the stock is gone and no moves lead to a shorter waste or to more cards home than the `mostHome`
 * that this line of play has had. Cheap enough to run inside a press; false if it cannot tell in that time.
 */
export function isDeadEnd(position: Position, mostHome: number): boolean {
  if (position.stock.length > 0 || isWon(position)) return false;
  const options = { autoplay: false, positions: POSITIONS };
  return searchForProgress(smallTree, PackedTable.of(position), mostHome, options) === 'none';
}
