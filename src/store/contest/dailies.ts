import { DAILY_KINDS, type DailyKind, isDailyKind, spansOf } from '../daily/kinds.ts';
import { type Command, type Database, type Guard, untilCommitted } from '../database.ts';
import { unlessUnreadable, UnreadableRecord } from '../errors.ts';
import { playerKeys, serverKeys as keys, sharedKeys } from '../keys.ts';
import {
  counts,
  type DailyDeal,
  dailyDealFormat,
  type DailyResult,
  resultFormat,
} from '../records/server.ts';
import { DAY_SECONDS, KEPT_DAYS } from '../retention.ts';
import {
  type AttemptId,
  attemptKey,
  type Contest,
  type ContestSheet,
  type DayId,
  ladderKey,
  laddersOf,
  readAttempt,
  replaceAttempt,
} from './contest.ts';
import { scoreOf } from './standings.ts';

/** An attempt begun before its day closes has one more hour. The deal stays secret until then. */
export const deadlineOf = ({ closesAt }: { closesAt: number }): number => closesAt + 60 * 60 * 1000;

export interface Day extends Contest {
  readonly closesAt: number;
}

export interface DatedResult extends DailyResult {
  readonly date: string;
  readonly kind: DailyKind;
}

const KEPT_SECONDS = KEPT_DAYS.daily * DAY_SECONDS;

/** The field of a day's hash for a puzzle that is ready, and not yet dealt. */
const PREPARED = 'prepared';
const PREPARED_SECONDS = 3 * DAY_SECONDS;

function readDay(date: string, [deal, closes]: readonly (string | null)[]): Day | undefined {
  if (typeof deal !== 'string') return undefined;
  if (!/^\d{1,15}$/.test(closes ?? '')) throw new UnreadableRecord('A stored day has no closing time.');
  const closesAt = Number(closes);
  // A day is dealt when its first player arrives, so it has always begun.
  return { ...dailyDealFormat.read(deal), date, closesAt, startsAt: 0, endsAt: deadlineOf({ closesAt }) };
}

function writeResult({ server, date, kind, player }: AttemptId, result: DailyResult): Command {
  return ['hset', keys.results(server, player), `${date}:${kind}`, resultFormat.write(result)];
}

/** The attempt that a field of a player's results stands for. */
export function attemptOfField(server: string, player: string, field: string): AttemptId[] {
  const [date = '', kind = ''] = field.split(':');
  return isDailyKind(kind) ? [{ server, date, kind, player }] : [];
}

const list = (db: Database, { server }: { server: string }, player: string): Promise<void> =>
  db.run('sadd', playerKeys.servers(player), server);

/** A daily's result outlives its attempt, for statistics and streaks, and counts toward the week, month and all time. */
export const dailySheet = {
  read: ({ server, date, kind }) => ['hmget', keys.day(server, date), kind, 'closes'],
  decode: (db, { server, date }, fields) => db.decode(keys.day(server, date), () => readDay(date, fields)),
  attemptSeconds: KEPT_SECONDS,

  list,

  async unlist(db: Database, id: { server: string }, player: string): Promise<void> {
    await db.run('srem', playerKeys.servers(player), id.server);
    if ((await db.run('exists', keys.results(id.server, player))) === 1) await list(db, id, player);
  },

  alongside({ server, date, kind }, player, { result, isJoining, isPlacing }) {
    const extras: Command[] = [];
    if (isJoining) extras.push(['sadd', keys.players(server), player]);
    if (isPlacing) extras.push(['sadd', keys.dates(server), date]);
    const noResult: Guard = {
      read: ['hget', keys.results(server, player), `${date}:${kind}`],
      expected: null,
    };
    return {
      guards: isJoining ? [noResult] : [],
      writes: [writeResult({ server, date, kind, player }, result)],
      extras,
    };
  },

  expiries({ server, date, kind }) {
    const { day, week, month } = spansOf(date);
    const key = (span: string): string => ladderKey({ server, kind, span });
    return [
      ['expire', key(day), KEPT_SECONDS, 'nx'],
      ...[week, month].map((span): Command => ['expire', key(span), KEPT_DAYS.periodStandings * DAY_SECONDS]),
    ];
  },
} satisfies ContestSheet<DayId, Day>;

/** What only dailies have: a deal for each day, results that last, and strikes. */
export class DailyStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async day(id: DayId): Promise<Day | undefined> {
    return dailySheet.decode(this.#db, id, await this.#db.run(...dailySheet.read(id)));
  }

  /** Stores a day's deal, unless another process already has. */
  async addDay({ server, date, kind }: DayId, deal: DailyDeal, closesAt: number): Promise<boolean> {
    const key = keys.day(server, date);
    await unlessUnreadable(this.#db.run('sadd', sharedKeys.servers, server));
    return this.#db.commit(
      [{ read: ['hget', key, kind], expected: null }],
      [
        ['hset', key, kind, dailyDealFormat.write(deal)],
        ...(kind === 'puzzle' ? [['hdel', key, PREPARED] satisfies Command] : []),
        // A change of calendar may have set a newer closing time meanwhile.
        ['hsetnx', key, 'closes', closesAt],
        ['expire', key, KEPT_SECONDS],
      ],
    );
  }

  /** The puzzle that was made ready for a date. It belongs to that date, so no backup can bring it round on another. */
  async prepared({ server, date }: DayId): Promise<DailyDeal | undefined> {
    const key = keys.day(server, date);
    const text = await this.#db.run<string | null>('hget', key, PREPARED);
    return text === null
      ? undefined
      : unlessUnreadable(() => this.#db.decode(key, () => dailyDealFormat.read(text)));
  }

  /** False if that date has a puzzle already. */
  prepare({ server, date }: DayId, deal: DailyDeal): Promise<boolean> {
    const key = keys.day(server, date);
    return this.#db.commit(
      ['puzzle', PREPARED].map((field) => ({ read: ['hget', key, field], expected: null })),
      [
        ['hset', key, PREPARED, dailyDealFormat.write(deal)],
        ['expire', key, PREPARED_SECONDS, 'nx'],
      ],
    );
  }

  /** The move that each of these players began with, as far as that is known. */
  async openings(id: DayId, players: readonly string[]): Promise<string[]> {
    const attempts = players.map((player) => attemptKey({ ...id, player }));
    const texts = await this.#db.runAll<(string | null)[]>(...attempts.map((key): Command => ['get', key]));
    return attempts.flatMap((key, at) => readAttempt(this.#db, key, texts[at] ?? null)?.value.opening ?? []);
  }

  /** Takes a result out of every table and ends its attempt. False if there is none to strike. */
  strike(id: AttemptId): Promise<boolean> {
    return untilCommitted(async () => {
      const attempt = readAttempt(this.#db, attemptKey(id), await this.#db.run('get', attemptKey(id)));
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
      const removals = laddersOf(id).map((ladder): Command =>
        others.includes(ladder.span)
          ? ['zincrby', ladderKey(ladder), -scoreOf(result), id.player]
          : ['zrem', ladderKey(ladder), id.player],
      );
      const struck = {
        ...attempt.value,
        revision: revision + 1,
        result: { ...result, struck: true as const },
      };
      const { guards, writes } = await this.#unplayedWithout(id);
      const saved = await replaceAttempt(this.#db, id, attempt, struck, {
        guards: [...unchanged, ...guards],
        writes: [writeResult(id, struck.result)],
        extras: [...removals, ...writes],
      });
      return saved && true;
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
}
