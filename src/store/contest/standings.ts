import type { Database } from '../database.ts';
import { unlessUnreadable } from '../errors.ts';
import { raceKeys, serverKeys } from '../keys.ts';
import type { DailyResult } from '../records/server.ts';
import { type Ladder, ladderKey } from './contest.ts';

// One number orders by cards home, then wins, then fewer moves in those wins. Scores add up over
// days, and stay exact in Redis's doubles for 13 years of winning Zerline every day.
const PER_CARD = 2 ** 34;
const PER_WIN = 2 ** 21;

/** A solved puzzle scores as a win with no cards, and its tries as that win's moves. */
export function scoreOf({ home, moves, solved, tries }: DailyResult): number {
  const cost = solved ? tries : moves;
  return home * PER_CARD + (cost === undefined ? 0 : PER_WIN - cost);
}

export interface Standing {
  readonly player: string;
  /** Equal results share a place. */
  readonly place: number;
  readonly home: number;
  readonly wins: number;
  /** Moves made in those wins, or tries taken over those puzzles. */
  readonly moves: number;
}

export function totalsOf(score: number): Pick<Standing, 'home' | 'wins' | 'moves'> {
  const rest = score % PER_CARD;
  const wins = Math.ceil(rest / PER_WIN);
  return { home: Math.floor(score / PER_CARD), wins, moves: wins * PER_WIN - rest };
}

const standing = (player: string, place: number, score: number): Standing => ({
  player,
  place,
  ...totalsOf(score),
});

/** A race keeps its racers' names, which expire with it. A server's dailies share theirs. */
export const namesKey = ({ server, race }: Pick<Ladder, 'server' | 'race'>): string =>
  race === undefined ? serverKeys.names(server) : raceKeys.racers({ server, race });

/** Who is where in each table, and what they are called. Nothing fails for want of a name. */
export class StandingsStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  entrants(ladder: Ladder): Promise<number> {
    return this.#db.run('zcard', ladderKey(ladder));
  }

  async range(ladder: Ladder, first: number, length: number): Promise<Standing[]> {
    const reply = await this.#db.run<unknown[]>(
      'zrevrange',
      ladderKey(ladder),
      first,
      first + length - 1,
      'withscores',
    );
    const flat = reply.flat().map(String);
    const rows: Standing[] = [];
    for (let at = 0; at < flat.length; at += 2) {
      const score = Number(flat[at + 1]);
      const above = rows.at(-1);
      const untied = first + rows.length + 1;
      const place = !above
        ? await this.#place(ladder, score)
        : flat[at - 1] === flat[at + 1]
          ? above.place
          : untied;
      rows.push(standing(String(flat[at]), place, score));
    }
    return rows;
  }

  async of(ladder: Ladder, player: string): Promise<Standing | undefined> {
    const score = await this.#db.run<string | number | null>('zscore', ladderKey(ladder), player);
    return score === null
      ? undefined
      : standing(player, await this.#place(ladder, Number(score)), Number(score));
  }

  /** How many have this very score. */
  sharing(ladder: Ladder, { home, wins, moves }: ReturnType<typeof totalsOf>): Promise<number> {
    const score = home * PER_CARD + wins * PER_WIN - moves;
    return this.#db.run('zcount', ladderKey(ladder), score, score);
  }

  async names(
    where: Pick<Ladder, 'server' | 'race'>,
    players: readonly string[],
  ): Promise<(string | undefined)[]> {
    if (players.length === 0) return [];
    const names = await unlessUnreadable(
      this.#db.run<(string | null)[]>('hmget', namesKey(where), ...players),
    );
    return players.map((_, at) => names?.[at] ?? undefined);
  }

  /** How many are named there. */
  async countNames(where: Pick<Ladder, 'server' | 'race'>): Promise<number> {
    return (await unlessUnreadable(this.#db.run<number>('hlen', namesKey(where)))) ?? 0;
  }

  /** Everyone's, by player. */
  async allNames(where: Pick<Ladder, 'server' | 'race'>): Promise<Record<string, string>> {
    return (await unlessUnreadable(this.#db.hash(namesKey(where)))) ?? {};
  }

  /** Stores nothing about someone who has no daily in the server, or has just deleted theirs. */
  async noteName(server: string, player: string, name: string): Promise<void> {
    const hasPlayed = { read: ['sismember', serverKeys.players(server), player], expected: '1' } as const;
    await unlessUnreadable(this.#db.commit([hasPlayed], [['hset', namesKey({ server }), player, name]]));
  }

  async #place(ladder: Ladder, score: number): Promise<number> {
    return 1 + (await this.#db.run<number>('zcount', ladderKey(ladder), `(${score}`, '+inf'));
  }
}
