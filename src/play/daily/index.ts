import type { Damage, PublicBoardStore, UpkeepQueue } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { Announcer } from './announcer.ts';
import { Champions } from './champions.ts';
import { Dailies } from './dailies.ts';
import { Gathering } from './gathering.ts';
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
  type Title,
  type Upkeep,
} from '../../store/index.ts';
export { POST_LEASE_MS } from './announcer.ts';
export { addDays } from './calendar.ts';
export type { Handover } from './champions.ts';
export type { Archive, Entered, Entry } from './dailies.ts';
export { type DayTable, gameOf } from './days.ts';
export type { Finish } from './attempts.ts';
export { type Gathered, gatheringChannel } from './gathering.ts';
export { type LeaderboardPage, type Period, PERIODS } from './leaderboards.ts';
export { hasMedal, type Named, type NamedStanding } from '../contest/standings.ts';
export type { DailyPost, Honours } from './post.ts';
export { type ServerState, type SetupChange, todaysPost, wantsPost } from './servers.ts';
export { firstDateOf } from './terms.ts';

/** What belongs to a server. */
export interface DailyPlay {
  readonly dailies: Dailies;
  readonly leaderboards: Leaderboards;
  readonly servers: Servers;
  readonly announcer: Announcer;
  readonly champions: Champions;
  readonly gathering: Gathering;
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
    champions: new Champions(context),
    gathering: new Gathering(context),
    publicBoards: context.store.publicBoards,
    upkeep: context.store.upkeep,
    damage: context.store.damage,
  };
}
