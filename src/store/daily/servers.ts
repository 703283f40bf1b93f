import type { Command, Database } from '../database.ts';
import { unlessUnreadable } from '../errors.ts';
import { serverKeys as keys, sharedKeys } from '../keys.ts';
import { stored } from '../records/format.ts';
import { DEFAULT_SETUP, type Setup, setupFormat } from '../records/server.ts';
import { DAY_SECONDS, KEPT_DAYS } from '../retention.ts';

export interface StoredSetup {
  readonly value: Setup;
  /** Null for a server that has never been set up. */
  readonly text: string | null;
}

/** A new closing time for the open day, which a change of calendar brings. */
export interface Reclosing {
  readonly date: string;
  readonly closesAt: number;
  /** How long from now until the day's last hour is over. */
  readonly remainingMs: number;
}

/** Each server's set-up, and which servers the bot has been removed from. */
export class ServerStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async setup(server: string): Promise<StoredSetup> {
    const key = keys.setup(server);
    const text = await this.#db.run<string | null>('get', key);
    return this.#db.decode(key, () => stored(setupFormat, text)) ?? { value: DEFAULT_SETUP, text: null };
  }

  /** Saves a set-up, unless it changed since it was read. */
  async saveSetup(
    server: string,
    before: StoredSetup,
    setup: Setup,
    reclosing?: Reclosing,
  ): Promise<boolean> {
    if (before.text === null) await unlessUnreadable(this.#db.run('sadd', sharedKeys.servers, server));
    const writes: Command[] = [['set', keys.setup(server), setupFormat.write(setup)]];
    if (reclosing) {
      const day = keys.day(server, reclosing.date);
      writes.push(
        ['hset', day, 'closes', reclosing.closesAt],
        ['expire', day, KEPT_DAYS.daily * DAY_SECONDS, 'nx'],
        ['pexpire', keys.spent(server, reclosing.date), reclosing.remainingMs],
      );
    }
    return this.#db.commit([{ read: ['get', keys.setup(server)], expected: before.text }], writes);
  }

  known(): Promise<string[]> {
    return this.#db.run('smembers', sharedKeys.servers);
  }

  async count(): Promise<number> {
    return (await unlessUnreadable(this.#db.run<number>('scard', sharedKeys.servers))) ?? 0;
  }

  /** Keeps the earliest time, so that restarts do not put the deletion off. */
  async markRemoved(server: string, at: number): Promise<void> {
    await this.#db.run('zadd', sharedKeys.removed, 'lt', at, server);
  }

  async markPresent(server: string): Promise<void> {
    await this.#db.run('zrem', sharedKeys.removed, server);
  }

  async isRemoved(server: string): Promise<boolean> {
    return Boolean(await unlessUnreadable(this.#db.run<string | null>('zscore', sharedKeys.removed, server)));
  }

  removed(before: number | '+inf' = '+inf'): Promise<string[]> {
    return this.#db.run('zrangebyscore', sharedKeys.removed, 0, before);
  }
}
