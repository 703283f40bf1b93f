import { afterMoves, firstMoment, isWon, type Moment, numberedDeal } from '../src/engine/index.ts';
import { startersOf } from '../src/play/deals/starters.ts';
import { playAutomatic, playChosen } from '../src/solver/autoplayed.ts';
import { solveAt } from '../src/solver/coach/last-win.ts';
import { glanceForWayOn, SolverPool } from '../src/solver/index.ts';
import { fairGame } from '../src/solver/players/fair-player.ts';
import { below, seededRandom } from '../src/solver/random.ts';
import { searchForProgress } from '../src/solver/search/dead-end.ts';
import { PackedTable } from '../src/solver/search/packed-table.ts';
import { cpuMs } from '../src/solver/search/solve.ts';
import { sharedTree } from '../src/solver/search/tree.ts';
import {
  anyMove,
  followHints,
  carelessOpening,
  percentile,
  playedOut,
  type Sample,
  shareText,
} from './coach-games.ts';
import { report } from './report.ts';
import { mostOftenCareless } from './solver-careless.ts';

const STARTERS_OF_A_LEVEL = 20;
const STRAYED_DEALS = 200;
const WINNABLE_POSITIONS = 500_000;

const DEAD_DEALS = 200;
const PROVABLE_POSITIONS = 200_000;
const ANNOUNCED_WITHIN_MS = 5000;

const hintsWin = (moments: readonly Moment[], autoplay: boolean): boolean =>
  isWon(followHints(moments, autoplay).end.position);

export function measureHints({ kind, deals }: Sample): void {
  const graded = (['easy', 'medium'] as const)
    .flatMap((level) => startersOf(kind, level).slice(0, deals(STARTERS_OF_A_LEVEL).length))
    .map((deal) => firstMoment(numberedDeal(kind, deal)));
  const won = graded.filter(
    (start) => hintsWin([playAutomatic(start).end], true) && hintsWin([start], false),
  );
  report(
    'Easy and Medium deals that hints win',
    shareText(won.length, graded.length),
    'all',
    won.length === graded.length,
  );

  const rescued = deals(STRAYED_DEALS).flatMap((deal) => {
    const random = seededRandom(deal);
    const { end } = carelessOpening(kind, deal, (random() * mostOftenCareless(kind)) / 2);
    const { won, moves } = fairGame(end.position);
    const moments = [end];
    for (const move of won ? moves.slice(0, below(moves.length / 4, random)) : []) {
      moments.push(afterMoves(moments.at(-1) as Moment, [move]));
    }
    const stray = won && anyMove(moments.at(-1) as Moment, random);
    if (!stray) return [];
    const astray = playChosen(moments.at(-1) as Moment, [stray]).end;
    return solveAt(astray, WINNABLE_POSITIONS).verdict === 'win'
      ? [hintsWin([...moments, astray], true)]
      : [];
  });
  report('Winnable endings won, one move astray', shareText(rescued.filter(Boolean).length, rescued.length));
}

export async function measureDeadEnds({ kind, deals }: Sample): Promise<void> {
  const dead = deals(DEAD_DEALS)
    .map((deal) => {
      const line = playedOut(carelessOpening(kind, deal, mostOftenCareless(kind)));
      return afterMoves(firstMoment(numberedDeal(kind, deal)), line);
    })
    .filter(({ position, mostHome }) => {
      const options = { autoplay: false, positions: PROVABLE_POSITIONS };
      return (
        !isWon(position) &&
        searchForProgress(sharedTree(), PackedTable.of(position), mostHome, options) === 'none'
      );
    });
  const pool = new SolverPool();
  const times: number[] = [];
  let atOnce = 0;
  for (const { position, mostHome } of dead) {
    const began = cpuMs();
    const job =
      glanceForWayOn(position, mostHome) === 'dead-end' ? undefined : await pool.wayOn(position, mostHome);
    if (!job) atOnce++;
    times.push(!job || (job.ok && job.value === 'dead-end') ? cpuMs() - began : Infinity);
  }
  await pool.close();
  const announced = times.filter((ms) => ms <= ANNOUNCED_WITHIN_MS).length;
  report(
    'Dead tables announced within 5 s',
    shareText(announced, dead.length),
    'at least 95%',
    announced >= 0.95 * dead.length,
  );
  report('  inside the press', shareText(atOnce, dead.length));
  report("  slowest, with the worker's start", `${percentile(times, 1).toFixed(0)} ms`);
}
