import type { Logger } from 'pino';
import { Counter, Gauge, Histogram, type Registry } from 'prom-client';
import { type JobReport, type PoolOptions, SolverPool } from '../solver/index.ts';

const BUCKETS = [0.01, 0.05, 0.25, 0.5, 1, 2, 5, 15];
/** Discord's own deadline, past which a player has been shown that something is slow. */
const LONG_WAIT_MS = 3000;

/** A solver pool whose work shows in the metrics, and whose trouble shows in the log. */
export function watchedSolver(options: PoolOptions | undefined, registry: Registry, log: Logger): SolverPool {
  const registers = [registry];
  const jobs = new Counter({
    name: 'patience_solver_jobs_total',
    help: 'Jobs handed to the solver, by how they ended',
    labelNames: ['job', 'outcome'],
    registers,
  });
  const timing = (name: string, help: string): Histogram =>
    new Histogram({ name, help, labelNames: ['job'], buckets: BUCKETS, registers });
  const waits = timing('patience_solver_wait_seconds', 'Time that a job waited for a worker');
  const runs = timing('patience_solver_run_seconds', 'Time that a worker spent on a job');

  const onJob = ({ name: job, outcome, waitMs, durationMs }: JobReport): void => {
    jobs.inc({ job, outcome });
    if (outcome === 'player-busy') return;
    if (outcome === 'queue-full') {
      log.warn({ job }, 'The solver was too busy to take a job');
      return;
    }
    waits.observe({ job }, waitMs / 1000);
    runs.observe({ job }, durationMs / 1000);
    const facts = { job, waitMs: Math.round(waitMs), durationMs: Math.round(durationMs) };
    if (outcome === 'timed-out') log.warn(facts, 'A solver job ran out of time');
    else if (outcome === 'done' && waitMs > LONG_WAIT_MS) log.info(facts, 'A solver job had a long wait');
  };
  const onCrash = (error: unknown): void => log.error({ err: error }, 'A solver worker crashed');
  const solver = new SolverPool({ ...options, onJob, onCrash });

  new Gauge({
    name: 'patience_solver_jobs',
    help: 'Jobs that the solver has in hand',
    labelNames: ['lane', 'state'],
    registers,
    collect() {
      for (const [lane, load] of Object.entries(solver.load)) {
        for (const state of ['waiting', 'running'] as const) this.set({ lane, state }, load[state]);
      }
    },
  });
  return solver;
}
