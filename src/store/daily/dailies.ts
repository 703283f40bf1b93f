import { gainOf, readAttempt, replaceAttempt } from '../attempts.ts';
import { type Command, type Database, type Guard, untilCommitted } from '../database.ts';
import { unlessUnreadable, UnreadableRecord } from '../errors.ts';
import { playerKeys, serverKeys as keys, sharedKeys } from '../keys.ts';
import type { Stored } from '../records/format.ts';
import {
  attemptFormat,
  type AttemptRecord,
  counts,
  type DailyDeal,
  dailyDealFormat,
  type DailyResult,
  resultFormat,
} from '../records/server.ts';
import { DAY_SECONDS, KEPT_DAYS } from '../retention.ts';
import { DAILY_KINDS, type DailyKind, isDailyKind } from './kinds.ts';
import { spansOf } from './spans.ts';
import { addPoints, scoreOf } from './standings.ts';

export interface DayId<Kind extends DailyKind = DailyKind> {
  readonly server: string;
  readonly date: string;
  readonly kind: Kind;
}

export interface AttemptId<Kind extends DailyKind = DailyKind> extends DayId<Kind> {
  readonly player: string;
}

export interface Day extends DailyDeal {
  readonly closesAt: number;
}

export interface DatedResult extends DailyResult {
  readonly date: string;
  readonly kind: DailyKind;
}

type Saved = Stored<AttemptRecord> | undefined;

const KEPT_SECONDS = KEPT_DAYS.daily * DAY_SECONDS;

export const attemptKey = ({ server, date, kind, player }: AttemptId): string =>
  keys.attempt(server, date, kind, player);

export const readDayCommand = ({ server, date, kind }: DayId): Command => [
  'hmget',
  keys.day(server, date),
  kind,
  'closes',
];

export function readDay([deal, closes]: readonly (string | null)[]): Day | undefined {
  if (typeof deal !== 'string') return undefined;
  if (!/^\d{1,15}$/.test(closes ?? '')) throw new UnreadableRecord('A stored day has no closing time.');
  return { ...dailyDealFormat.read(deal), closesAt: Number(closes) };
}

function writeResult({ server, date, kind, player }: AttemptId, result: DailyResult): Command {
  return ['hset', keys.results(server, player), `${date}:${kind}`, resultFormat.write(result)];
}

function firstCount(id: AttemptId, result: DailyResult): Command[] {
  return [['sadd', keys.dates(id.server), id.date], ...addPoints(id, scoreOf(result))];
}

/** The attempt that a field of a player's results stands for. */
export function attemptOfField(server: string, player: string, field: string): AttemptId[] {
  const [date = '', kind = ''] = field.split(':');
  return isDailyKind(kind) ? [{ server, date, kind, player }] : [];
}

/** Takes a server off a player's list. An attempt begun there meanwhile is new data, and must stay findable. */
export async function unlistUnlessPlayed(db: Database, server: string, player: string): Promise<void> {
  await db.run('srem', playerKeys.servers(player), server);
  if ((await db.run('exists', keys.results(server, player))) === 1)
    await db.run('sadd', playerKeys.servers(player), server);
}

