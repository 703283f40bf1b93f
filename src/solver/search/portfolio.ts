import type { GameKind } from '../../engine/index.ts';
import type { PackedTable } from './packed-table.ts';
import { type Weights, weightsFor } from '../players/evaluation.ts';
import { type Role, ROLES } from '../weights/index.ts';
import { type Found, searchForWin } from './search.ts';
import { sharedTree } from './tree.ts';

const SHORT_TRIES = 6;
const SHORT_TRY_POSITIONS = 24_000;
const MOVE_COST = 2;

/** How far each weight may be shaken. Trained weights are larger than the rules of thumb. */
const SHAKE = 4;
const TUNED_SHAKE: Partial<Record<GameKind, number>> = { czarina: 15 };

function shaken(weights: Weights, by: number, seed: number): Weights {
  let state = seed;
  return weights.map((weight) => {
    state = Math.imul(state, 1_664_525) + 1_013_904_223;
    return weight + ((state >>> 16) % (2 * by + 1)) - by;
  });
}

/**
 * Searches for a win with one set of weights after another, since a deal that baffles one is often easy for
 * the next. The last try has all the budget that is left, which is what it takes to prove a loss.
 */
export function searchByTurns(
  layOut: () => PackedTable,
  isSpent: (positions: number) => boolean,
  avoid?: ReadonlySet<number>,
): Found {
  for (let turn = 0, used = 0; ; turn++) {
    const board = layOut();
    const isLast = turn === SHORT_TRIES;
    const role = ROLES[turn % ROLES.length] as Role;
    const plain = weightsFor(board.kind, role);
    const weights = turn < ROLES.length ? plain : shaken(plain, TUNED_SHAKE[board.kind] ?? SHAKE, turn);
    const found = searchForWin(board, {
      autoplay: true,
      avoid,
      role,
      weights,
      moveCost: MOVE_COST,
      isSpent: (positions) => isSpent(used + positions) || (!isLast && positions > SHORT_TRY_POSITIONS),
    });
    if (found !== 'unknown' || isLast) return found;
    used += sharedTree().size;
    if (isSpent(used)) return 'unknown';
  }
}
