import { setFlagsFromString } from 'node:v8';

/**
 * V8 sizes its heap by the machine, and lets garbage gather to match. Each press leaves a few copies of a
 * picture behind, which on a large machine came to over 100 MB. Call this before loading the bot.
 */
export function keepHeapSmall(): void {
  const holdYoungSpace = (): void => setFlagsFromString('--semi-space-growth-factor=1');
  holdYoungSpace();
  // V8 puts that flag back, for the whole process, whenever it sets up a worker's heap.
  process.on('worker', (worker) => worker.once('online', holdYoungSpace));
  setFlagsFromString('--heap-growing-percent=30');
  // So small a young space is swept sooner by one thread than others can be woken to help.
  setFlagsFromString('--no-parallel-scavenge');
}
