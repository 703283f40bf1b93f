import type { Database } from '../database.ts';
import { PublicBoardStore } from '../public-boards.ts';
import { UpkeepQueue } from '../upkeep-queue.ts';
import { ChampionStore } from './champions.ts';
import { MessageStore } from './messages.ts';
import { ServerStore } from './servers.ts';

export type { PublicBoardStore };
export type { Upkeep, UpkeepQueue } from '../upkeep-queue.ts';
export { DAILY_KINDS, type DailyKind, spansOf } from './kinds.ts';
export type { MessageId } from './messages.ts';
export type { Holding, MessageRecord, Title } from '../records/champions.ts';

/** All that lives under a server's hash tag, and what keeps its channels up to date and tidy. */
export interface DailyStores {
  readonly servers: ServerStore;
  readonly champions: ChampionStore;
  readonly messages: MessageStore;
  readonly publicBoards: PublicBoardStore;
  readonly upkeep: UpkeepQueue;
}

export function createDailyStores(db: Database): DailyStores {
  return {
    servers: new ServerStore(db),
    champions: new ChampionStore(db),
    messages: new MessageStore(db),
    publicBoards: new PublicBoardStore(db),
    upkeep: new UpkeepQueue(db),
  };
}
