import type { Command, Database } from '../database.ts';
import { serverKeys as keys } from '../keys.ts';
import type { DailyResult } from '../records/server.ts';
import { DAY_SECONDS, KEPT_DAYS } from '../retention.ts';
import type { DailyKind } from './kinds.ts';
import { spansOf } from './spans.ts';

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

/** One table of standings. */
export interface Ladder {
  readonly server: string;
  readonly kind: DailyKind;
  readonly span: string;
}

const keyOf = ({ server, kind, span }: Ladder): string => keys.standings(server, kind, span);

/** The writes that add points to a player in every table that the date counts toward. */
export function addPoints(
  { server, kind, date, player }: { server: string; kind: DailyKind; date: string; player: string },
  points: number,
): Command[] {
  const { day, week, month, all } = spansOf(date);
  const key = (span: string): string => keyOf({ server, kind, span });
  return [
    ...[day, week, month, all].map((span): Command => ['zincrby', key(span), points, player]),
    ['expire', key(day), KEPT_DAYS.daily * DAY_SECONDS, 'nx'],
    ...[week, month].map((span): Command => ['expire', key(span), KEPT_DAYS.periodStandings * DAY_SECONDS]),
  ];
}

export class StandingsStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  entrants(ladder: Ladder): Promise<number> {
    return this.#db.run('zcard', keyOf(ladder));
  }

  async range(ladder: Ladder, first: number, length: number): Promise<Standing[]> {
    const reply = await this.#db.run<unknown[]>(
      'zrevrange',
      keyOf(ladder),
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
    const score = await this.#db.run<string | number | null>('zscore', keyOf(ladder), player);
    return score === null
      ? undefined
      : standing(player, await this.#place(ladder, Number(score)), Number(score));
  }

  async #place(ladder: Ladder, score: number): Promise<number> {
    return 1 + (await this.#db.run<number>('zcount', keyOf(ladder), `(${score}`, '+inf'));
  }
}
