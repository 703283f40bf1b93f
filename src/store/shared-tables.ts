import { z } from 'zod';
import { GAME_KINDS, type GameKind, LAST_DEAL } from '../engine/index.ts';
import { deletion, members } from './contest/erasure.ts';
import { type Command, type Database, type Guard, untilCommitted } from './database.ts';
import { unlessUnreadable } from './errors.ts';
import { playerKeys, serverKeys } from './keys.ts';
import { count, format, snowflake, type Stored, stored } from './records/format.ts';
import { LEVEL_CHOICES, LEVELS } from './records/player.ts';
import { progressFields } from './records/presses.ts';
import { DAY_SECONDS, KEPT_DAYS } from './retention.ts';

/** Someone who has sat at a table. Null stands for one who has deleted their data. */
const sitter = z.object({ player: snowflake, name: z.string() }).nullable();

const table = z.object({
  kind: z.enum(GAME_KINDS),
  deal: z.int().min(1).max(LAST_DEAL),
  level: z.enum(LEVELS).optional(),
  asked: z.enum(LEVEL_CHOICES).optional(),
  /** Where it is played. A room has one table of each game. */
  room: snowflake,
  ...progressFields,
  closed: z.enum(['gave-up', 'replaced']).optional(),
  /** The first of them opened it. */
  sitters: z.array(sitter),
  /** For each press: who of the sitters made it, and how many more cards were then home. */
  made: z.array(z.tuple([count, z.int()])),
  /** Who of them last changed it, when, and how long after the change before. */
  last: z.object({ by: count, at: count, afterMs: count }),
  takesTurns: z.boolean(),
});
export type TableRecord = z.infer<typeof table>;
const tableFormat = format('shared table', table);

export interface TableId {
  readonly server: string;
  readonly id: string;
}

/** Counted from the deal, so that every key has gone before a removed server's data must. */
const KEPT_SECONDS = KEPT_DAYS.sharedTable * DAY_SECONDS;

/** Games that a whole channel plays together. */
export class SharedTableStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async find({ server, id }: TableId): Promise<Stored<TableRecord> | undefined> {
    const key = serverKeys.table(server, id);
    const text = await this.#db.run<string | null>('get', key);
    return this.#db.decode(key, () => stored(tableFormat, text));
  }

  /** The id of a room's latest table. */
  latest(server: string, room: string, kind: GameKind): Promise<string | null> {
    return this.#db.run('get', serverKeys.latestTable(server, room, kind));
  }

  /** How many unfinished tables have been pressed since a time. */
  inPlay(server: string, since: number): Promise<number> {
    return this.#db.run('zcount', serverKeys.tablesInPlay(server), since, '+inf');
  }

  /** Makes a table its room's latest, unless the room or the count of tables in play has changed since it was read. */
  add(
    id: TableId,
    record: TableRecord,
    read: { latest: string | null; replaced: Stored<TableRecord> | undefined; inPlay: number; since: number },
  ): Promise<boolean> {
    const { server } = id;
    const [latest, inPlay] = [
      serverKeys.latestTable(server, record.room, record.kind),
      serverKeys.tablesInPlay(server),
    ];
    const guards: Guard[] = [
      { read: ['get', latest], expected: read.latest },
      { read: ['zcount', inPlay, read.since, '+inf'], expected: `${read.inPlay}` },
    ];
    const writes: Command[] = [
      ['set', serverKeys.table(server, id.id), tableFormat.write(record), 'ex', KEPT_SECONDS],
      ['set', latest, id.id, 'ex', KEPT_SECONDS],
      ['zremrangebyscore', inPlay, 0, `(${read.since}`],
      ['zadd', inPlay, record.last.at, id.id],
      ['expire', inPlay, KEPT_SECONDS],
    ];
    if (read.latest && read.replaced) {
      const { value, text } = read.replaced;
      const key = serverKeys.table(server, read.latest);
      guards.push({ read: ['get', key], expected: text });
      writes.push(
        ['set', key, tableFormat.write({ ...value, closed: value.closed ?? 'replaced' }), 'keepttl'],
        ['zrem', inPlay, read.latest],
      );
    }
    return this.#listing(id, record.sitters[0]?.player, () => this.#db.commit(guards, writes));
  }

  /** Saves a table, unless it changed since it was read. */
  async save(
    id: TableId,
    before: Stored<TableRecord>,
    record: TableRecord,
    isOver: boolean,
  ): Promise<Stored<TableRecord> | undefined> {
    const [key, inPlay, text] = [
      serverKeys.table(id.server, id.id),
      serverKeys.tablesInPlay(id.server),
      tableFormat.write(record),
    ];
    const counting: Command[] = isOver
      ? [['zrem', inPlay, id.id]]
      : [
          ['zadd', inPlay, record.last.at, id.id],
          ['expire', inPlay, KEPT_SECONDS, 'nx'],
        ];
    const isSaved = await this.#listing(id, record.sitters[before.value.sitters.length]?.player, () =>
      this.#db.commitWith(
        [{ read: ['get', key], expected: before.text }],
        [['set', key, text, 'keepttl']],
        counting,
      ),
    );
    return isSaved ? { value: record, text } : undefined;
  }

  /** The readable tables at which a player may have sat. */
  async of(player: string): Promise<(TableId & { table: Stored<TableRecord> })[]> {
    const found = [];
    for (const entry of (await members(this.#db, 'zrange', playerKeys.tables(player), 0, -1)) ?? []) {
      const [server = '', id = ''] = entry.split(':');
      const kept = await unlessUnreadable(this.find({ server, id }));
      if (kept) found.push({ server, id, table: kept });
    }
    return found;
  }

  /** Takes a player's id and name out of every table. Their moves stay, since the others' follow from them. */
  async erase(player: string): Promise<void> {
    const list = playerKeys.tables(player);
    const entries = await members(this.#db, 'zrange', list, 0, -1);
    if (!entries) await this.#db.commit([], [deletion(list)]);
    for (const entry of entries ?? []) {
      const [server = '', id = ''] = entry.split(':');
      const key = serverKeys.table(server, id);
      await untilCommitted(async () => {
        const before = await unlessUnreadable(this.find({ server, id }));
        if (!before) return true;
        const sitters = before.value.sitters.map((each) => (each?.player === player ? null : each));
        const write: Command = ['set', key, tableFormat.write({ ...before.value, sitters }), 'keepttl'];
        return (await this.#db.commit([{ read: ['get', key], expected: before.text }], [write])) || undefined;
      });
      await this.#db.run('zrem', list, entry);
    }
  }

  /** A newcomer's list is under another hash tag: it is written before, in case we crash, and after, in case they are deleting their data. */
  async #listing(
    { server, id }: TableId,
    player: string | undefined,
    commit: () => Promise<boolean>,
  ): Promise<boolean> {
    if (player === undefined) return commit();
    const key = playerKeys.tables(player);
    // The wall clock, as Redis's expiry is.
    const list = (): Promise<unknown> =>
      unlessUnreadable(
        this.#db.commit(
          [],
          [
            ['zremrangebyscore', key, 0, Date.now()],
            ['zadd', key, Date.now() + KEPT_SECONDS * 1000, `${server}:${id}`],
            ['expire', key, KEPT_SECONDS],
          ],
        ),
      );
    await list();
    const isSaved = await commit();
    if (isSaved) await list();
    return isSaved;
  }
}
