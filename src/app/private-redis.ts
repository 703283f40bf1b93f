import { resolve } from 'node:path';
import { lockFolder, lockPath, openFolder } from './redis-folder.ts';
import { findRedisServer, missingRedisAdvice, oldRedisAdvice } from './redis-program.ts';
import { Supervisor } from './redis-supervisor.ts';
import { SetupError } from './setup-error.ts';

export interface PrivateRedis {
  readonly url: string;
  readonly folder: string;
  /** Resolves, with the cause, if another bot took the folder while this process was suspended. */
  readonly fatal: Promise<string>;
  stop(): Promise<void>;
}

/**
 * Runs a Redis for this process alone, with its files in `dataDir`/redis and no open port. Throws a
 * `SetupError` if it cannot. `onError` hears when the server has died and is being started again.
 */
export async function startPrivateRedis(
  dataDir: string,
  { onError }: { onError?: (error: Error) => void } = {},
): Promise<PrivateRedis> {
  const program = findRedisServer();
  if (!program) throw new SetupError(oldRedisAdvice() ?? missingRedisAdvice(process.getuid?.() === 0));

  const undo: (() => unknown)[] = [];
  const unwind = async (): Promise<void> => {
    for (const step of undo.reverse()) await step();
  };
  let stopped: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopped ??= unwind());
  let onLost = (): void => undefined;
  const lost = new Promise<void>((resolve) => (onLost = resolve));
  try {
    const folder = openFolder(resolve(dataDir, 'redis'));
    undo.push(() => folder.release());
    const unlock = await lockFolder(folder, onLost).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      throw new SetupError(
        `Another Patience is running on ${dataDir}. Stop it, or give this one its own DATA_DIR. To share games, give both one REDIS_URL. If none is running, the clock was set back after a crash: remove ${lockPath(folder)}.`,
      );
    });
    // A lock that was lost cannot be unlocked.
    undo.push(() => unlock().catch(() => undefined));
    const supervisor = new Supervisor(program, folder);
    undo.push(() => supervisor.stop());
    await supervisor.start(onError);

    const fatal = lost.then(stop).then(() => `Another Patience has taken over ${dataDir}.`);
    return { url: `unix://${encodeURI(folder.socket)}`, folder: folder.path, fatal, stop };
  } catch (error) {
    await stop();
    if (error instanceof SetupError) throw error;
    const fix =
      (error as NodeJS.ErrnoException).code === 'ENOSPC'
        ? 'The disk is full. Free some space.'
        : 'Set DATA_DIR to a folder you own on a local disk, or set REDIS_URL.';
    throw new SetupError(`Cannot run Redis in ${dataDir}: ${(error as Error).message}. ${fix}`);
  }
}
