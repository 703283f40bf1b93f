import { setEnvironmentData } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  DRAW,
  isWon,
  type Move,
  numberedDeal,
  numberedOrder,
  readMoves,
  replay,
  viewOf,
} from '../../src/engine/index.ts';
import { advise } from '../../src/solver/coach/hint.ts';
import { review } from '../../src/solver/coach/review.ts';
import { summarise } from '../../src/solver/coach/summary.ts';
import {
  findPuzzle,
  findSecretPuzzle,
  goalFrom,
  puzzleHint,
  puzzleStart,
  type JobReport,
  type PoolOptions,
  SolverPool,
} from '../../src/solver/index.ts';
import { fairWin } from '../../src/solver/players/fair-player.ts';
import { startersOf } from '../../src/play/deals/starters.ts';
import type { Urgency } from '../../src/solver/workers/pool.ts';
import { DEAD_ZERLINE, ONE_MOVE_ASTRAY } from './positions.ts';

const NEVER_MS = 3_600_000;
const CRASHED = { ok: false, why: 'crashed' };
const start = numberedDeal('czarina', 2);

function poolWith(options?: PoolOptions) {
  const pool = new SolverPool({ timeoutMs: NEVER_MS, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

/** Its jobs answer with their thread's id. Those told to `wait` do so until `release`. */
function faultyPool(options?: PoolOptions) {
  const gate = new Int32Array(new SharedArrayBuffer(4));
  setEnvironmentData('gate', gate);
  const reports: JobReport[] = [];
  const workerFile = new URL('faulty-worker.js', import.meta.url);
  const pool = poolWith({ threads: 1, workerFile, onJob: (report) => reports.push(report), ...options });
  let jobs = 0;
  const ask = (player: string | undefined, behaviour = 'answer', urgency: Urgency = 'hint') =>
    pool.run({ name: 'hint', args: [behaviour, jobs++] as never }, urgency, player);
  const release = () => {
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
  };
  return { pool, ask, release, reports };
}

/** Only the pool's own timers stand still. Workers run as ever. */
function stopTheClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

test('workers give the answers that the main thread would', async () => {
  const pool = poolWith({ threads: 1 });
  const level = 'medium';
  const deal = startersOf('zerline', level)[0]!;
  const order = numberedOrder('zerline', deal);
  const zerline = numberedDeal('zerline', deal);
  const draws = Array<Move>(20).fill(DRAW);
  const ok = (value: unknown) => ({ ok: true, value });
  expect(await pool.hint('ann', viewOf(start), [])).toEqual(ok(advise(viewOf(start), []).hint));
  expect(await pool.coach('ann', start, draws)).toEqual(ok(review(start, draws)));
  expect(await pool.summary(start, draws)).toEqual(ok(summarise(start, draws)));
  expect(await pool.hintedWin('zerline', order, level, { urgent: true })).toEqual(ok(fairWin(zerline)));
  expect(await pool.grade('zerline', order, [level])).toEqual(ok(level));
  const dead = replay(numberedDeal('zerline', 77), readMoves(DEAD_ZERLINE[77]));
  expect(await pool.wayOn(dead, 0)).toEqual(ok('dead-end'));
});

test('puzzles and their hints come from workers too', async () => {
  const pool = poolWith({ threads: 1 });
  const secret = numberedOrder('zerline', 9);
  const sort = { kind: 'zerline', level: 2, aim: 'clear' } as const;
  const found = findPuzzle('zerline', 2, 5, sort);
  expect(await pool.puzzle(sort, 5, { urgent: true })).toEqual({ ok: true, value: found });
  expect(await pool.secretPuzzle(sort, secret, { urgent: true })).toEqual({
    ok: true,
    value: findSecretPuzzle('zerline', 2, secret, sort),
  });
  const view = viewOf(puzzleStart(found.puzzle));
  const goal = goalFrom(view, found.puzzle);
  expect(await pool.puzzleHint('ann', view, goal, found.puzzle.par)).toEqual({
    ok: true,
    value: puzzleHint(view, goal, found.puzzle.par),
  });
});

test('asking whether one can win, again and again, follows one win', async () => {
  const pool = poolWith({ threads: 1 });
  const line: Move[] = [];
  while (!isWon(replay(start, line))) {
    const job = await pool.canWin('ann', start, line);
    expect.assert(job.ok && job.value.verdict === 'win' && line.length < 200);
    line.push(job.value.next);
  }
});

test('hints keep to a win that goes back through an earlier position', async () => {
  const pool = poolWith();
  const line = readMoves(ONE_MOVE_ASTRAY);
  const views = [];
  for (let position = numberedDeal('czarina', 311); !isWon(position);) {
    const job = line.length > 0 ? undefined : await pool.hint('ann', viewOf(position), views);
    const move = job?.ok ? job.value?.move : line.shift();
    expect.assert(move && views.push(viewOf(position)) < 250);
    position = replay(position, [move]);
  }
});

test.each(['exit', 'throw', 'hoard'])(
  'a worker told to %s fails one job, and the pool goes on',
  async (fault) => {
    const errors: unknown[] = [];
    const { ask } = faultyPool({ memoryMb: 32, onCrash: (error) => errors.push(error) });
    const [failed, queued] = await Promise.all([ask('ann', fault), ask('bob')]);
    expect(failed).toEqual(CRASHED);
    expect(queued.ok).toBe(true);
    expect((await ask('ann')).ok).toBe(true);
    expect(errors).toHaveLength(1);
  },
);

test('a worker that cannot start fails its jobs', async () => {
  const { ask } = faultyPool({ workerFile: new URL('no-such-worker.js', import.meta.url) });
  expect(await Promise.all([ask('ann'), ask('bob')])).toEqual([CRASHED, CRASHED]);
});

test('a job that takes too long is stopped, and one that is needed outwaits it', async () => {
  stopTheClock();
  const { ask } = faultyPool();
  const [stuck, needed] = [ask('ann', 'wait'), ask(undefined, 'answer', 'needed')];
  vi.advanceTimersByTime(NEVER_MS);
  expect(await stuck).toEqual({ ok: false, why: 'timed-out' });
  expect((await needed).ok).toBe(true);
  expect((await ask('ann')).ok).toBe(true);
});

test('a player has one job at a time, the queue has an end, and every outcome is reported', async () => {
  const { ask, reports } = faultyPool({ maxQueue: 1 });
  const jobs = await Promise.all([ask('ann'), ask('ann'), ask('bob'), ask('cat')]);
  expect(jobs.map((job) => job.ok || job.why)).toEqual([true, 'player-busy', true, 'queue-full']);
  expect(
    reports.map(({ name, outcome, waitMs, durationMs }) => [name, outcome, waitMs > 0, durationMs > 0]),
  ).toEqual([
    ['hint', 'player-busy', false, false],
    ['hint', 'queue-full', true, false],
    ['hint', 'done', true, true],
    ['hint', 'done', true, true],
  ]);
});

test('a hint never waits behind reviews, even the asker’s own', async () => {
  const { pool, ask } = faultyPool();
  for (const player of ['ann', 'bob', 'cat']) void ask(player, 'wait', 'slow');
  expect((await ask('ann')).ok).toBe(true);
  expect(pool.load.slow).toMatchObject({ running: 1, waiting: 2 });
});

test('a job that could not finish in time is refused at once', async () => {
  stopTheClock();
  const { pool, ask, release } = faultyPool({ timeoutMs: 15_000 });
  const jobs = Array.from({ length: 20 }, (_, player) => ask(`${player}`, 'wait', 'slow'));
  expect(await jobs.at(-1)).toEqual({ ok: false, why: 'queue-full' });
  expect(pool.load.slow).toMatchObject({ running: 1, waiting: 11 });
  release();
  expect((await Promise.all(jobs)).filter(({ ok }) => ok)).toHaveLength(12);
});

test('identical jobs in flight are done once', async () => {
  const { pool, reports } = faultyPool();
  const jobs = await Promise.all(['ann', 'ann', 'bob'].map((player) => pool.coach(player, start, [])));
  expect([jobs.map(({ ok }) => ok), reports.length]).toEqual([[true, true, true], 1]);
});

test('any number of needed jobs are taken, and a hint goes ahead of them', async () => {
  const { ask, reports } = faultyPool();
  const urgent = Array.from({ length: 120 }, () => ask(undefined, 'answer', 'needed'));
  expect(await ask('ann').then(({ ok }) => [ok, reports.length < 10])).toEqual([true, true]);
  expect((await Promise.all(urgent)).filter(({ ok }) => ok)).toHaveLength(120);
});

test('background work holds up no player, and closing ends it', async () => {
  const { pool, ask } = faultyPool();
  const background = pool.grade('wait' as never, [], []);
  expect((await ask('ann')).ok).toBe(true);
  expect((await pool.hintedWin('czarina', [], 'medium', { urgent: true })).ok).toBe(true);
  await pool.close();
  expect([await background, await ask('ann')]).toEqual([CRASHED, CRASHED]);
});

test('an idle worker is let go, and another starts when needed', async () => {
  const { pool, ask } = faultyPool({ idleMs: 10 });
  const first = await ask('ann');
  await vi.waitUntil(() => pool.load.quick.threads === 0, { timeout: NEVER_MS });
  const second = await ask('ann');
  expect(second.ok).toBe(true);
  expect(second).not.toEqual(first);
});
