// npx tsx bench/solver-train.ts <game> <solver | rival | fair> <first-last>
// Improves a set of weights by playing those deals, and writes it to src/solver/weights.
import { isGameKind, numberedDeal } from '../src/engine/index.ts';
import { PHASES, type Weights, weightsFor } from '../src/solver/players/evaluation.ts';
import {
  FEATURE_COUNT,
  lengthOf,
  startOf,
  TABLE_NAMES,
  type TableName,
} from '../src/solver/players/features.ts';
import { ROLES } from '../src/solver/weights/index.ts';
import { FIRST_TRAINING_DEAL, writeWeights } from './solver-files.ts';
import { Learner, learnFromGame } from './solver-learning.ts';

const REPORT_EVERY = 2000;

function written(weights: Weights): Record<string, string[]> {
  const rowsOf = (table: TableName): string[] =>
    Array.from({ length: PHASES }, (_, phase) => {
      const start = phase * FEATURE_COUNT + startOf(table);
      return Array.from(weights.subarray(start, start + lengthOf(table)), Math.round).join(' ');
    });
  return Object.fromEntries(TABLE_NAMES.map((table) => [table, rowsOf(table)]));
}

const [kind = '', named, deals = ''] = process.argv.slice(2);
const role = ROLES.find((each) => each === named);
const [first = 0, last = 0] = deals.split('-').map(Number);
if (!isGameKind(kind) || !role || !(first >= FIRST_TRAINING_DEAL && last >= first)) {
  console.error(
    `Give a game, a role (${ROLES.join(', ')}), and a range of deals from ${FIRST_TRAINING_DEAL} up.`,
  );
  process.exit(1);
}

const learner = new Learner(weightsFor(kind, role).slice());
for (let deal = first, wins = 0; deal <= last; deal++) {
  if (learnFromGame(learner, numberedDeal(kind, deal), role)) wins++;
  if ((deal - first + 1) % REPORT_EVERY > 0) continue;
  console.error(`Up to deal ${deal}: won ${wins} of the last ${REPORT_EVERY}`);
  wins = 0;
}

writeWeights(`${kind}-${role}`, written(learner.weights));
