import type { Database } from '../database.ts';
import { ChampionStore } from './champions.ts';
import { ServerStore } from './servers.ts';

export { DAILY_KINDS, type DailyKind, spansOf } from './kinds.ts';
export type { Holding, RoleChange, Title } from '../records/champions.ts';

/** A server's set-up and its champions. */
export interface DailyStores {
  readonly servers: ServerStore;
  readonly champions: ChampionStore;
}

export function createDailyStores(db: Database): DailyStores {
  return {
    servers: new ServerStore(db),
    champions: new ChampionStore(db),
  };
}