/** Each day's deals, and the attempts at them. */
export class DailyStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async day(id: DayId): Promise<Day | undefined> {
    return this.#readDay(id, await this.#db.run(...readDayCommand(id)));
  }

  /** Stores a day's deal, unless another process already has. */
  async addDay({ server, date, kind }: DayId, deal: DailyDeal, closesAt: number): Promise<boolean> {
    const key = keys.day(server, date);
    await unlessUnreadable(this.#db.run('sadd', sharedKeys.servers, server));
    return this.#db.commit(
      [{ read: ['hget', key, kind], expected: null }],
      [
        ['hset', key, kind, dailyDealFormat.write(deal)],
        // A change of calendar may have set a newer closing time meanwhile.
        ['hsetnx', key, 'closes', closesAt],
        ['expire', key, KEPT_SECONDS],
      ],
    );
  }

  /** An attempt and its day, in one round trip. */
  async attempt(
    id: AttemptId,
  ): Promise<{ attempt: Stored<AttemptRecord> | undefined; day: Day | undefined }> {
    const [text, day] = await this.#db.runAll<[string | null, (string | null)[]]>(
      ['get', attemptKey(id)],
      readDayCommand(id),
    );
    return {
      attempt: readAttempt(this.#db, attemptKey(id), text),
      day: this.#readDay(id, day),
    };
  }

  async isSpent({ server, date, kind, player }: AttemptId): Promise<boolean> {
    return (await this.#db.run<number>('hexists', keys.spent(server, date), `${kind}:${player}`)) === 1;
  }

  /** Begins an attempt, unless the player has one or has had one. */
  async addAttempt(id: AttemptId, record: AttemptRecord): Promise<boolean> {
    const { server, date, kind, player } = id;
    const unused: Guard[] = [
      { read: ['hget', keys.results(server, player), `${date}:${kind}`], expected: null },
      { read: ['hget', keys.spent(server, date), `${kind}:${player}`], expected: null },
    ];
    if (!(await this.#db.commit(unused, []))) return false;
    // The index is under another hash tag. It is written before, in case we crash, and after, in case
    // the player is deleting their data at this moment.
    const index: Command = ['sadd', playerKeys.servers(player), server];
    await this.#db.run(...index);
    const added = await this.#db.commitWith(
      unused,
      [
        ['set', attemptKey(id), attemptFormat.write(record), 'ex', KEPT_SECONDS],
        writeResult(id, record.result),
      ],
      [
        ['sadd', keys.players(server), player],
        ...(counts(record.result) ? firstCount(id, record.result) : []),
      ],
    );
    await (added ? this.#db.run(...index) : unlistUnlessPlayed(this.#db, server, player));
    return added;
  }

  /** Saves an attempt and its effect on the standings, unless it changed since it was read. */
  saveAttempt(id: AttemptId, before: Stored<AttemptRecord>, record: AttemptRecord): Promise<Saved> {
    const gain = gainOf(before, record);
    if (gain === undefined) return this.#replaceAttempt(id, before, record, []);
    const counting = before.value.result.unplayed ? firstCount(id, record.result) : addPoints(id, gain);
    return this.#replaceAttempt(id, before, record, counting);
  }

  /** Takes a result out of every table and ends its attempt. False if there is none to strike. */
  strike(id: AttemptId): Promise<boolean> {
    return untilCommitted(async () => {
      const { attempt } = await this.attempt(id);
      if (!attempt || !counts(attempt.value.result)) return false;
      const { result, revision } = attempt.value;
      const results = keys.results(id.server, id.player);
      const fields = await this.#db.hash(results);
      // Whether the player stays in a table depends on all their other results.
      const unchanged = [
        { read: ['hlen', results], expected: `${Object.keys(fields).length}` } as const,
        ...Object.entries(fields).map(([field, expected]): Guard => ({
          read: ['hget', results, field],
          expected,
        })),
      ];
      const others = (await this.#readResults(id.server, id.player, fields))
        .filter((other) => other.kind === id.kind && other.date !== id.date && counts(other))
        .flatMap(({ date }) => Object.values(spansOf(date)));
      const removals = Object.values(spansOf(id.date)).map((span): Command => {
        const key = keys.standings(id.server, id.kind, span);
        return others.includes(span)
          ? ['zincrby', key, -scoreOf(result), id.player]
          : ['zrem', key, id.player];
      });
      const struck = {
        ...attempt.value,
        revision: revision + 1,
        result: { ...result, struck: true as const },
      };
      const { guards, writes } = await this.#unplayedWithout(id);
      return (
        (await this.#replaceAttempt(
          id,
          attempt,
          struck,
          [...removals, ...writes],
          [...unchanged, ...guards],
        )) && true
      );
    });
  }

  /** Every readable result a player has in a server, oldest first. */
  async results(server: string, player: string): Promise<DatedResult[]> {
    const fields = await unlessUnreadable(this.#db.hash(keys.results(server, player)));
    return this.#readResults(server, player, fields ?? {});
  }

  async datesPlayed(server: string): Promise<string[]> {
    return (await unlessUnreadable(this.#db.run<string[]>('smembers', keys.dates(server)))) ?? [];
  }

  #readDay({ server, date }: DayId, fields: readonly (string | null)[]): Day | undefined {
    return this.#db.decode(keys.day(server, date), () => readDay(fields));
  }

  async #readResults(server: string, player: string, fields: Record<string, string>): Promise<DatedResult[]> {
    const key = keys.results(server, player);
    const results: DatedResult[] = [];
    for (const [field, text] of Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1))) {
      const [id] = attemptOfField(server, player, field);
      const result = await unlessUnreadable(() => this.#db.decode(key, () => resultFormat.read(text)));
      if (id && result) results.push({ date: id.date, kind: id.kind, ...result });
    }
    return results;
  }

  /** A day whose only result is struck was not played, and so adds nothing to the server's streak. */
  async #unplayedWithout({ server, date }: DayId): Promise<{ guards: Guard[]; writes: Command[] }> {
    const reads = DAILY_KINDS.map((kind): Command => ['zcard', keys.standings(server, kind, date)]);
    const sizes = await unlessUnreadable(this.#db.runAll<number[]>(...reads));
    if (!sizes) return { guards: [], writes: [] };
    return {
      guards: reads.map((read, at) => ({ read, expected: `${sizes[at]}` })),
      writes: sizes.reduce((sum, size) => sum + size) === 1 ? [['srem', keys.dates(server), date]] : [],
    };
  }

  #replaceAttempt(
    id: AttemptId,
    before: Stored<AttemptRecord>,
    record: AttemptRecord,
    standings: readonly Command[],
    guards: readonly Guard[] = [],
  ): Promise<Saved> {
    const writes = [writeResult(id, record.result)];
    return replaceAttempt(this.#db, attemptKey(id), before, record, { guards, writes, standings });
  }
}
