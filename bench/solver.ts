// npx tsx bench/solver.ts [first-last]
// The solver's figures against its targets. Times are CPU time. Tune on deals above 1,000,000, not on these.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { extname } from 'node:path';
import {
  DRAW,
  firstMoment,
  type Moment,
  GAME_KINDS,
  type GameKind,
  isDealNumber,
  numberedDeal,
  type Position,
  RULES,
  viewOf,
} from '../src/engine/index.ts';
import { advise } from '../src/solver/coach/hint.ts';
import { playChosen } from '../src/solver/autoplayed.ts';
import { simplePlayerWins } from '../src/solver/players/simple-player.ts';
import { cpuMs, solve } from '../src/solver/search/solve.ts';
import { percentile } from './coach-games.ts';
import { report } from './report.ts';

const BUDGET_MS = 250;
/** Hints are timed through whole games of one deal in this many. */
const HINTED_EVERY = 20;

const DECIDED: Partial<Record<GameKind, number>> = { czarina: 88, zerline: 99.8 };

function timed<T>(work: () => T): { result: T; ms: number } {
  const start = cpuMs();
  return { result: work(), ms: cpuMs() - start };
}

/** Follows hints to the end of a game, but draws in place of every thirtieth, as a player strays. */
function hintTimes(start: Position): number[] {
  const times: number[] = [];
  const moments: Moment[] = [firstMoment(start)];
  for (;;) {
    const now = moments.at(-1) as Moment;
    const earlier = moments.slice(0, -1).map(({ position }) => viewOf(position));
    const { result, ms } = timed(() => advise(viewOf(now.position), earlier, now.held).hint);
    times.push(ms);
    if (!result) return times;
    moments.push(
      playChosen(now, [times.length % 30 === 0 && now.position.stock.length > 0 ? DRAW : result.move]).end,
    );
  }
}

async function workerMemoryMb(kind: GameKind): Promise<number> {
  const child = fork(new URL(`solver-memory${extname(import.meta.url)}`, import.meta.url), [kind]);
  const [mb] = (await Promise.race([once(child, 'message'), once(child, 'exit').then(() => [NaN])])) as [
    number,
  ];
  return mb;
}

const [first = 0, last = 0] = (process.argv[2] ?? '1-500').split('-').map(Number);
if (!(isDealNumber(first) && isDealNumber(last) && first <= last)) {
  console.error('Give a range of deals, such as 1-500.');
  process.exit(1);
}
console.log(`Deals ${first}-${last}, Node ${process.version}, ${cpus()[0]?.model ?? 'unknown CPU'}`);

for (const kind of GAME_KINDS) {
  const deals = Array.from({ length: last - first + 1 }, (_, index) => numberedDeal(kind, first + index));
  const percent = (count: number): number => (100 * count) / deals.length;
  // The compiler's warm-up would otherwise be charged to the first deals.
  for (let deal = 1_000_001; deal <= 1_000_005; deal++) solve(numberedDeal(kind, deal), { cpuMs: BUDGET_MS });

  const solved = deals.map((start) => ({ start, ...timed(() => solve(start, { cpuMs: BUDGET_MS })) }));
  const decided = solved.filter(({ result, ms }) => result.verdict !== 'unknown' && ms <= BUDGET_MS);
  const hints = deals.filter((_, index) => index % HINTED_EVERY === 0).flatMap(hintTimes);

  const rows: [name: string, figure: number, bound?: 'at least' | 'at most', target?: number][] = [
    [`Decided within ${BUDGET_MS} ms, %`, percent(decided.length), 'at least', DECIDED[kind] ?? 0],
    ['Hint, 95th percentile, ms', percentile(hints, 0.95), 'at most', 100],
    ['Memory of one worker, MB', await workerMemoryMb(kind), 'at most', 256],
    ['Slowest hint, ms', percentile(hints, 1)],
    ['Won by the simple player, %', percent(deals.filter(simplePlayerWins).length)],
  ];
  console.log(`\n${RULES[kind].name}`);
  for (const [name, figure, bound, limit = 0] of rows) {
    const met = bound === 'at least' ? figure >= limit : figure <= limit;
    report(name, figure.toFixed(1), bound && `${bound} ${limit}`, !bound || met);
  }
}
