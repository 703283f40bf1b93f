import type { AttemptId, Damage } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { openAttempt } from '../modes/daily.ts';
import type { Facts } from '../modes/index.ts';
import { type Board, boardOf } from '../visible-board.ts';
import { Champions } from './champions.ts';
import { Dailies } from './dailies.ts';
import { Leaderboards } from './leaderboards.ts';
import { type DailyPost, type Honours, honoursOf, postOf } from './post.ts';
import { type DayResults, resultsOf } from './results.ts';
import { Servers } from './servers.ts';

export {
  DAILY_KINDS,
  type DailyKind,
  type DailyResult,
  RESULT_STYLES,
  type ResultStyle,
  type RoleChange,
  SERVER_SWITCHES,
  type ServerSwitch,
  type Setup,
  type Standing,
  type Title,
} from '../../store/index.ts';
export { addDays, dayAfter, today } from './calendar.ts';
export type { Archive, Entered, Entry } from './dailies.ts';
export { gameOf } from './days.ts';
export type { Remark } from './remark.ts';
export { type DayTable, type Group, isCrowd } from './tables.ts';
export type { Finish } from './attempts.ts';
export { type LeaderboardPage, type Period, PERIODS } from './leaderboards.ts';
export { hasMedal, type Named, type NamedStanding } from '../contest/standings.ts';
export { type DailyPost, type Honours, postsStating } from './post.ts';
export type { DayResults };
export {
  nextPostAt,
  offeredRole,
  type ServerState,
  type SetupChange,
  todaysPost,
  wantsPost,
} from './servers.ts';
export { firstDateOf } from './seasons.ts';

/** What belongs to a server. */
export interface DailyPlay {
  readonly dailies: Dailies;
  readonly leaderboards: Leaderboards;
  readonly servers: Servers;
  readonly champions: Champions;
  readonly dailyPost: (server: string, date: string) => Promise<DailyPost>;
  readonly honours: (server: string, date: string, lastPosted?: string) => Promise<Honours[]>;
  readonly dayResults: (server: string, date: string) => Promise<DayResults>;
  readonly dailyAttempt: (id: AttemptId) => Promise<Board<Facts<'daily' | 'daily-puzzle'>> | undefined>;
  readonly damage: Damage;
}

export function createDailyPlay(context: Context): DailyPlay {
  const dailies = new Dailies(context);
  return {
    dailies,
    leaderboards: new Leaderboards(context),
    servers: new Servers(context),
    champions: new Champions(context),
    dailyPost: (...post) => postOf(context, dailies, ...post),
    honours: (...post) => honoursOf(context, ...post),
    dayResults: (server, date) => resultsOf(context, server, date),
    dailyAttempt: (id) => openAttempt(context, id).then((attempt) => attempt && boardOf(attempt)),
    damage: context.store.damage,
  };
}
