import { GAME_KINDS } from '../../engine/index.ts';
import { type Command, type Database, type Guard, script } from '../database.ts';
import { unlessUnreadable } from '../errors.ts';
import { playerKeys, type RaceId, raceKeys as keys, serverKeys, sharedKeys, spanOfRace } from '../keys.ts';
import { raceFormat, type RaceRecord } from '../records/race.ts';
import { DAY_SECONDS, KEPT_DAYS } from '../retention.ts';
import {
  attemptKey,
  type ContestSheet,
  ladderKey,
  ladderOf,
  type RaceOfGame,
  type RacerId,
} from './contest.ts';

/** Nothing about a racer is kept longer than a daily's moves are, counted from when they joined. */
const LISTED_SECONDS = KEPT_DAYS.daily * DAY_SECONDS;
/** A race's keys count from their first write, which may be a week's wait and a day's race after that. */
const KEPT_SECONDS = LISTED_SECONDS - 8 * DAY_SECONDS;

export interface Race extends RaceId, RaceRecord {
  /** The record as it was read, for a commit's guard. */
  readonly text: string;
  /** Who opened it, unless they have deleted their data. */
  readonly host: string | undefined;
  readonly rematch: string | undefined;
}

const readCommand = (id: RaceId): Command => ['hmget', keys.race(id), 'race', 'host', 'rematch'];

function readRace(
  db: Database,
  { server, race }: RaceId,
  fields: readonly (string | null)[],
): Race | undefined {
  const [text, host, rematch] = fields.map((field) => field ?? undefined);
  if (text === undefined) return undefined;
  const record = db.decode(keys.race({ server, race }), () => raceFormat.read(text));
  return { ...record, server, race, text, host, rematch };
}

const unchanged = (race: Race): Guard => ({
  read: ['hget', keys.race(race), 'race'],
  expected: race.text,
});

/** Where a player's attempt would be, whichever game the race is in. */
export const possibleAttempts = (id: RaceId, player: string): RacerId[] =>
  GAME_KINDS.map((kind) => ({ ...id, kind, player }));

const entryOf = ({ server, race }: RaceId): string => `${server}:${race}`;
const expiring = (key: string): Command => ['expire', key, KEPT_SECONDS, 'nx'];

async function list(db: Database, id: RaceId, player: string): Promise<void> {
  const key = playerKeys.races(player);
  const writes: Command[] = [
    // The wall clock, as Redis's expiry is.
    ['zremrangebyscore', key, 0, Date.now()],
    ['zadd', key, Date.now() + LISTED_SECONDS * 1000, entryOf(id)],
    ['expire', key, LISTED_SECONDS],
  ];
  await unlessUnreadable(db.commit([], writes));
}

/** A race notes who first had each name, under how it reads, so that finding a namesake takes one look. */
const NAME_FIELD = 'name:';

export const claimName = (id: RaceId, reading: string, player: string): Command[] => [
  ['hsetnx', keys.race(id), NAME_FIELD + reading, player],
  expiring(keys.race(id)),
];

/** A race lists those who have yet to move, and those who have finished. It touches no daily's results or streaks. */
export const raceSheet = {
  read: readCommand,
  decode: readRace,
  attemptSeconds: KEPT_SECONDS,
  list,

  async unlist(db: Database, id: RaceId, player: string): Promise<void> {
    await unlessUnreadable(db.run('zrem', playerKeys.races(player), entryOf(id)));
    const [host, attempts] = await Promise.all([
      unlessUnreadable(db.run('hget', keys.race(id), 'host')),
      db.runAll<number[]>(
        ...possibleAttempts(id, player).map((each): Command => ['exists', attemptKey(each)]),
      ),
    ]);
    if (host === player || attempts.includes(1)) await list(db, id, player);
  },

  alongside(id, player, { isJoining, isPlacing, isOver }) {
    const extras: Command[] = [];
    if (isJoining)
      extras.push(
        expiring(keys.racers(id)),
        ['zadd', keys.unplaced(id), 0, player],
        expiring(keys.unplaced(id)),
      );
    if (isPlacing) extras.push(['zrem', keys.unplaced(id), player]);
    if (isOver) extras.push(['sadd', keys.finishers(id), player], expiring(keys.finishers(id)));
    return { extras };
  },

  expiries: (id) => [expiring(ladderKey(ladderOf(id)))],
} satisfies ContestSheet<RaceOfGame, Race>;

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

