import { setEnvironmentData } from 'node:worker_threads';
import { pino } from 'pino';
import { Registry } from 'prom-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchedSolver } from '../../src/app/watched-solver.ts';

const NEVER_MS = 3_600_000;

test('refusals, time-outs and crashes show in the log, and every job in the metrics', async () => {
  setEnvironmentData('gate', new Int32Array(new SharedArrayBuffer(4)));
  const [registry, logged] = [new Registry(), [] as string[]];
  const log = pino({}, { write: (line) => logged.push((JSON.parse(line) as { msg: string }).msg) });
  const workerFile = new URL('../solver/faulty-worker.js', import.meta.url);
  const solver = watchedSolver({ workerFile, threads: 1, maxQueue: 0, timeoutMs: NEVER_MS }, registry, log);
  onTestFinished(() => solver.close());
  const review = (behaviour: string) => solver.coach(behaviour, behaviour as never, []);

  await review('answer');
  await review('throw');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const stuck = review('wait');
  await review('one too many');
  expect(await registry.metrics()).toContain('patience_solver_jobs{lane="slow",state="running"} 1');
  vi.advanceTimersByTime(NEVER_MS);
  await stuck;

  expect(logged).toEqual([
    'A solver worker crashed',
    'The solver was too busy to take a job',
    'A solver job ran out of time',
  ]);
  const metrics = await registry.metrics();
  for (const outcome of ['done', 'crashed', 'queue-full', 'timed-out'])
    expect(metrics).toContain(`patience_solver_jobs_total{job="review",outcome="${outcome}"} 1`);
  expect(metrics).toContain('patience_solver_run_seconds_count{job="review"} 3');
});
