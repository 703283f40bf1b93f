// npx tsx bench/coach.ts [--part chance] [--game czarina] [--from 1] [--scale 1]
// The fair player's strength, the chance, verdicts, reviews and endings. Times are CPU time, unless called a wait.
// Tune on deals above 1,000,000, not on these.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { GAME_KINDS, isDealNumber, RULES } from '../src/engine/index.ts';
import { measureChance } from './coach-chance.ts';
import { measureDeadEnds, measureHints } from './coach-endings.ts';
import { measurePlanted } from './coach-planted.ts';
import { measureCrowd, measureReviews } from './coach-reviews.ts';
import { measureVerdicts } from './coach-verdicts.ts';

const PARTS = {
  chance: measureChance,
  verdicts: measureVerdicts,
  reviews: measureReviews,
  planted: measurePlanted,
  crowd: measureCrowd,
  hints: measureHints,
  'dead-ends': measureDeadEnds,
};

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { part: text, game: text, from: text, scale: text } });
const [from, scale] = [Number(values.from ?? 1), Number(values.scale ?? 1)];
const parts = Object.entries(PARTS).filter(([name]) => name === (values.part ?? name));
const kinds = GAME_KINDS.filter((kind) => kind === (values.game ?? kind));
if (parts.length === 0 || kinds.length === 0 || !isDealNumber(from) || !(scale > 0)) {
  console.error(
    `--part is one of ${Object.keys(PARTS).join(', ')}; --game is ${GAME_KINDS.join(' or ')}; --from is a deal; --scale is above 0.`,
  );
  process.exit(1);
}

console.log(`From deal ${from}, Node ${process.version}, ${cpus()[0]?.model ?? 'unknown CPU'}`);
const deals = (count: number): number[] =>
  Array.from({ length: Math.ceil(count * scale) }, (_, at) => from + at);
for (const kind of kinds) {
  console.log(`\n${RULES[kind].name}`);
  for (const [, measure] of parts) await measure({ kind, deals });
}