/** How many are in a race. A racer is placed by their first press. */
export interface Turnout {
  readonly placed: number;
  readonly unplaced: number;
  readonly finishers: number;
}

// Works out who is unplaced from the racers and their table, for a race that was stored without that list.
const LIST_UNPLACED = script(`
local racers, ladder, unplaced = unpack(KEYS)
if redis.call('hlen', racers) > redis.call('zcard', ladder) + redis.call('zcard', unplaced) then
  for _, player in ipairs(redis.call('hkeys', racers)) do
    if not redis.call('zscore', ladder, player) then redis.call('zadd', unplaced, 0, player) end
  end
  redis.call('expire', unplaced, ARGV[1], 'nx')
end
return redis.call('zcard', unplaced)`);

// Notes who has joined, once, each with the part of the start signal that is to ping them.
const CALL = script(`
local race, racers, called = unpack(KEYS)
if redis.call('exists', race) == 0 or redis.call('hexists', race, 'called') == 1 then return end
local players = redis.call('hkeys', racers)
local count = math.min(#players, tonumber(ARGV[2]))
for at = 1, count do redis.call('zadd', called, math.floor((at - 1) / ARGV[1]), players[at]) end
redis.call('expire', called, ARGV[3])
redis.call('hset', race, 'called', count)`);

/** Those who had joined a race when its start was signalled. */
export interface Called {
  readonly count: number;
  /** Nobody among them has deleted their data since. */
  readonly isWhole: boolean;
}

/** A server's races that had not ended at some time, soonest end first. */
export interface OpenRaces {
  readonly races: readonly Race[];
  /** Holds until another is opened or closed. */
  readonly guard: Guard;
}

export interface NewRace {
  readonly id: RaceId;
  readonly record: RaceRecord;
  readonly host?: string;
  /** The race that it is the rematch of. */
  readonly after?: Race | undefined;
  /** The race from which it takes over a weekly series. */
  readonly lastWeek?: Race;
}

const rewriting = (race: Race, change: Partial<RaceRecord>): Command => [
  'hset',
  keys.race(race),
  'race',
  raceFormat.write({ ...raceFormat.read(race.text), ...change }),
];

export class RaceStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async find(id: RaceId): Promise<Race | undefined> {
    return readRace(this.#db, id, await this.#db.run(...readCommand(id)));
  }

  /** One that cannot be read cannot be played either, so it takes up no room. */
  async open(server: string, now: number): Promise<OpenRaces> {
    const range = [serverKeys.races(server), `(${now}`, '+inf'] as const;
    const ids = await this.#db.run<string[]>('zrangebyscore', ...range);
    const races = await Promise.all(ids.map((race) => unlessUnreadable(this.find({ server, race }))));
    return {
      races: races.filter((race) => race !== undefined),
      guard: { read: ['zcount', ...range], expected: `${ids.length}` },
    };
  }

