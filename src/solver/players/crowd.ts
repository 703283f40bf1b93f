import { type Position, RULES, viewOf } from '../../engine/index.ts';
import { below, seededRandom } from '../random.ts';
import { playSafeMoves } from '../search/packed-moves.ts';
import { codeOf, PackedTable } from '../search/packed-table.ts';
import { type Role, ROLES } from '../weights/index.ts';
import { defaultWeights, type Weights } from './evaluation.ts';
import { lookAhead } from './look-ahead.ts';
import { countedOutlook } from './outlook.ts';
import { winsSimpleEnding } from './simple-player.ts';

export const CROWD_SIZE = 16;

/** The share by which a member may over- or underrate each thing. */
const SHAKE = 0.15;
const NEEDLESS_DRAWS = 0.05;
/** How many positions a member looks at before each card. A reserve is of no use without a longer look. */
const GLANCE = { least: 2, most: 20, withReserve: 5 };

interface Member {
  readonly seed: number;
  readonly weights: Weights;
  readonly glance: number;
}

function member(seed: number): Member {
  const random = seededRandom(seed);
  const role = ROLES[seed % ROLES.length] as Role;
  return {
    seed,
    weights: defaultWeights(role).map((weight) => Math.round(weight * (1 + SHAKE * (2 * random() - 1)))),
    glance: GLANCE.least + below(GLANCE.most - GLANCE.least + 1, random),
  };
}

let members: readonly Member[] | undefined;

/** The table has no stock to look at, and is handed each card as it is turned. */
function wins({ seed, weights, glance }: Member, start: Position): boolean {
  const random = seededRandom(-seed);
  const positions = glance * (RULES[start.kind].reserve.capacity > 0 ? GLANCE.withReserve : 1);
  const table = new PackedTable(viewOf(start));
  playSafeMoves(table);
  for (const card of start.stock) {
    if (random() >= NEEDLESS_DRAWS) lookAhead(table, countedOutlook(table), { weights, positions });
    table.turnUp(codeOf(start, card));
    playSafeMoves(table);
  }
  return winsSimpleEnding(table, weights);
}

/** Whether each member of a crowd of varied, imperfect players wins a deal. Each plays only when asked. */
export function* crowdResults(start: Position): Generator<boolean> {
  members ??= Array.from({ length: CROWD_SIZE }, (_, index) => member(index + 1));
  for (const each of members) yield wins(each, start);
}
