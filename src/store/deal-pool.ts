import { type GameKind, isDealNumber } from '../engine/index.ts';
import type { Database } from './database.ts';
import { sharedKeys as keys } from './keys.ts';
import { stored } from './records/format.ts';
import type { LEVELS } from './records/player.ts';
import { type DailyDeal, dailyDealFormat } from './records/server.ts';

type Level = (typeof LEVELS)[number];

/** Deals graded ahead of time, so that dealing never waits for the solver. */
export class DealPool {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async takeGraded(kind: GameKind, level: Level): Promise<number | undefined> {
    const deal = Number(await this.#db.run('spop', keys.gradedDeals(kind, level)));
    return isDealNumber(deal) ? deal : undefined;
  }

  async addGraded(kind: GameKind, level: Level, deal: number): Promise<void> {
    await this.#db.run('sadd', keys.gradedDeals(kind, level), deal);
  }

  countGraded(kind: GameKind, level: Level): Promise<number> {
    return this.#db.run('scard', keys.gradedDeals(kind, level));
  }

  async takeDaily(kind: GameKind): Promise<DailyDeal | undefined> {
    return stored(dailyDealFormat, await this.#db.run('lpop', keys.dailyDeals(kind)))?.value;
  }

  async addDaily(kind: GameKind, deal: DailyDeal): Promise<void> {
    await this.#db.run('rpush', keys.dailyDeals(kind), dailyDealFormat.write(deal));
  }

  countDaily(kind: GameKind): Promise<number> {
    return this.#db.run('llen', keys.dailyDeals(kind));
  }
}
