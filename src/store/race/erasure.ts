import { GAME_KINDS } from '../../engine/index.ts';
import { type Command, type Database, type Guard, untilCommitted } from '../database.ts';
import { unlessUnreadable } from '../errors.ts';
import { playerKeys, type RaceId, raceKeys as keys, serverKeys, spanOfRace } from '../keys.ts';
import { markSpent } from '../markers.ts';
import { attemptKeys, racesIn, racesOf, unlist, unlistUnlessIn } from './listing.ts';
import { ladderKey } from './racers.ts';
import { RaceStore } from './races.ts';

// As with dailies, deletion goes by keys, so that a damaged record cannot stop it, and takes each index last.

const deletion = (key: string): Command => ['del', key];
const ladderKeys = (id: RaceId): string[] => GAME_KINDS.map((kind) => ladderKey({ ...id, kind }));

async function leave(db: Database, id: RaceId, player: string, now: number): Promise<true | undefined> {
  const race = await unlessUnreadable(new RaceStore(db).find(id));
  const attempts = attemptKeys(id, player);
  const found = await db.runAll<number[]>(...attempts.map((key): Command => ['exists', key]));
  // Before the start they have seen nothing, and may join again.
  const isUnderWay = race && race.startsAt <= now && now < race.endsAt;
  const markers = isUnderWay
    ? await markSpent(
        db,
        { server: id.server, player, kinds: GAME_KINDS.filter((_, at) => found[at]) },
        { date: spanOfRace(id), remainingMs: race.endsAt - now },
      )
    : [];
  const guards = attempts.map((key, at): Guard => ({ read: ['exists', key], expected: `${found[at]}` }));
  const mentions: Command[] = [
    ...ladderKeys(id).map((key): Command => ['zrem', key, player]),
    ['hdel', keys.racers(id), player],
    ['srem', keys.finishers(id), player],
  ];
  return (await db.commitWith(guards, attempts.map(deletion), [...mentions, ...markers])) || undefined;
}

/** Takes a player out of every race that they opened or joined. It gives those races, which go on. */
export async function eraseRacer(db: Database, player: string, now: number): Promise<RaceId[]> {
  const races = await racesOf(db, player);
  for (const id of races) {
    await untilCommitted(() => leave(db, id, player, now));
    const isHost: Guard = { read: ['hget', keys.race(id), 'host'], expected: player };
    await unlessUnreadable(db.commit([isHost], [['hdel', keys.race(id), 'host']]));
    await unlistUnlessIn(db, player, id);
  }
  const listed = playerKeys.races(player);
  if ((await unlessUnreadable(db.run('zcard', listed))) === undefined) await db.run('del', listed);
  return races;
}

export async function eraseRacesOf(db: Database, server: string): Promise<void> {
  for (const id of await racesIn(db, server)) {
    const [host, racers = []] = await Promise.all([
      unlessUnreadable(db.run<string | null>('hget', keys.race(id), 'host')),
      unlessUnreadable(db.run<string[]>('hkeys', keys.racers(id))),
    ]);
    for (const player of host ? [host, ...racers] : racers) {
      await db.commit([], attemptKeys(id, player).map(deletion));
      await unlist(db, player, id);
    }
    const rest = [
      keys.finishers(id),
      serverKeys.spent(server, spanOfRace(id)),
      keys.racers(id),
      keys.race(id),
    ];
    await db.commit([], [...ladderKeys(id), ...rest].map(deletion));
  }
  await db.run('del', serverKeys.races(server));
}
