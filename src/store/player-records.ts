import { type Challenge, readChallenge } from './challenges.ts';
import { type AttemptId, attemptKey, type DayId } from './contest/contest.ts';
import { attemptOfField, dailySheet, type Day } from './contest/dailies.ts';
import { possibleAttempts, racesOf } from './contest/races.ts';
import { totalsOf } from './contest/standings.ts';
import { DAILY_KINDS, type DailyKind, spansOf } from './daily/kinds.ts';
import type { Command, Database } from './database.ts';
import { unlessUnreadable } from './errors.ts';
import { playerKeys, type RaceId, raceKeys, serverKeys, sharedKeys } from './keys.ts';
import { gameFormat, type Rival } from './records/player.ts';
import { raceFormat, type RaceRecord } from './records/race.ts';
import { KEPT_DAYS } from './retention.ts';

/** Keys read in one round trip. Each is a short step, which lets other players' presses through. */
const KEYS_A_STEP = 100;
/** Attempts and tables expire, so only a player's latest results can still have one. Each has days to spare. */
const RESULTS_WITH_ATTEMPT = (KEPT_DAYS.daily + 5) * DAILY_KINDS.length;
const RESULTS_WITH_TABLE = (KEPT_DAYS.periodStandings + 40) * DAILY_KINDS.length;

export interface StoredDaily {
  readonly date: string;
  readonly kind: DailyKind;
  readonly result: string;
  readonly attempt: string | undefined;
  /** Given with an attempt, unless it cannot be read. */
  readonly day: Day | undefined;
}

export interface StoredInServer {
  readonly name: string | undefined;
  readonly titles: string | undefined;
  readonly championsRole: string | undefined;
  readonly dailies: StoredDaily[];
  readonly standings: ({ kind: DailyKind; span: string } & ReturnType<typeof totalsOf>)[];
}

/** A player's part in one race. */
export interface StoredRacing extends RaceId {
  readonly isHost: boolean;
  readonly name: string | undefined;
  readonly attempt: string | undefined;
  /** Undefined once it has expired, or if it cannot be read. */
  readonly record: RaceRecord | undefined;
}

export interface StoredChallenges {
  readonly made: Challenge[];
  /** With the copy of the player's result, while the challenger's game is kept. */
  readonly received: (Challenge & { copy: Rival | undefined })[];
}

/** Reads all that is stored about one player, as the text that it is. A damaged key is listed and passed over. */
export class PlayerRecords {
  readonly unreadable = new Set<string>();
  readonly #db: Database;
  readonly #player: string;

  constructor(db: Database, player: string) {
    this.#db = db;
    this.#player = player;
  }

  profile(): Promise<Record<string, string>> {
    return this.#hash(playerKeys.profile(this.#player));
  }

  deals(): Promise<Record<string, string>> {
    return this.#hash(playerKeys.deals(this.#player));
  }

