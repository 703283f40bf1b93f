import type { Damage, PublicBoardStore, UpkeepQueue } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { Announcer } from './announcer.ts';
import { Dailies } from './dailies.ts';
import { Leaderboards } from './leaderboards.ts';
import { Servers } from './servers.ts';

export {
  DAILY_KINDS,
  type DailyKind,
  type DailyResult,
  type PostProblem,
  SERVER_SWITCHES,
  type ServerSwitch,
  type Setup,
  type Standing,
  type Upkeep,
} from '../../store/index.ts';
export { type DailyPost, POST_LEASE_MS } from './announcer.ts';
export { addDays } from './calendar.ts';
export type { Entered, Entry } from './dailies.ts';
export { gameOf } from './days.ts';
export type { Finish } from './finish.ts';
export {
  type LeaderboardPage,
  type Named,
  type NamedStanding,
  type Period,
  PERIODS,
} from './leaderboards.ts';
export type { ServerState, SetupChange } from './servers.ts';

/** What belongs to a server. */
export interface DailyPlay {
  readonly dailies: Dailies;
  readonly leaderboards: Leaderboards;
  readonly servers: Servers;
  readonly announcer: Announcer;
  readonly publicBoards: PublicBoardStore;
  readonly upkeep: UpkeepQueue;
  readonly damage: Damage;
}

export function createDailyPlay(context: Context): DailyPlay {
  return {
    dailies: new Dailies(context),
    leaderboards: new Leaderboards(context),
    servers: new Servers(context),
    announcer: new Announcer(context),
    publicBoards: context.store.publicBoards,
    upkeep: context.store.upkeep,
    damage: context.store.damage,
  };
}
