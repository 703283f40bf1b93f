import type { Database } from '../database.ts';
import { PublicBoardStore } from '../public-boards.ts';
import { UpkeepQueue } from '../upkeep-queue.ts';
import { DailyStore } from './dailies.ts';
import { NameStore } from './names.ts';
import { ServerStore } from './servers.ts';
import { StandingsStore } from './standings.ts';

export type { PublicBoardStore };
export type { Upkeep, UpkeepQueue } from '../upkeep-queue.ts';
export type { AttemptId, DatedResult, Day, DayId } from './dailies.ts';
export { DAILY_KINDS, type DailyKind } from './kinds.ts';
export { spansOf } from './spans.ts';
export { type Ladder, scoreOf, type Standing } from './standings.ts';

/** All that lives under a server's hash tag, and what keeps its channels up to date and tidy. */
export interface DailyStores {
  readonly dailies: DailyStore;
  readonly standings: StandingsStore;
  readonly servers: ServerStore;
  readonly names: NameStore;
  readonly publicBoards: PublicBoardStore;
  readonly upkeep: UpkeepQueue;
}

export function createDailyStores(db: Database): DailyStores {
  return {
    dailies: new DailyStore(db),
    standings: new StandingsStore(db),
    servers: new ServerStore(db),
    names: new NameStore(db),
    publicBoards: new PublicBoardStore(db),
    upkeep: new UpkeepQueue(db),
  };
}
