import { type GameKind, isDealNumber } from '../engine/index.ts';
import type { Command, Database } from './database.ts';
import { UnreadableRecord } from './errors.ts';
import { sharedKeys as keys } from './keys.ts';
import type { LEVELS } from './records/player.ts';
import { type StockedPuzzle, stockedPuzzleFormat } from './records/puzzle.ts';
import { type DailyDeal, dailyDealFormat } from './records/server.ts';

type Level = (typeof LEVELS)[number];
/** Daily puzzles of one game and level. */
type SecretPuzzles = `${GameKind}:${number}`;

/**
 * Easy and medium promise that hints win, so they are kept by the edition of the fair player that graded them.
 * Raise it with any change to how that player plays.
 */
const EDITION = 2;

const gradedKey = (kind: GameKind, level: Level, edition = EDITION): string =>
  level === 'hard' || edition === 1 ? keys.gradedDeals(kind, level) : keys.hintedDeals(kind, level, edition);

/**
 * Deals made ready ahead of time, so that dealing never waits for the solver. A damaged pool acts as an empty
 * one that takes nothing in, and is named by `damaged`.
 */
export class DealPool {
  readonly #db: Database;
  readonly #damaged = new Set<string>();
  /** Secret deals stay out of Redis until they are dealt, so that no backup can bring one round again. */
  readonly #secrets = new Map<GameKind | SecretPuzzles, DailyDeal[]>();

  constructor(db: Database) {
    this.#db = db;
  }

  /** The keys that this process has found damaged. */
  get damaged(): ReadonlySet<string> {
    return this.#damaged;
  }

  takeGraded(kind: GameKind, level: Level): Promise<number | undefined> {
    return this.#takeNumber(gradedKey(kind, level));
  }

  /** A deal that an earlier edition graded, of use only as one to grade again. */
  async takeOutdated(kind: GameKind): Promise<number | undefined> {
    for (let edition = 1; edition < EDITION; edition++) {
      for (const level of ['easy', 'medium'] as const) {
        const deal = await this.#takeNumber(gradedKey(kind, level, edition));
        if (deal !== undefined) return deal;
      }
    }
    return undefined;
  }

  async addGraded(kind: GameKind, level: Level, ...deals: number[]): Promise<void> {
    await this.#run('sadd', gradedKey(kind, level), ...deals);
  }

  /** Undefined if the pool is damaged. */
  countGraded(kind: GameKind, level: Level): Promise<number | undefined> {
    return this.#run('scard', gradedKey(kind, level));
  }

  /** From the queue in Redis while that lasts, with the par that was stored, and then from this process's own. */
  async takeDaily(kind: GameKind): Promise<DailyDeal | undefined> {
    const key = keys.dailyDeals(kind);
    const queued = await this.#unlessDamaged(key, async () => {
      const text = await this.#db.run<string | null>('lpop', key);
      return text === null ? undefined : dailyDealFormat.read(text);
    });
    return queued ?? this.#secrets.get(kind)?.shift();
  }

  /** Queues a chosen deal for every process. It is then in every backup until it is dealt. */
  async addDaily(kind: GameKind, deal: DailyDeal): Promise<void> {
    await this.#run('rpush', keys.dailyDeals(kind), dailyDealFormat.write(deal));
  }

  /** Keeps a deal that nobody has seen, in this process alone. */
  keepDaily(kind: GameKind, deal: DailyDeal): void {
    const pool = deal.puzzle ? (`${kind}:${deal.puzzle.level}` as const) : kind;
    this.#secrets.set(pool, [...(this.#secrets.get(pool) ?? []), deal]);
  }

  takeDailyPuzzle(kind: GameKind, level: number): DailyDeal | undefined {
    return this.#secrets.get(`${kind}:${level}`)?.shift();
  }

  countDailyPuzzles(kind: GameKind, level: number): number {
    return this.#secrets.get(`${kind}:${level}`)?.length ?? 0;
  }

  async countDaily(kind: GameKind): Promise<number> {
    const queued = await this.#run<number>('llen', keys.dailyDeals(kind));
    return (queued ?? 0) + (this.#secrets.get(kind)?.length ?? 0);
  }

  takePuzzle(kind: GameKind, level: number): Promise<StockedPuzzle | undefined> {
    const key = keys.puzzles(kind, level);
    return this.#unlessDamaged(key, async () => {
      const text = await this.#db.run<string | null>('spop', key);
      return text === null ? undefined : stockedPuzzleFormat.read(text);
    });
  }

  async addPuzzle(puzzle: StockedPuzzle): Promise<void> {
    await this.#run('sadd', keys.puzzles(puzzle.kind, puzzle.level), stockedPuzzleFormat.write(puzzle));
  }

  /** Undefined if the pool is damaged. */
  countPuzzles(kind: GameKind, level: number): Promise<number | undefined> {
    return this.#run('scard', keys.puzzles(kind, level));
  }

  async #takeNumber(key: string): Promise<number | undefined> {
    const deal = Number(await this.#run('spop', key));
    return isDealNumber(deal) ? deal : undefined;
  }

  #run<Reply>(...command: Command): Promise<Reply | undefined> {
    return this.#unlessDamaged(command[1], () => this.#db.run<Reply>(...command));
  }

  async #unlessDamaged<Value>(key: string, work: () => Promise<Value>): Promise<Value | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof UnreadableRecord)) throw error;
      this.#damaged.add(key);
      return undefined;
    }
  }
}
