// Stands in for the solver's worker. A job's only argument that matters is the word that says how to behave.
import { getEnvironmentData, threadId } from 'node:worker_threads';

const gate = getEnvironmentData('gate');

export default function run({ args }) {
  if (args.includes('exit')) process.exit(1);
  if (args.includes('throw')) throw new Error('A bug.');
  if (args.includes('wait')) Atomics.wait(gate, 0, 0);
  for (const hoard = []; args.includes('hoard');) hoard.push(Array(10_000).fill(0.5));
  return threadId;
}
