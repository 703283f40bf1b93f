import { setFlagsFromString } from 'node:v8';

/**
 * V8 sizes its heap by the machine, and lets garbage gather to match. Each press leaves a few copies of a
 * picture behind, which on a large machine came to over 100 MB. Call this before loading the bot.
 */
export function keepHeapSmall(): void {
  const holdYoungSpace = (): void => setFlagsFromString('--semi-space-growth-factor=1');
  holdYoungSpace();
  // V8 resets that flag for the whole process as it sets up a worker. Until that is online, the space may double.
  process.on('worker', (worker) => worker.once('online', holdYoungSpace));
  setFlagsFromString('--heap-growing-percent=30');
  // So small a young space is swept sooner by one thread than others can be woken to help.
  setFlagsFromString('--no-parallel-scavenge');
}
