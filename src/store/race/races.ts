import type { Command, Database, Guard } from '../database.ts';
import { unlessUnreadable } from '../errors.ts';
import { type RaceId, raceKeys as keys, serverKeys, sharedKeys, spanOfRace } from '../keys.ts';
import { raceFormat, type RaceRecord } from '../records/race.ts';
import { KEPT_SECONDS, list, unlistUnlessIn } from './listing.ts';

export interface Race extends RaceId, RaceRecord {
  /** The record as it was read, for a commit's guard. */
  readonly text: string;
  /** Who opened it, unless they have deleted their data. */
  readonly host: string | undefined;
  /** Its public message, while we know of one. */
  readonly message: string | undefined;
  /** When Discord last refused the bot an edit to that. */
  readonly refusedAt: number | undefined;
  readonly rematch: string | undefined;
}

type Field = string | null;

export const readRaceCommand = (id: RaceId): Command => [
  'hmget',
  keys.race(id),
  ...['race', 'host', 'message', 'refused', 'rematch'],
];

export function readRace(db: Database, { server, race }: RaceId, fields: readonly Field[]): Race | undefined {
  const [text, host, message, refused, rematch] = fields.map((field) => field ?? undefined);
  if (text === undefined) return undefined;
  const record = db.decode(keys.race({ server, race }), () => raceFormat.read(text));
  return { ...record, server, race, text, host, message, refusedAt: Number(refused) || undefined, rematch };
}

export const unchanged = (race: Race): Guard => ({
  read: ['hget', keys.race(race), 'race'],
  expected: race.text,
});

/** A server's races that had not ended at some time, soonest end first. */
export interface OpenRaces {
  readonly races: readonly Race[];
  /** Holds until another is opened or closed. */
  readonly guard: Guard;
}

export interface NewRace {
  readonly id: RaceId;
  readonly record: RaceRecord;
  readonly host: string;
  /** The race that it is the rematch of. */
  readonly after: Race | undefined;
}

/** Races, and where their messages are. */
export class RaceStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async find(id: RaceId): Promise<Race | undefined> {
    return readRace(this.#db, id, await this.#db.run(...readRaceCommand(id)));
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

  /** Stores a race, unless another has been opened beside it, or as the same rematch. */
  async add({ id, record, host, after }: NewRace, beside: OpenRaces, now: number): Promise<Race | undefined> {
    const text = raceFormat.write(record);
    const [key, index] = [keys.race(id), serverKeys.races(id.server)];
    const keptSeconds = KEPT_SECONDS + Math.ceil((record.endsAt - now) / 1000);
    const guards = [beside.guard];
    const writes: Command[] = [
      ['hset', key, 'race', text, 'host', host],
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
    await unlessUnreadable(this.#db.run('sadd', sharedKeys.servers, id.server));
    await list(this.#db, host, id);
    const isAdded = await this.#db.commit(guards, writes);
    await (isAdded ? list : unlistUnlessIn)(this.#db, host, id);
    return isAdded ? readRace(this.#db, id, [text, host]) : undefined;
  }

  /** Ends a race now, unless it has changed or someone has joined since it had that many `racers`. */
  close(
    race: Race,
    how: Pick<RaceRecord, 'endsAt' | 'cancelled'>,
    racers: number | undefined,
  ): Promise<boolean> {
    const record = { ...raceFormat.read(race.text), ...how };
    const sameRacers: Guard = { read: ['hlen', keys.racers(race)], expected: `${racers}` };
    return this.#db.commitWith(
      [unchanged(race), ...(racers === undefined ? [] : [sameRacers])],
      [
        ['hset', keys.race(race), 'race', raceFormat.write(record)],
        ['del', serverKeys.spent(race.server, spanOfRace(race))],
      ],
      [['zadd', serverKeys.races(race.server), how.endsAt, race.race]],
    );
  }

  noteMessage(id: RaceId, message: string): Promise<void> {
    return this.#ifKept(id, ['hset', keys.race(id), 'message', message]);
  }

  forgetMessage(id: RaceId): Promise<void> {
    return this.#ifKept(id, ['hdel', keys.race(id), 'message']);
  }

  noteRefusal(id: RaceId, at: number): Promise<void> {
    return this.#ifKept(id, ['hset', keys.race(id), 'refused', at]);
  }

  /** True for one caller in each `ms`, whichever process they are in. */
  async claimRedraw(id: RaceId, phase: string, ms: number): Promise<boolean> {
    return (await this.#db.run('set', keys.redraw(id, phase), 1, 'px', ms, 'nx')) !== null;
  }

  /** A write to a race that has just expired would make a key that never does. */
  async #ifKept(id: RaceId, write: Command): Promise<void> {
    await this.#db.commit([{ read: ['hexists', keys.race(id), 'race'], expected: '1' }], [write]);
  }
}
