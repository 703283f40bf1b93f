// npx tsx bench/solver-train-net.ts <game> <first-last>
// Trains a game's net by playing those deals, and writes it to src/solver/weights as it goes. It goes on from
// the net that the game has, if any.
import { type GameKind, numberedDeal } from '../src/engine/index.ts';
import { PHASES, weightsFor } from '../src/solver/players/evaluation.ts';
import { FEATURE_COUNT } from '../src/solver/players/features.ts';
import { INPUT_COUNT } from '../src/solver/players/net-inputs.ts';
import { Net, PARTS, ROW, UNITS } from '../src/solver/players/net.ts';
import { seededRandom } from '../src/solver/random.ts';
import { NETS } from '../src/solver/weights/nets.ts';
import { lapses } from './solver-careless.ts';
import { trainingArguments, writeWeights } from './solver-files.ts';
import { NetLearner } from './solver-net-learning.ts';

const SAVE_EVERY = 5000;
/** A trained net first watches this many games, so that its first steps are small enough to undo nothing. */
const WATCHED_GAMES = 1000;
/** What is saved is a running mean of the weights, which is steadier than the latest. */
const MEAN = { every: 100, share: 0.03 };

/**
 * How the learner looks ahead, more briefly than the fair player; the log-odds that a point of the trained
 * score starts out worth; and the share of games with careless play, and of their turns at most. A game that
 * is nearly always won takes much of that to meet tables that are in doubt.
 */
const COURSE = { positions: 150, shortlist: 2, scoreWorth: 0.01, headStart: 0, careless: 0.9, mostOften: 1 };
const TUNED_COURSE: Partial<Record<GameKind, typeof COURSE>> = {
  czarina: { positions: 60, shortlist: 6, scoreWorth: 0, headStart: 1 / 200, careless: 0.2, mostOften: 0.2 },
};

const { kind, first, last } = trainingArguments();
const course = TUNED_COURSE[kind] ?? COURSE;
const random = seededRandom(first);
const weights = weightsFor(kind, 'fair');
const written = NETS[kind];

function untrainedNet(): Net {
  const fresh = new Net({ inputs: [], outputs: [] });
  for (let input = 0; input < INPUT_COUNT; input++) {
    for (let unit = 0; unit < UNITS; unit++) fresh.inputs[input * ROW + unit] = (random() - 0.5) * 0.06;
    for (let phase = 0; phase < PHASES && input < FEATURE_COUNT; phase++) {
      fresh.inputs[input * ROW + UNITS + phase] =
        (weights[phase * FEATURE_COUNT + input] as number) * course.headStart;
    }
  }
  fresh.outputs.forEach((_, at) => (fresh.outputs[at] = at % 2 === 0 ? 0.12 : -0.12));
  return fresh;
}

const net = written ? new Net(written) : untrainedNet();
const learner = new NetLearner(net, random);
const player = { weights, positions: course.positions, opinion: { net, ...course } };
const mean = { inputs: net.inputs.slice(), outputs: net.outputs.slice() };
const rowsOf = (all: Float64Array, width: number): string[] =>
  Array.from({ length: all.length / width }, (_, row) =>
    Array.from(all.subarray(row * width, (row + 1) * width), (each) => Math.round(each * PARTS)).join(' '),
  );

let [careful, won] = [0, 0];
for (let deal = first; deal <= last; deal++) {
  learner.isWatching = written !== undefined && deal - first < WATCHED_GAMES;
  const start = numberedDeal(kind, deal);
  if (random() < course.careless) {
    learner.learnFrom(start, player, lapses(start.stock.length, course.mostOften, random));
  } else {
    careful++;
    won += learner.learnFrom(start, player, () => false);
  }
  const played = deal - first + 1;
  if (played % MEAN.every === 0) {
    for (const layer of ['inputs', 'outputs'] as const) {
      mean[layer] = mean[layer].map((each, at) => each + MEAN.share * ((net[layer][at] as number) - each));
    }
  }
  if (played % SAVE_EVERY > 0 && deal < last) continue;
  const inputs = rowsOf(mean.inputs, ROW).map((row, input) =>
    learner.hasMet(input) || written?.inputs[input] ? row : '',
  );
  writeWeights(`${kind}-net`, { inputs, outputs: rowsOf(mean.outputs, UNITS) });
  console.error(`Up to deal ${deal}: won ${((100 * won) / careful).toFixed(1)}% of careful games`);
  [careful, won] = [0, 0];
}
