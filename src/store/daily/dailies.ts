import { type GameKind, isGameKind } from '../../engine/index.ts';
import { type Command, type Database, type Guard, untilCommitted } from '../database.ts';
import { UnreadableRecord } from '../errors.ts';
import { playerKeys, serverKeys as keys, sharedKeys } from '../keys.ts';
import { type Stored, stored } from '../records/format.ts';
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
import { spansOf } from './spans.ts';
import { addPoints, scoreOf } from './standings.ts';

export interface DayId {
  readonly server: string;
  readonly date: string;
  readonly kind: GameKind;
}

export interface AttemptId extends DayId {
  readonly player: string;
}

export interface Day extends DailyDeal {
  readonly closesAt: number;
}

export interface DatedResult extends DailyResult {
  readonly date: string;
  readonly kind: GameKind;
}

type Saved = Stored<AttemptRecord> | undefined;

const KEPT_SECONDS = KEPT_DAYS.daily * DAY_SECONDS;

export const attemptKey = ({ server, date, kind, player }: AttemptId): string =>
  keys.attempt(server, date, kind, player);

const readDayCommand = ({ server, date, kind }: DayId): Command => [
  'hmget',
  keys.day(server, date),
  kind,
  'closes',
];

function readDay([deal, closes]: readonly (string | null)[]): Day | undefined {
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

function readResults(server: string, player: string, fields: Record<string, string>): DatedResult[] {
  return Object.entries(fields)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([field, text]) =>
      attemptOfField(server, player, field).map(({ date, kind }) => ({
        date,
        kind,
        ...resultFormat.read(text),
      })),
    );
}

/** The attempt that a field of a player's results stands for. */
export function attemptOfField(server: string, player: string, field: string): AttemptId[] {
  const [date = '', kind = ''] = field.split(':');
  return isGameKind(kind) ? [{ server, date, kind, player }] : [];
}

/** Each day's deals, and the attempts at them. */
export class DailyStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async day(id: DayId): Promise<Day | undefined> {
    return readDay(await this.#db.run(...readDayCommand(id)));
  }

  /** Stores a day's deal, unless another process already has. */
  async addDay({ server, date, kind }: DayId, deal: DailyDeal, closesAt: number): Promise<boolean> {
    const key = keys.day(server, date);
    await this.#db.run('sadd', sharedKeys.servers, server);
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
    return { attempt: stored(attemptFormat, text), day: readDay(day) };
  }

  async isSpent({ server, date, kind, player }: AttemptId): Promise<boolean> {
    return (await this.#db.run<number>('hexists', keys.spent(server, date), `${kind}:${player}`)) === 1;
  }

  /** Begins an attempt, unless the player has one or has had one. */
  async addAttempt(id: AttemptId, record: AttemptRecord): Promise<boolean> {
    const { server, date, kind, player } = id;
    // The index is under another hash tag. It is written before, in case we crash, and after, in case
    // the player is deleting their data at this moment.
    const index: Command = ['sadd', playerKeys.servers(player), server];
    await this.#db.run(...index);
    const added = await this.#db.commit(
      [
        { read: ['hget', keys.results(server, player), `${date}:${kind}`], expected: null },
        { read: ['hget', keys.spent(server, date), `${kind}:${player}`], expected: null },
      ],
      [
        ['set', attemptKey(id), attemptFormat.write(record), 'ex', KEPT_SECONDS],
        writeResult(id, record.result),
        ['sadd', keys.players(server), player],
        ...(counts(record.result) ? firstCount(id, record.result) : []),
      ],
    );
    if (added) await this.#db.run(...index);
    return added;
  }

  /** Saves an attempt and its effect on the standings, unless it changed since it was read. */
  saveAttempt(id: AttemptId, before: Stored<AttemptRecord>, record: AttemptRecord): Promise<Saved> {
    if (before.value.result.unplayed)
      return this.#replaceAttempt(id, before, record, firstCount(id, record.result));
    const gain = scoreOf(record.result) - scoreOf(before.value.result);
    return this.#replaceAttempt(id, before, record, gain === 0 ? [] : addPoints(id, gain));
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
      const others = readResults(id.server, id.player, fields)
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
      return (await this.#replaceAttempt(id, attempt, struck, removals, unchanged)) && true;
    });
  }

  /** Every result a player has in a server, oldest first. */
  async results(server: string, player: string): Promise<DatedResult[]> {
    return readResults(server, player, await this.#db.hash(keys.results(server, player)));
  }

  datesPlayed(server: string): Promise<string[]> {
    return this.#db.run('smembers', keys.dates(server));
  }

  async #replaceAttempt(
    id: AttemptId,
    before: Stored<AttemptRecord>,
    record: AttemptRecord,
    standings: readonly Command[],
    guards: readonly Guard[] = [],
  ): Promise<Saved> {
    const text = attemptFormat.write(record);
    const unchanged: Guard = { read: ['get', attemptKey(id)], expected: before.text };
    const writes: Command[] = [
      ['set', attemptKey(id), text, 'keepttl'],
      writeResult(id, record.result),
      ...standings,
    ];
    return (await this.#db.commit([unchanged, ...guards], writes)) ? { value: record, text } : undefined;
  }
}