  /** Stores a race, unless another has been opened beside it, or after the same race. */
  async add(added: NewRace, beside: OpenRaces, now: number): Promise<Race | undefined> {
    const { id, record, host, after, lastWeek } = added;
    const text = raceFormat.write(record);
    const [key, index] = [keys.race(id), serverKeys.races(id.server)];
    const keptSeconds = KEPT_SECONDS + Math.ceil((record.endsAt - now) / 1000);
    const guards = [beside.guard];
    const writes: Command[] = [
      ['hset', key, 'race', text, ...(host ? ['host', host] : [])],
      ['expire', key, KEPT_SECONDS],
      ['zremrangebyscore', index, 0, now - KEPT_SECONDS * 1000],
      ['zadd', index, record.endsAt, id.race],
      ['expire', index, keptSeconds, 'nx'],
      ['expire', index, keptSeconds, 'gt'],
    ];
    if (after) {
      guards.push(unchanged(after), {
        read: ['hget', keys.race(after), 'rematch'],
        expected: after.rematch ?? null,
      });
      writes.push(['hset', keys.race(after), 'rematch', id.race]);
    }
    if (lastWeek) {
      guards.push(unchanged(lastWeek));
      writes.push(rewriting(lastWeek, { weekly: undefined }));
    }
    await unlessUnreadable(this.#db.run('sadd', sharedKeys.servers, id.server));
    if (host) await list(this.#db, id, host);
    const isAdded = await this.#db.commit(guards, writes);
    if (host) await (isAdded ? list(this.#db, id, host) : raceSheet.unlist(this.#db, id, host));
    return isAdded ? readRace(this.#db, id, [text, host ?? null]) : undefined;
  }

  /** Changes a race's record, unless it has changed since it was read. Its end is moved only by `close`. */
  amend(race: Race, change: Pick<RaceRecord, 'openedAt' | 'weekly' | 'isLapsed'>): Promise<boolean> {
    return this.#db.commit([unchanged(race)], [rewriting(race, change)]);
  }

  /** Ends a race now, unless it has changed or someone has joined since it had that many `racers`. */
  close(
    race: Race,
    how: Pick<RaceRecord, 'endsAt' | 'cancelled'>,
    racers: number | undefined,
  ): Promise<boolean> {
    const sameRacers: Guard = { read: ['hlen', keys.racers(race)], expected: `${racers}` };
    return this.#db.commitWith(
      [unchanged(race), ...(racers === undefined ? [] : [sameRacers])],
      [rewriting(race, how), ['del', serverKeys.spent(race.server, spanOfRace(race))]],
      [['zadd', serverKeys.races(race.server), how.endsAt, race.race]],
    );
  }

  /** Who first joined under a name that reads so. */
  bearerOf(id: RaceId, reading: string): Promise<string | null> {
    return this.#db.run('hget', keys.race(id), NAME_FIELD + reading);
  }

  async turnout(id: RaceOfGame): Promise<Turnout> {
    const ladder = ladderKey(ladderOf(id));
    const counted = [keys.racers(id), ladder, keys.unplaced(id)];
    const [unplaced = 0, placed, finishers = 0] = await Promise.all([
      unlessUnreadable(this.#db.evaluate(LIST_UNPLACED, counted, [KEPT_SECONDS]) as Promise<number>),
      this.#db.run<number>('zcard', ladder),
      unlessUnreadable(this.#db.run<number>('scard', keys.finishers(id))),
    ]);
    return { placed, unplaced, finishers };
  }

  /** Some of those who have made no move, in a fixed order. */
  async unplaced(id: RaceId, first: number, length: number): Promise<string[]> {
    if (length === 0) return [];
    const reading = this.#db.run<string[]>('zrange', keys.unplaced(id), first, first + length - 1);
    return (await unlessUnreadable(reading)) ?? [];
  }

  async haveFinished(id: RaceId, players: readonly string[]): Promise<boolean[]> {
    if (players.length === 0) return [];
    const found = await unlessUnreadable(
      this.#db.run<number[]>('smismember', keys.finishers(id), ...players),
    );
    return players.map((_, at) => found?.[at] === 1);
  }

  /** Only the first call counts, so that each racer is in one part, whoever joins meanwhile. */
  async call(id: RaceId, inPart: number, most: number): Promise<void> {
    await this.#db.evaluate(
      CALL,
      [keys.race(id), keys.racers(id), keys.called(id)],
      [inPart, most, KEPT_SECONDS],
    );
  }

  async called(id: RaceId): Promise<Called | undefined> {
    const [count, left] = await this.#db.runAll<[string | null, number]>(
      ['hget', keys.race(id), 'called'],
      ['zcard', keys.called(id)],
    );
    return count === null ? undefined : { count: Number(count), isWhole: left === Number(count) };
  }

  calledIn(id: RaceId, part: number): Promise<string[]> {
    return this.#db.run('zrangebyscore', keys.called(id), part, part);
  }

  /** True for one caller in each `ms`, whichever process they are in. */
  async claimRedraw(id: RaceId, phase: string, ms: number): Promise<boolean> {
    return (await this.#db.run('set', keys.redraw(id, phase), 1, 'px', ms, 'nx')) !== null;
  }
}
