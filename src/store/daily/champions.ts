import type { Command, Database } from '../database.ts';
import { unlessUnreadable } from '../errors.ts';
import { serverKeys as keys } from '../keys.ts';
import {
  type Holding,
  holdingFormat,
  type RoleChange,
  roleChangeFormat,
  type Title,
  titlesFormat,
} from '../records/champions.ts';
import { type Format, stored } from '../records/format.ts';

/** A server's titles, and who has its champions' role. Only jobs of the outbox write them, one process at a time. */
export class ChampionStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async titlesOf(server: string, player: string): Promise<Title[]> {
    const key = keys.titles(server);
    const text = await this.#db.run<string | null>('hget', key, player);
    return text === null ? [] : this.#db.decode(key, () => titlesFormat.read(text)).titles;
  }

  /** By player. Undefined stands for a record that cannot be read. */
  titles(server: string): Promise<Map<string, { titles: Title[] } | undefined>> {
    return this.#all(keys.titles(server), titlesFormat);
  }

  /** Stores nothing about someone who has just deleted their data. */
  async saveTitles(server: string, player: string, titles: Title[]): Promise<void> {
    const key = keys.titles(server);
    const hasPlayed = { read: ['sismember', keys.players(server), player], expected: '1' } as const;
    if (titles.length === 0) await this.#db.run('hdel', key, player);
    else await this.#db.commit([hasPlayed], [['hset', key, player, titlesFormat.write({ titles })]]);
  }

  holders(server: string): Promise<Map<string, Holding | undefined>> {
    return this.#all(keys.roleHolders(server), holdingFormat);
  }

  async saveHolding(server: string, player: string, holding: Holding | undefined): Promise<void> {
    const key = keys.roleHolders(server);
    await (holding
      ? this.#db.run('hset', key, player, holdingFormat.write(holding))
      : this.#db.run('hdel', key, player));
  }

  /** Replaces the changes of the role that are still to be made. */
  async saveRoleChanges(server: string, changes: readonly RoleChange[]): Promise<void> {
    const key = keys.roleChanges(server);
    await this.#db.commit(
      [],
      [['del', key], ...changes.map((change): Command => ['rpush', key, roleChangeFormat.write(change)])],
    );
  }

  /** The next of them, and what takes it off the list. */
  async nextRoleChange(server: string): Promise<(RoleChange & { done: () => Promise<unknown> }) | undefined> {
    const key = keys.roleChanges(server);
    const next = stored(roleChangeFormat, await this.#db.run('lindex', key, 0));
    return next && { ...next.value, done: () => this.#db.run('lrem', key, 1, next.text) };
  }

  async #all<Value>(key: string, { read }: Format<Value>): Promise<Map<string, Value | undefined>> {
    const records = new Map<string, Value | undefined>();
    for (const [player, text] of Object.entries(await this.#db.hash(key)))
      records.set(player, await unlessUnreadable(() => this.#db.decode(key, () => read(text))));
    return records;
  }
}
