// npx tsx bench/puzzles.ts [--count 40]
// What a puzzle of each level costs with nothing stocked, and what a hint costs. Times are CPU time.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { GAME_KINDS, legalMoves, mustPlay, readMoves, RULES, viewOf } from '../src/engine/index.ts';
import {
  dealAfter,
  findPuzzle,
  goalFrom,
  type Puzzle,
  PUZZLE_LEVELS,
  puzzleHint,
  puzzleStart,
} from '../src/solver/puzzles/index.ts';
import { cpuMilliseconds, report } from './report.ts';

const MEDIAN_MS = 300;
const MOST_MS = 1000;
const HINT_MS = 100;

const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A hint at the start, and after every move, right or wrong, that can be made from the solution's path. */
function hintTimes(puzzle: Puzzle): number[] {
  let position = puzzleStart(puzzle);
  const goal = goalFrom(position, puzzle);
  const times = [cpuMilliseconds(() => puzzleHint(viewOf(position), goal, puzzle.par))];
  for (const [made, next] of readMoves(puzzle.solution).entries()) {
    for (const move of legalMoves(viewOf(position)).filter(({ type }) => type !== 'draw')) {
      const view = viewOf(mustPlay(position, move).position);
      times.push(cpuMilliseconds(() => puzzleHint(view, goal, puzzle.par - made - 1)));
    }
    position = mustPlay(position, next).position;
  }
  return times;
}

const count = Number(parseArgs({ options: { count: { type: 'string', default: '40' } } }).values.count);
if (!Number.isInteger(count) || count < 1) {
  console.error('The count is a whole number of puzzles for each level, such as 40.');
  process.exit(1);
}
console.log(`${count} puzzles a level, Node ${process.version}, ${cpus()[0]?.model ?? 'unknown CPU'}`);

for (const kind of GAME_KINDS) {
  console.log(`\n${RULES[kind].name}, ms`);
  const puzzles: Puzzle[] = [];
  const everyTime: number[] = [];
  let others = 0;
  let deal = 1;
  for (const level of PUZZLE_LEVELS) {
    const times = Array.from({ length: count }, () =>
      cpuMilliseconds(() => {
        const found = findPuzzle(kind, level, deal);
        puzzles.push(found.puzzle);
        others += found.others.length;
        deal = dealAfter(found.puzzle.deal);
      }),
    );
    everyTime.push(...times);
    const [median, slow] = [percentile(times, 0.5), percentile(times, 0.95)];
    report(
      `Level ${level}`,
      `mean ${mean(times).toFixed(0)}, median ${median.toFixed(0)}, 95th percentile ${slow.toFixed(0)}`,
      `median under ${MEDIAN_MS}, 95th under ${MOST_MS}`,
      median < MEDIAN_MS && slow < MOST_MS,
    );
  }
  report('A puzzle, mean', mean(everyTime).toFixed(0), `under ${MOST_MS}`, mean(everyTime) < MOST_MS);
  report(
    'The same, keeping those met on the way',
    ((mean(everyTime) * puzzles.length) / (puzzles.length + others)).toFixed(0),
  );
  const hints = puzzles.flatMap(hintTimes);
  const slowest = percentile(hints, 1);
  report(
    'A hint',
    `mean ${mean(hints).toFixed(2)}, slowest ${slowest.toFixed(0)}`,
    `under ${HINT_MS}`,
    slowest < HINT_MS,
  );
}
