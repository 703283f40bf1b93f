import { DAILY_KINDS } from '../daily/kinds.ts';
import { type Command, type Database, type Guard, untilCommitted } from '../database.ts';
import { unlessUnreadable } from '../errors.ts';
import { playerKeys, type RaceId, raceKeys, serverKeys, sharedKeys, spanOfRace } from '../keys.ts';
import { DAY_SECONDS, KEPT_DAYS } from '../retention.ts';
import {
  type Alongside,
  type AttemptId,
  attemptKey,
  type ContestId,
  type EntrantId,
  ladderKey,
  ladderOf,
  laddersOf,
} from './contest.ts';
import { attemptOfField, dailySheet } from './dailies.ts';
import { possibleAttempts, raceSheet, racesIn, racesOf, RaceStore } from './races.ts';

// Deletion goes by keys, so that a damaged record cannot stop it, and takes each index last, so that one that was
// cut short can be run again.

/** A change of zone can make a day, and so its markers, last this much longer. */
const LONGEST_EXTENSION_MS = 3 * DAY_SECONDS * 1000;

export const deletion = (key: string): Command => ['del', key];

/** Undefined if the key is damaged. */
export const members = (db: Database, ...command: Command): Promise<string[] | undefined> =>
  unlessUnreadable(db.run<string[]>(...command));

const ladderKeys = (ids: readonly ContestId[]): string[] => [
  ...new Set(ids.flatMap(laddersOf).map(ladderKey)),
];

const attemptsOn = (server: string, player: string, dates: readonly string[]): AttemptId[] =>
  dates.flatMap((date) => DAILY_KINDS.map((kind) => ({ server, date, kind, player })));

/**
 * Gives the writes that keep a deleted attempt used. Its contest is listed first, so that an export can find the
 * marker with nothing more kept under the player's id.
 */
async function markSpent(db: Database, id: EntrantId, remainingMs: number): Promise<Command[]> {
  const { server, span } = ladderOf(id);
  const [days, keptMs] = [sharedKeys.spentDays, remainingMs + LONGEST_EXTENSION_MS];
  const listing: Command[] = [
    // The wall clock, as Redis's expiry is.
    ['zremrangebyscore', days, 0, Date.now()],
    ['zadd', days, Date.now() + keptMs, `${server}:${span}`],
    ['pexpire', days, keptMs, 'nx'],
    ['pexpire', days, keptMs, 'gt'],
  ];
  await unlessUnreadable(db.commit([], listing));
  const spent = serverKeys.spent(server, span);
  return [
    ['hset', spent, `${id.kind}:${id.player}`, 1],
    ['pexpire', spent, remainingMs],
  ];
}

/** The attempts that a player may have. Those that are `open` could be begun again, for `remainingMs`. */
interface Leaving extends Alongside {
  readonly closed: readonly EntrantId[];
  readonly open: readonly EntrantId[];
  readonly remainingMs: number;
}

/** Deletes attempts and their places, and marks the open ones. It gives undefined if one was begun meanwhile. */
async function leave(db: Database, player: string, leaving: Leaving): Promise<true | undefined> {
  const { closed, open, remainingMs } = leaving;
  const guards: Guard[] = [...(leaving.guards ?? [])];
  const [attempts, markers]: [EntrantId[], Command[]] = [[...closed], []];
  for (const id of open) {
    const read: Command = ['exists', attemptKey(id)];
    const found = await db.run<number>(...read);
    guards.push({ read, expected: `${found}` });
    if (found === 0) continue;
    attempts.push(id);
    markers.push(...(await markSpent(db, id, remainingMs)));
  }
  const writes = [...attempts.map(attemptKey).map(deletion), ...(leaving.writes ?? [])];
  const places = ladderKeys(attempts).map((key): Command => ['zrem', key, player]);
  return (await db.commitWith(guards, writes, [...places, ...leaving.extras, ...markers])) || undefined;
}

/** A player's dailies in a server, and guards that hold until there is another. */
async function dailiesOf(db: Database, server: string, player: string): Promise<[AttemptId[], Guard[]]> {
  const results = serverKeys.results(server, player);
  const fields = await members(db, 'hkeys', results);
  // With their list damaged, any day may hold one.
  if (!fields)
    return [attemptsOn(server, player, (await members(db, 'smembers', serverKeys.dates(server))) ?? []), []];
  const attempts = fields.flatMap((field) => attemptOfField(server, player, field));
  return [attempts, [{ read: ['hlen', results], expected: `${fields.length}` }]];
}

