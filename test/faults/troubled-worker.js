// The real solver, except that a job first waits for the test to say what becomes of it.
import { getEnvironmentData } from 'node:worker_threads';

const { default: run } = await import(new URL('../../dist/src/solver/workers/worker.js', import.meta.url));
const { fate, jobs, FATES } = getEnvironmentData('trouble');

export default function troubled(task) {
  Atomics.add(jobs, 0, 1);
  Atomics.wait(fate, 0, FATES.indexOf('wait'));
  const chosen = FATES[Atomics.load(fate, 0)];
  if (chosen === 'exit') process.exit(1);
  if (chosen === 'throw') throw new Error('A bug in the solver');
  if (chosen === 'run out of memory') for (const hoard = []; ;) hoard.push(new Array(100_000).fill(0.5));
  return run(task);
}
