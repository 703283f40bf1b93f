import type { DailyKind } from './daily/kinds.ts';
import type { Command, Database } from './database.ts';
import { unlessUnreadable } from './errors.ts';
import { serverKeys, sharedKeys } from './keys.ts';
import { DAY_SECONDS } from './retention.ts';

/** The day, or a race's span, whose deleted attempts stay used, and how long until its deal is closed. */
export interface SpentDay {
  readonly date: string;
  readonly remainingMs: number;
}

/** A change of zone can make a day, and so its markers, last this much longer. */
const LONGEST_EXTENSION_MS = 3 * DAY_SECONDS * 1000;

/**
 * Gives the writes that keep a player's deleted attempts used. The day is listed first, so that an export can
 * find its markers with nothing more kept under the player's id.
 */
export async function markSpent(
  db: Database,
  { server, player, kinds }: { server: string; player: string; kinds: readonly DailyKind[] },
  { date, remainingMs }: SpentDay,
): Promise<Command[]> {
  if (kinds.length === 0) return [];
  const [days, keptMs] = [sharedKeys.spentDays, remainingMs + LONGEST_EXTENSION_MS];
  const listing: Command[] = [
    // The wall clock, as Redis's expiry is.
    ['zremrangebyscore', days, 0, Date.now()],
    ['zadd', days, Date.now() + keptMs, `${server}:${date}`],
    ['pexpire', days, keptMs, 'nx'],
    ['pexpire', days, keptMs, 'gt'],
  ];
  await unlessUnreadable(db.commit([], listing));
  const spent = serverKeys.spent(server, date);
  return [
    ...kinds.map((kind): Command => ['hset', spent, `${kind}:${player}`, 1]),
    ['pexpire', spent, remainingMs],
  ];
}
