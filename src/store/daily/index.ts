import type { Database } from '../database.ts';
import { PublicBoardStore } from '../public-boards.ts';
import { UpkeepQueue } from '../upkeep-queue.ts';
import { ChampionStore } from './champions.ts';
import { DailyStore } from './dailies.ts';
import { MessageStore } from './messages.ts';
import { NameStore } from './names.ts';
import { ServerStore } from './servers.ts';
import { StandingsStore } from './standings.ts';

export type { PublicBoardStore };
export type { Upkeep, UpkeepQueue } from '../upkeep-queue.ts';
export type { AttemptId, DatedResult, Day, DayId } from './dailies.ts';
export { DAILY_KINDS, type DailyKind } from './kinds.ts';
export type { MessageId } from './messages.ts';
export type { Holding, MessageRecord, Title } from '../records/champions.ts';
export { spansOf } from './spans.ts';
export { type Ladder, scoreOf, type Standing } from './standings.ts';

/** All that lives under a server's hash tag, and what keeps its channels up to date and tidy. */
export interface DailyStores {
  readonly dailies: DailyStore;
  readonly standings: StandingsStore;
  readonly servers: ServerStore;
  readonly names: NameStore;
  readonly champions: ChampionStore;
  readonly messages: MessageStore;
  readonly publicBoards: PublicBoardStore;
  readonly upkeep: UpkeepQueue;
}

export function createDailyStores(db: Database): DailyStores {
  return {
    dailies: new DailyStore(db),
    standings: new StandingsStore(db),
    servers: new ServerStore(db),
    names: new NameStore(db),
    champions: new ChampionStore(db),
    messages: new MessageStore(db),
    publicBoards: new PublicBoardStore(db),
    upkeep: new UpkeepQueue(db),
  };
}
