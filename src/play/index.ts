import { Adviser } from './adviser.ts';
import { Dealer } from './casual/dealer.ts';
import type { Context } from './context.ts';
import { Announcer } from './daily/announcer.ts';
import { Dailies } from './daily/dailies.ts';
import { Leaderboards } from './daily/leaderboards.ts';
import { Servers } from './daily/servers.ts';
import { DealSupply } from './deal-supply.ts';
import { Players } from './players.ts';
import { Referee } from './referee.ts';

export type { FairChoice, Hint, Level } from '../solver/index.ts';
export type { DailyResult, LevelChoice, PostProblem, Settings, Setup, Standing } from '../store/index.ts';
export {
  KEPT_DAYS,
  LEVEL_CHOICES,
  SERVER_SWITCHES,
  StoreUnavailable,
  UnreadableRecord,
} from '../store/index.ts';
export { type Action, type Denial, MOST_PRESSES } from './actions.ts';
export type { Advised, Reviewed, SolverTrouble, TurningPoint } from './adviser.ts';
export { type Board, isFinal, isOver } from './visible-board.ts';
export type { Outcome, Shown } from './referee.ts';
export { challengeResult } from './casual/challenge.ts';
export { type DealRequest, nextDeal } from './casual/deal-request.ts';
export type { Start } from './casual/dealer.ts';
export { type DailyPost, POST_LEASE_MS } from './daily/announcer.ts';
export { addDays } from './daily/calendar.ts';
export type { Entry } from './daily/dailies.ts';
export { type LeaderboardPage, type Period, PERIODS } from './daily/leaderboards.ts';
export type { ServerState, SetupChange } from './daily/servers.ts';
export type { Closed } from './game.ts';
export { type Facts, type GameRef, type ModeName, termsOf } from './modes/index.ts';
export { offerOf } from './offers.ts';
export { PressLimit } from './press-limit.ts';
export type { Figures, Statistics } from './statistics.ts';

/** Everything that can be done in Patience, with no word of Discord in it. */
export interface Play {
  readonly dealer: Dealer;
  readonly referee: Referee;
  readonly adviser: Adviser;
  readonly players: Players;
  readonly dailies: Dailies;
  readonly leaderboards: Leaderboards;
  readonly servers: Servers;
  readonly announcer: Announcer;
  readonly supply: DealSupply;
}

export function createPlay(context: Context): Play {
  return {
    dealer: new Dealer(context),
    referee: new Referee(context),
    adviser: new Adviser(context),
    players: new Players(context),
    dailies: new Dailies(context),
    leaderboards: new Leaderboards(context),
    servers: new Servers(context),
    announcer: new Announcer(context),
    supply: new DealSupply(context),
  };
}
