import {
  firstMoment,
  type GameKind,
  type Move,
  moveByMove,
  numberedDeal,
  type Position,
  viewOf,
} from '../src/engine/index.ts';
import { suspectAt } from '../src/solver/coach/mistakes.ts';
import { review } from '../src/solver/coach/review.ts';
import { type CoachReview, SolverPool } from '../src/solver/index.ts';
import { seededRandom } from '../src/solver/random.ts';
import {
  carelessOpening,
  mean,
  percentile,
  playedOut,
  refereedCost,
  type Sample,
  shareText,
} from './coach-games.ts';
import { cpuMilliseconds, report } from './report.ts';
import { mostOftenCareless } from './solver-careless.ts';

const GAMES = 100;
/** Deals take these in turn, as shares of the most careless play. The first is the fair player's own game. */
const CARELESSNESS = [0, 0.25, 0.5, 0.75, 1];
const MOST_REFEREED = 30;
const REFEREE_PAIRS = 200;
const CROWD = 20;

function gameOf(kind: GameKind, deal: number): { start: Position; line: Move[]; rate: number } {
  const rate = (CARELESSNESS[deal % CARELESSNESS.length] as number) * mostOftenCareless(kind);
  return { start: numberedDeal(kind, deal), line: playedOut(carelessOpening(kind, deal, rate)), rate };
}

export function measureReviews({ kind, deals }: Sample): void {
  const games = deals(GAMES).map((deal) => {
    const game = gameOf(kind, deal);
    let found!: CoachReview;
    const ms = cpuMilliseconds(() => (found = review(game.start, game.line)));
    return { ...game, ...found, ms };
  });
  const times = games.map(({ ms }) => ms);
  const slow = percentile(times, 0.95);
  report('A review, 95th percentile', `${slow.toFixed(0)} ms`, 'at most 1500', slow <= 1500);
  report(
    'A review, median and slowest',
    `${percentile(times, 0.5).toFixed(0)} ms, ${percentile(times, 1).toFixed(0)} ms`,
  );
  for (const [name, some] of [
    ['Careless losses with a mistake named', games.filter(({ rate, won }) => rate > 0 && !won)],
    ['Fair games with a mistake named', games.filter(({ rate }) => rate === 0)],
  ] as const) {
    report(name, shareText(some.filter(({ mistakes }) => mistakes.length > 0).length, some.length));
  }

  const random = seededRandom(1);
  const checked = games
    .flatMap(({ start, line, mistakes }) => mistakes.map((mistake) => ({ start, line, ...mistake })))
    .filter(({ evidence }) => evidence === 'play-outs')
    .slice(0, MOST_REFEREED)
    .map(({ start, line, at, cost }) => {
      const suspect = suspectAt(moveByMove(firstMoment(start), line), line, at);
      if (!suspect) throw new Error("A review blamed the fair player's own move.");
      return { cost, found: refereedCost(suspect, REFEREE_PAIRS, random) };
    });
  const agreed = checked.filter(({ found }) => found > 0).length;
  report(
    'Mistakes that fresh play-outs confirm',
    shareText(agreed, checked.length),
    'at least 90%',
    agreed >= 0.9 * checked.length,
  );
  const points = (of: 'cost' | 'found'): string => (100 * mean(checked.map((each) => each[of]))).toFixed(1);
  report('Their mean cost, claimed and found', `${points('cost')} and ${points('found')} points`);
}

/** Many reviews at once in a pool with the usual limits, and then a hint. */
export async function measureCrowd({ kind, deals }: Sample): Promise<void> {
  const games = deals(CROWD).map((deal) => gameOf(kind, deal));
  const pool = new SolverPool();
  await pool.hint('early', viewOf(numberedDeal(kind, 1)), []);
  const began = performance.now();
  const waited = (): string => `${(performance.now() - began).toFixed(0)} ms`;
  const reviews = Promise.all(games.map(({ start, line }, player) => pool.coach(`${player}`, start, line)));
  const hint = await pool.hint('late', viewOf(numberedDeal(kind, 2)), []);
  report(`Wait for a hint beside ${games.length} reviews`, waited(), 'answered', hint.ok);
  const outcomes = (await reviews).map((job) => (job.ok ? 'done' : job.why));
  const count = (outcome: string): number => outcomes.filter((each) => each === outcome).length;
  const figure = `${count('done')} done in ${waited()}, ${count('queue-full')} refused`;
  report('Those reviews', figure, 'none left waiting', count('timed-out') + count('crashed') === 0);
  await pool.close();
}
