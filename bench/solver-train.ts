// npx tsx bench/solver-train.ts <game> <solver | rival | fair> <first-last>
// Improves a set of weights by playing those deals, and writes it to src/solver/weights.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { isGameKind, numberedDeal } from '../src/engine/index.ts';
import { PHASES, ROLES, type Weights, weightsFor } from '../src/solver/players/evaluation.ts';
import { FEATURE_COUNT, lengthOf, startOf, TABLE_NAMES } from '../src/solver/players/features.ts';
import { Learner, learnFromGame } from './solver-learning.ts';

/** Lower deals are kept for measuring. */
const FIRST_TRAINING_DEAL = 1_000_001;
const REPORT_EVERY = 2000;

function sourceOf(name: string, weights: Weights): string {
  const tables = TABLE_NAMES.map((table) => {
    const rows = Array.from({ length: PHASES }, (_, phase) => {
      const start = phase * FEATURE_COUNT + startOf(table);
      const numbers = Array.from(weights.subarray(start, start + lengthOf(table)), Math.round).join(' ');
      return `\`${numbers.replace(/(.{1,102})(?: |$)/g, '$1\n     ').trim()}\``;
    });
    return `${table}: [${rows.join()}]`;
  });
  return `// Written by bench/solver-train.ts.\nexport const ${name} = {\n${tables.join()}};`;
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

const file = new URL(`../src/solver/weights/${kind}-${role}.ts`, import.meta.url);
const source = sourceOf(kind + role.charAt(0).toUpperCase() + role.slice(1), learner.weights);
writeFileSync(file, await format(source, { ...(await resolveConfig(file)), parser: 'typescript' }));
console.error(`Wrote ${file.pathname}. It is used once it is listed in index.ts beside it.`);
