import { DailyStore } from './dailies.ts';
import type { Database } from './database.ts';
import { DealPool } from './deal-pool.ts';
import { PersonalData } from './personal-data.ts';
import { PlayerStore } from './players.ts';
import { PostQueue } from './post-queue.ts';
import { ServerStore } from './servers.ts';
import { StandingsStore } from './standings.ts';

export type { AttemptId, DatedResult, Day, DayId } from './dailies.ts';
export { Database, untilCommitted } from './database.ts';
export * from './errors.ts';
export type { Profile } from './players.ts';
export { readDeal, readOrder, type Stored, writeOrder } from './records/format.ts';
export * from './records/player.ts';
export { readHistory, type StoredProgress, writePresses, writeProgress } from './records/presses.ts';
export * from './records/server.ts';
export * from './retention.ts';
export { spansOf } from './spans.ts';
export type { Ladder, Standing } from './standings.ts';

export interface Store {
  readonly players: PlayerStore;
  readonly dailies: DailyStore;
  readonly standings: StandingsStore;
  readonly servers: ServerStore;
  readonly posts: PostQueue;
  readonly deals: DealPool;
  readonly personalData: PersonalData;
}

export function createStore(db: Database): Store {
  return {
    players: new PlayerStore(db),
    dailies: new DailyStore(db),
    standings: new StandingsStore(db),
    servers: new ServerStore(db),
    posts: new PostQueue(db),
    deals: new DealPool(db),
    personalData: new PersonalData(db),
  };
}
