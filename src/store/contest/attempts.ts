import type { Command, Database, Guard } from '../database.ts';
import type { RaceId } from '../keys.ts';
import { attemptFormat, type AttemptRecord, counts, type DailyResult } from '../records/server.ts';
import {
  type Alongside,
  attemptKey,
  type Contest,
  type ContestId,
  type ContestSheet,
  type EntrantId,
  ladderKey,
  ladderOf,
  laddersOf,
  readAttempt,
  readMarker,
  replaceAttempt,
  type StoredAttempt,
} from './contest.ts';
import { dailySheet, type Day } from './dailies.ts';
import { claimName, type Race, raceSheet } from './races.ts';
import { namesKey, scoreOf } from './standings.ts';

export type ContestOf<Id extends ContestId> = (Id extends RaceId ? Race : Day) & Contest;

export interface ListedName {
  readonly text: string;
  /** The same for names that read alike. */
  readonly reading: string;
}

const sheetOf = <Id extends ContestId>(id: Id): ContestSheet<Id, ContestOf<Id>> =>
  ('race' in id ? raceSheet : dailySheet) as unknown as ContestSheet<Id, ContestOf<Id>>;

/** What goes with a write of an attempt, its points included. With nothing `before`, the player is joining. */
function alongside(
  id: EntrantId,
  before: DailyResult | undefined,
  result: DailyResult,
  isOver: boolean,
): Alongside {
  const sheet = sheetOf(id);
  const isPlaced = before !== undefined && !before.unplayed;
  const isPlacing = !isPlaced && counts(result);
  const own = sheet.alongside(id, id.player, { result, isJoining: !before, isPlacing, isOver });
  const gain = scoreOf(result) - (isPlaced ? scoreOf(before) : 0);
  if (!isPlacing && !(isPlaced && gain !== 0)) return own;
  const points = laddersOf(id).map((ladder): Command => ['zincrby', ladderKey(ladder), gain, id.player]);
  return { ...own, extras: [...own.extras, ...points, ...sheet.expiries(id)] };
}

/** Dailies and races alike, and each player's attempt at one. */
export class ContestStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async find<Id extends ContestId>(id: Id): Promise<ContestOf<Id> | undefined> {
    const { read, decode } = sheetOf(id);
    return decode(this.#db, id, await this.#db.run(...read(id)));
  }

  /** An attempt and its contest, in one round trip. */
  async attempt<Id extends EntrantId>(
    id: Id,
  ): Promise<{ attempt: StoredAttempt | undefined; contest: ContestOf<Id> | undefined }> {
    const [{ read, decode }, key] = [sheetOf(id), attemptKey(id)];
    const [text, fields] = await this.#db.runAll<[string | null, (string | null)[]]>(['get', key], read(id));
    return { attempt: readAttempt(this.#db, key, text), contest: decode(this.#db, id, fields) };
  }

  /** Whether the player had an attempt, and deleted it while the deal was secret. */
  async isSpent(id: EntrantId): Promise<boolean> {
    return (await this.#db.run(...readMarker(id))) !== null;
  }

  /** Enters a player, unless they have an attempt or have had one. True if they have one now. */
  async join(id: EntrantId, record: AttemptRecord, name?: ListedName): Promise<boolean> {
    const [db, key, { list, unlist, attemptSeconds }] = [this.#db, attemptKey(id), sheetOf(id)];
    const naming: Command[] = name ? [['hset', namesKey(ladderOf(id)), id.player, name.text]] : [];
    if (name && 'race' in id) naming.push(...claimName(id, name.reading, id.player));
    const attempts = (expected: string): Guard => ({ read: ['exists', key], expected });
    const { guards = [], writes = [], extras } = alongside(id, undefined, record.result, record.finished);
    const unused = [attempts('0'), { read: readMarker(id), expected: null }, ...guards];
    if (await db.commit(unused, [])) {
      // The list is under another hash tag. It is written before, in case we crash, and after, in case the
      // player is deleting their data at this moment.
      await list(db, id, id.player);
      const adding: Command = ['set', key, attemptFormat.write(record), 'ex', attemptSeconds];
      const isAdded = await db.commitWith(unused, [adding, ...writes], [...naming, ...extras]);
      await (isAdded ? list : unlist)(db, id, id.player);
      if (isAdded) return true;
    }
    return db.commitWith([attempts('1')], [], naming);
  }

  /** Saves an attempt and its effect on the standings, unless it changed since it was read. */
  save(
    id: EntrantId,
    before: StoredAttempt,
    record: AttemptRecord,
    isOver: boolean,
  ): Promise<StoredAttempt | undefined> {
    return replaceAttempt(
      this.#db,
      id,
      before,
      record,
      alongside(id, before.value.result, record.result, isOver),
    );
  }
}
