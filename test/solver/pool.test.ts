import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import {
  isWon,
  type Move,
  numberedDeal,
  numberedOrder,
  replay,
  type View,
  viewOf,
} from '../../src/engine/index.ts';
import { fairWin } from '../../src/solver/players/fair-player.ts';
import { grade } from '../../src/solver/players/grade.ts';
import { hint } from '../../src/solver/coach/hint.ts';
import { type PoolOptions, SolverPool } from '../../src/solver/index.ts';

function poolWith(options?: PoolOptions) {
  const pool = new SolverPool(options);
  onTestFinished(() => pool.close());
  return pool;
}

function faultyPool(options?: PoolOptions) {
  const pool = poolWith({ threads: 1, workerFile: new URL('faulty-worker.js', import.meta.url), ...options });
  const ask = (player: string, behaviour = 'answer') => pool.hint(player, behaviour as unknown as View, []);
  return { pool, ask };
}

const start = numberedDeal('czarina', 2);
const CRASHED = { ok: false, why: 'crashed' };

test('workers give the answers that the main thread would', async () => {
  const pool = poolWith({ threads: 1 });
  const order = numberedOrder('zerline', 1);
  const zerline = numberedDeal('zerline', 1);
  expect(await pool.hint('ann', viewOf(start), [])).toEqual({ ok: true, value: hint(viewOf(start), []) });
  expect(await pool.review('ann', start, [])).toMatchObject({ value: { kind: 'still-winnable' } });
  expect(await pool.fairWin('zerline', order, { urgent: true })).toEqual({
    ok: true,
    value: fairWin(zerline),
  });
  expect(await pool.grade('zerline', order)).toEqual({ ok: true, value: grade(zerline) });

  const line: Move[] = [];
  while (!isWon(replay(start, line))) {
    const job = await pool.canWin('ann', start, line);
    expect.assert(job.ok && job.value.verdict === 'win' && line.length < 200);
    line.push(job.value.next);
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

test('a job that takes too long is stopped, and the pool goes on', async () => {
  const { ask } = faultyPool({ timeoutMs: 2000 });
  expect(await ask('ann', 'hang')).toEqual({ ok: false, why: 'timed-out' });
  expect((await ask('ann')).ok).toBe(true);
});

test('a player has one job at a time, and the queue has an end', async () => {
  const { ask } = faultyPool({ maxQueue: 1 });
  const jobs = await Promise.all([ask('ann'), ask('ann'), ask('bob'), ask('cat')]);
  expect(jobs.map((job) => job.ok || job.why)).toEqual([true, 'player-busy', true, 'queue-full']);
});

test('a hint goes ahead of waiting reviews', async () => {
  const { pool, ask } = faultyPool();
  const order: string[] = [];
  await Promise.all([
    pool.review('ann', start, []).then(() => order.push('running review')),
    pool.review('bob', start, []).then(() => order.push('waiting review')),
    ask('cat').then(() => order.push('hint')),
  ]);
  expect(order).toEqual(['running review', 'hint', 'waiting review']);
});

test('background work holds up no player, and closing ends it', async () => {
  const { pool, ask } = faultyPool();
  const background = pool.grade('hang' as never, []);
  expect((await ask('ann')).ok).toBe(true);
  expect((await pool.fairWin('czarina', [], { urgent: true })).ok).toBe(true);
  await pool.close();
  expect([await background, await ask('ann')]).toEqual([CRASHED, CRASHED]);
});

test('an idle worker is let go, and another starts when needed', async () => {
  const { ask } = faultyPool({ idleMs: 10 });
  const first = await ask('ann');
  await sleep(200);
  const second = await ask('ann');
  expect(second.ok).toBe(true);
  expect(second).not.toEqual(first);
});
