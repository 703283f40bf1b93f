import { Piscina } from 'piscina';
import type { StartThreads } from '../../src/solver/workers/lane.ts';

let shared: Piscina | undefined;

/** Solver threads that outlive each test's pool, because a new thread is slow until V8 has compiled its searches. */
export const warmThreads: StartThreads = (options) => {
  const pool = (shared ??= new Piscina({
    ...options,
    niceIncrement: 0,
    maxThreads: 8,
    idleTimeout: Infinity,
  }));
  pool.setMaxListeners(0);
  return { run: pool.run.bind(pool), on: pool.on.bind(pool), threads: [], destroy: () => Promise.resolve() };
};
