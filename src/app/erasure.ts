// The append-only file holds every write ever made, deleted data included, until Redis rewrites it.
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Connection } from '../store/connection.ts';
import { Background } from './background.ts';

const HOUR_MS = 3_600_000;
/** These two add up to less than the day within which deleted data must be gone. */
const EVERY_MS = 6 * HOUR_MS;
const SNAPSHOT_KEPT_MS = 12 * HOUR_MS;
const AFTER_FAILURE_MS = HOUR_MS / 6;
/** How long a start or a stop waits for its rewrite. */
const WAIT_MS = 2000;

/** What an operator's SAVE, or a Redis killed while it wrote one of its files, leaves behind. */
const SNAPSHOT = /^(dump\.rdb|temp-.*\.(rdb|aof))$/;

function removeOldSnapshots(folder: string): void {
  for (const name of readdirSync(folder).filter((each) => SNAPSHOT.test(each))) {
    const arrived = statSync(join(folder, name), { throwIfNoEntry: false })?.ctimeMs;
    if (arrived && Math.abs(Date.now() - arrived) > SNAPSHOT_KEPT_MS) rmSync(join(folder, name));
  }
}

async function rewrite(redis: Connection): Promise<void> {
  await redis.bgrewriteaof();
  let state: string;
  do {
    await sleep(50);
    state = await redis.info('persistence');
  } while (/^aof_rewrite_(in_progress|scheduled):1/m.test(state));
  if (!state.includes('aof_last_bgrewrite_status:ok')) {
    throw new Error('Redis could not rewrite its append-only file. Is the disk nearly full?');
  }
}

const briefly = async (work: Promise<unknown>): Promise<void> => {
  await Promise.race([work, sleep(WAIT_MS, undefined, { ref: false })]);
};

/** Erases deleted data from the private Redis's files now, every few hours, and when told to stop. */
export async function keepErasing(
  redis: Connection,
  folder: string,
  log: Logger,
): Promise<() => Promise<void>> {
  const erase = async (): Promise<number> => {
    try {
      removeOldSnapshots(folder);
      await rewrite(redis);
      return EVERY_MS;
    } catch (error) {
      log.warn({ err: error }, 'Could not erase deleted data from the disk');
      return AFTER_FAILURE_MS;
    }
  };
  const background = new Background(log);
  let erasing = Promise.resolve(0);
  background.repeat('erase deleted data from the disk', () => (erasing = erase()));
  // Drawing the cards comes next, and on a slow host would keep a command in flight past its timeout.
  await briefly(erasing);
  // The bot may stay stopped for more than a day.
  return () => briefly(background.stop().then(erase));
}
