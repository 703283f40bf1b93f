// npx tsx bench/puzzles.ts [--count 8] [--climbs 50]
// What puzzles and their hints cost in CPU time, and how simulated solvers of five strengths fare with them.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { GAME_KINDS, legalMoves, mustPlay, readMoves, RULES, viewOf } from '../src/engine/index.ts';
import {
  AIMS,
  aimsOf,
  dealAfter,
  findPuzzle,
  goalFrom,
  type Puzzle,
  PUZZLE_LEVELS,
  puzzleHint,
  puzzleStart,
} from '../src/solver/puzzles/index.ts';
import { seededRandom } from '../src/solver/random.ts';
import { climb, SOLVERS, solves } from './puzzles-solvers.ts';
import { cpuMilliseconds, report } from './report.ts';

/** The crowd was tuned on deals below this. */
const FIRST_DEAL = 100_001;
const MOST_MS = 1000;
const HINT_MS = 100;
/** The solvers should be in order after this many puzzles. The share solved is counted over as many again. */
const SETTLED = 30;
/** For the share solved at a level, each of its puzzles is tried this often. */
const TRIES = 3;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / items.length;
const percent = (share: number): string => `${Math.round(100 * share)}%`;

const { values } = parseArgs({
  options: { count: { type: 'string', default: '8' }, climbs: { type: 'string', default: '50' } },
});
const [count, climbs] = [Number(values.count), Number(values.climbs)];
if (![count, climbs].every((each) => Number.isInteger(each) && each > 0)) {
  console.error(
    'The count, of puzzles for each game, aim and level, and the climbs are whole numbers above 0.',
  );
  process.exit(1);
}
console.log(`${count} puzzles a sort, Node ${process.version}, ${cpus()[0]?.model ?? 'unknown CPU'}`);

console.log(
  '\nA puzzle, mean ms: searched for at each level; and counting those met on the way, which are stocked too',
);
const stock: Puzzle[] = [];
const searchedFor: Puzzle[] = [];
let deal = FIRST_DEAL;
for (const kind of GAME_KINDS)
  for (const aim of aimsOf(kind, 1)) {
    const before = stock.length;
    const times = PUZZLE_LEVELS.filter((level) => aimsOf(kind, level).includes(aim)).map((level) =>
      cpuMilliseconds(() => {
        for (let made = 0; made < count; made++) {
          const { puzzle, others } = findPuzzle(kind, level, deal, { aim });
          searchedFor.push(puzzle);
          stock.push(puzzle, ...others);
          deal = dealAfter(puzzle.deal);
        }
      }),
    );
    const each = (mean(times) * times.length) / (stock.length - before);
    const figure = `${times.map((ms) => (ms / count).toFixed(0)).join(', ')}; ${each.toFixed(0)}`;
    report(`${RULES[kind].name}, ${aim}`, figure, `under ${MOST_MS}`, each < MOST_MS);
  }
const ratings = stock.map(({ rating }) => rating);
report('Ratings', `${Math.min(...ratings)} to ${Math.max(...ratings)}, of ${stock.length} puzzles`);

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

// An ending's hint is the answer to "Can I win?", which bench/coach.ts measures.
const hints = searchedFor.filter(({ aim }) => aim !== 'win').flatMap(hintTimes);
const slowest = Math.max(...hints);
report(
  'A hint, ms',
  `mean ${mean(hints).toFixed(2)}, slowest ${slowest.toFixed(0)}`,
  `under ${HINT_MS}`,
  slowest < HINT_MS,
);

console.log(
  `\nSolvers, ${climbs} climbs each: mean rating after ${SETTLED} puzzles; solved of the next ${SETTLED}; solved by level`,
);
const random = seededRandom(1);
const records = SOLVERS.map((solver) => {
  const tries = (puzzle: Puzzle): boolean => solves(solver, puzzle, random);
  const courses = Array.from({ length: climbs }, () => climb(stock, 2 * SETTLED, tries, random));
  const settled = courses.map((course) => course[SETTLED - 1]?.rating ?? NaN);
  const later = courses.flatMap((course) => course.slice(SETTLED));
  const byLevel = PUZZLE_LEVELS.map((level) => {
    const band = stock.filter((puzzle) => puzzle.level === level);
    return mean(Array.from({ length: TRIES }, () => shareOf(band, tries)));
  });
  const share = shareOf(later, ({ isSolved }) => isSolved);
  report(solver.name, `${mean(settled).toFixed(0)}; ${percent(share)}; ${byLevel.map(percent).join(' ')}`);
  return { settled, later, byLevel };
});

const rises = (numbers: readonly number[]): boolean =>
  numbers.every((each, at) => each > (numbers[at - 1] ?? -Infinity));
const fives = Array.from({ length: climbs }, (_, at) => records.map(({ settled }) => settled[at] ?? NaN));
const isOrdered = rises(records.map(({ settled }) => mean(settled)));
report('Mean ratings', isOrdered ? 'in order' : 'out of order', 'in order', isOrdered);
const pairs = fives.flatMap((five) => five.slice(1).map((each, at) => [five[at] ?? NaN, each]));
report(
  'Single climbs in order',
  `neighbours ${percent(shareOf(pairs, rises))}, all five ${percent(shareOf(fives, rises))}`,
);
const failed = 1 - (records.at(-1)?.byLevel.at(-1) ?? NaN);
report('The strongest fails, of level 5', percent(failed), 'at least a third', failed >= 1 / 3);
const given = records.flatMap(({ later }) => later);
const solvedShare = shareOf(given, ({ isSolved }) => isSolved);
report('Solved, once settled', percent(solvedShare), '65% to 85%', Math.abs(solvedShare - 0.75) <= 0.1);
report(
  'Aims given',
  AIMS.map((aim) => `${aim} ${percent(shareOf(given, ({ puzzle }) => puzzle.aim === aim))}`).join(', '),
);