/** A server's open day, and how long until its last hour is over. */
export interface SpentDay {
  readonly date: string;
  readonly remainingMs: number;
}

export async function leaveDailies(
  db: Database,
  server: string,
  player: string,
  { date, remainingMs }: SpentDay,
): Promise<void> {
  await untilCommitted(async () => {
    const [closed, guards] = await dailiesOf(db, server, player);
    return leave(db, player, {
      closed,
      open: attemptsOn(server, player, [date]),
      remainingMs,
      guards,
      writes: [deletion(serverKeys.results(server, player))],
      extras: [
        ['srem', serverKeys.players(server), player],
        ['hdel', serverKeys.names(server), player],
        ['hdel', serverKeys.titles(server), player],
      ],
    });
  });
  await unlessUnreadable(dailySheet.unlist(db, { server }, player));
}

export type AroundRace = (id: RaceId, leaving: () => Promise<unknown>) => Promise<unknown>;

/** Takes a player out of every race that they opened or joined. It gives those races, which go on. */
export async function leaveRaces(
  db: Database,
  player: string,
  now: number,
  around: AroundRace,
): Promise<void> {
  for (const id of await racesOf(db, player)) {
    const { startsAt = 0, endsAt = 0 } = (await unlessUnreadable(new RaceStore(db).find(id))) ?? {};
    const attempts = possibleAttempts(id, player);
    await around(id, () =>
      untilCommitted(() =>
        leave(db, player, {
          closed: attempts,
          // Before the start they have seen nothing, and may join again.
          open: startsAt <= now && now < endsAt ? attempts : [],
          remainingMs: endsAt - now,
          extras: [
            ['hdel', raceKeys.racers(id), player],
            ['zrem', raceKeys.unplaced(id), player],
            ['srem', raceKeys.finishers(id), player],
            ['zrem', raceKeys.called(id), player],
          ],
        }),
      ),
    );
    // They may be its host, and the bearer of a name.
    const key = raceKeys.race(id);
    for (const [field, value] of Object.entries((await unlessUnreadable(db.hash(key))) ?? {}))
      if (value === player)
        await db.commit([{ read: ['hget', key, field], expected: player }], [['hdel', key, field]]);
    await raceSheet.unlist(db, id, player);
  }
  const listed = playerKeys.races(player);
  if ((await unlessUnreadable(db.run('zcard', listed))) === undefined) await db.run('del', listed);
}

/** Deletes a server's races and dailies, with every attempt and table. */
export async function eraseContests(db: Database, server: string, now: number): Promise<void> {
  const erase = (attempts: readonly EntrantId[], ...keys: string[]): Promise<boolean> =>
    db.commit([], [...attempts.map(attemptKey), ...ladderKeys(attempts), ...keys].map(deletion));
  const { race, racers, unplaced, finishers, called } = raceKeys;
  for (const id of await racesIn(db, server)) {
    const host = await unlessUnreadable(db.run<string | null>('hget', race(id), 'host'));
    for (const player of [...(host ? [host] : []), ...((await members(db, 'hkeys', racers(id))) ?? [])]) {
      await erase(possibleAttempts(id, player));
      await unlessUnreadable(db.run('zrem', playerKeys.races(player), `${server}:${id.race}`));
    }
    const lists = [unplaced, finishers, called, racers, race].map((key) => key(id));
    await erase(
      [],
      ...ladderKeys(possibleAttempts(id, '')),
      serverKeys.spent(server, spanOfRace(id)),
      ...lists,
    );
  }
  const { day, spent, results, players, names, dates, races } = serverKeys;
  const everyone =
    (await members(db, 'smembers', players(server))) ?? (await members(db, 'hkeys', names(server)));
  for (const player of everyone ?? []) {
    const [attempts] = await dailiesOf(db, server, player);
    await unlessUnreadable(db.run('srem', playerKeys.servers(player), server));
    await erase(attempts, ...attempts.map(({ date }) => day(server, date)), results(server, player));
  }
  const played = (await members(db, 'smembers', dates(server))) ?? [];
  // A post deals a day that nobody may play, and the next one's puzzle ahead. A zone adds a day at either end.
  const dealt = Array.from({ length: KEPT_DAYS.daily + 5 }, (_, back) =>
    new Date(now + (2 - back) * DAY_SECONDS * 1000).toISOString().slice(0, 10),
  );
  await erase(
    [],
    ...dealt.map((date) => day(server, date)),
    ...ladderKeys(attemptsOn(server, '', played)),
    ...played.flatMap((date) => [day(server, date), spent(server, date)]),
    ...[races, players, names, dates].map((key) => key(server)),
  );
}