  async reviews(): Promise<string[]> {
    return Object.values(await this.#hash(playerKeys.reviews(this.#player)));
  }

  async *games(): AsyncGenerator<string> {
    const ids = (await this.#read<string[]>(['zrange', playerKeys.games(this.#player), 0, -1])) ?? [];
    for (const id of ids) {
      const game = await this.#read<string>(['get', playerKeys.game(this.#player, id)]);
      if (game !== undefined) yield game;
    }
  }

  async challenges(): Promise<StoredChallenges> {
    const list = async (key: string): Promise<Challenge[]> =>
      ((await this.#read<string[]>(['smembers', key])) ?? []).sort().map(readChallenge);
    const received: StoredChallenges['received'] = [];
    for (const challenge of await list(playerKeys.challengers(this.#player))) {
      const text = await this.#read<string>(['get', playerKeys.game(challenge.player, challenge.game)]);
      const game = text === undefined ? undefined : await unlessUnreadable(() => gameFormat.read(text));
      received.push({ ...challenge, copy: game?.rival });
    }
    return { made: await list(playerKeys.challenged(this.#player)), received };
  }

  async *races(): AsyncGenerator<StoredRacing> {
    const player = this.#player;
    for (const id of await racesOf(this.#db, player)) {
      const [text, host, name, ...attempts] = await this.#readAll<string>([
        ['hget', raceKeys.race(id), 'race'],
        ['hget', raceKeys.race(id), 'host'],
        ['hget', raceKeys.racers(id), player],
        ...possibleAttempts(id, player).map((each): Command => ['get', attemptKey(each)]),
      ]);
      const record = text === undefined ? undefined : await unlessUnreadable(() => raceFormat.read(text));
      const [isHost, attempt] = [host === player, attempts.find(Boolean)];
      if (isHost || attempt || name) yield { ...id, isHost, name, attempt, record };
    }
  }

  /** The attempts that stay used after a deletion. A race's has its span for a date. */
  async markers(): Promise<DayId[]> {
    const markers: DayId[] = [];
    for (const entry of (await this.#read<string[]>(['zrange', sharedKeys.spentDays, 0, -1])) ?? []) {
      const [server = '', date = ''] = entry.split(':');
      const fields = DAILY_KINDS.map((kind) => `${kind}:${this.#player}`);
      const found = await this.#read<(string | null)[]>(['hmget', serverKeys.spent(server, date), ...fields]);
      markers.push(...DAILY_KINDS.filter((_, at) => found?.[at]).map((kind) => ({ server, date, kind })));
    }
    return markers;
  }

  async inServer(server: string): Promise<StoredInServer> {
    const results = await this.#hash(serverKeys.results(server, this.#player));
    const ids = Object.keys(results)
      .sort()
      .flatMap((field) => attemptOfField(server, this.#player, field));
    const kept = await this.#attempts(ids.slice(-RESULTS_WITH_ATTEMPT));
    return {
      name: await this.#read<string>(['hget', serverKeys.names(server), this.#player]),
      titles: await this.#read<string>(['hget', serverKeys.titles(server), this.#player]),
      championsRole: await this.#read<string>(['hget', serverKeys.roleHolders(server), this.#player]),
      dailies: ids.map((id) => {
        const { date, kind } = id;
        const { attempt, day } = kept.get(id) ?? {};
        return { date, kind, result: results[`${date}:${kind}`] ?? '', attempt, day };
      }),
      standings: await this.#standings(server, ids),
    };
  }

  async #attempts(ids: readonly AttemptId[]): Promise<Map<AttemptId, Pick<StoredDaily, 'attempt' | 'day'>>> {
    const attempts = await this.#readAll<string>(ids.map((id) => ['get', attemptKey(id)]));
    const dayFields = await this.#readAll<(string | null)[]>(ids.map(dailySheet.read));
    const days = await Promise.all(
      ids.map((id, at) => unlessUnreadable(() => dailySheet.decode(this.#db, id, dayFields[at] ?? []))),
    );
    return new Map(ids.map((id, at) => [id, { attempt: attempts[at], day: days[at] }]));
  }

  async #standings(server: string, ids: readonly AttemptId[]): Promise<StoredInServer['standings']> {
    const dates = new Set(ids.slice(-RESULTS_WITH_TABLE).map(({ date }) => date));
    const spans = new Set([...dates].flatMap((date) => Object.values(spansOf(date))));
    const tables = DAILY_KINDS.flatMap((kind) => [...spans].map((span) => ({ kind, span })));
    const scores = await this.#readAll<string | number>(
      tables.map(({ kind, span }) => ['zscore', serverKeys.standings(server, kind, span), this.#player]),
    );
    return tables.flatMap((table, at) =>
      scores[at] === undefined ? [] : { ...table, ...totalsOf(Number(scores[at])) },
    );
  }

  async #hash(key: string): Promise<Record<string, string>> {
    const fields = await unlessUnreadable(this.#db.hash(key));
    if (!fields) this.unreadable.add(key);
    return fields ?? {};
  }

  async #read<Reply>(command: Command): Promise<Reply | undefined> {
    const reply = await unlessUnreadable(this.#db.run<Reply | null>(...command));
    if (reply === undefined) this.unreadable.add(command[1]);
    return reply ?? undefined;
  }

  async #readAll<Reply>(commands: readonly Command[]): Promise<(Reply | undefined)[]> {
    const replies: (Reply | null | undefined)[] = [];
    for (let first = 0; first < commands.length; first += KEYS_A_STEP) {
      const step = commands.slice(first, first + KEYS_A_STEP);
      const together = await unlessUnreadable(this.#db.runAll<(Reply | null)[]>(...step));
      replies.push(...(together ?? (await Promise.all(step.map((command) => this.#read<Reply>(command))))));
    }
    return replies.map((reply) => reply ?? undefined);
  }
}
