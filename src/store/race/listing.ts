import { GAME_KINDS } from '../../engine/index.ts';
import type { Command, Database } from '../database.ts';
import { unlessUnreadable } from '../errors.ts';
import { playerKeys, type RaceId, raceKeys, serverKeys, sharedKeys, spanOfRace } from '../keys.ts';
import { DAY_SECONDS, KEPT_DAYS } from '../retention.ts';

/** Nothing about a racer is kept longer than a daily's moves are, counted from when they joined. */
const LISTED_SECONDS = KEPT_DAYS.daily * DAY_SECONDS;
/** A race's keys count from their first write, which may be a week's wait and a day's race after that. */
export const KEPT_SECONDS = LISTED_SECONDS - 8 * DAY_SECONDS;

const entryOf = ({ server, race }: RaceId): string => `${server}:${race}`;

/**
 * Puts a race on a player's list, which is under another hash tag. So it is done before they are stored in the
 * race, in case we crash, and after, in case they are deleting their data at that moment.
 */
export async function list(db: Database, player: string, id: RaceId): Promise<void> {
  const key = playerKeys.races(player);
  await unlessUnreadable(
    db.commit(
      [],
      [
        // The wall clock, as Redis's expiry is.
        ['zremrangebyscore', key, 0, Date.now()],
        ['zadd', key, Date.now() + LISTED_SECONDS * 1000, entryOf(id)],
        ['expire', key, LISTED_SECONDS],
      ],
    ),
  );
}

export async function unlist(db: Database, player: string, id: RaceId): Promise<void> {
  await unlessUnreadable(db.run('zrem', playerKeys.races(player), entryOf(id)));
}

/** A player who has come back to the race meanwhile is new data, and must stay findable. */
export async function unlistUnlessIn(db: Database, player: string, id: RaceId): Promise<void> {
  await unlist(db, player, id);
  const [host, attempts] = await Promise.all([
    unlessUnreadable(db.run('hget', raceKeys.race(id), 'host')),
    db.runAll<number[]>(...attemptKeys(id, player).map((key): Command => ['exists', key])),
  ]);
  if (host === player || attempts.includes(1)) await list(db, player, id);
}

/** Where a player's attempt would be, whichever game the race is in. */
export const attemptKeys = (id: RaceId, player: string): string[] =>
  GAME_KINDS.map((kind) => serverKeys.attempt(id.server, spanOfRace(id), kind, player));

export async function racesIn(db: Database, server: string): Promise<RaceId[]> {
  const races = await unlessUnreadable(db.run<string[]>('zrange', serverKeys.races(server), 0, -1));
  return (races ?? []).map((race) => ({ server, race }));
}

/** The races that may hold something about a player. If their list is damaged, that is every race. */
export async function racesOf(db: Database, player: string): Promise<RaceId[]> {
  const listed = await unlessUnreadable(db.run<string[]>('zrange', playerKeys.races(player), 0, -1));
  if (listed)
    return listed.map((entry) => entry.split(':')).map(([server = '', race = '']) => ({ server, race }));
  const all: RaceId[] = [];
  for (const server of (await unlessUnreadable(db.run<string[]>('smembers', sharedKeys.servers))) ?? [])
    all.push(...(await racesIn(db, server)));
  return all;
}
