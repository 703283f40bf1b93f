import type { Change } from '../store/index.ts';
import { Dealer } from './casual/dealer.ts';
import { reportChanges } from './changes.ts';
import { type CoachPlay, createCoachPlay } from './coach/index.ts';
import type { Context } from './context.ts';
import { createDailyPlay, type DailyPlay } from './daily/index.ts';
import { DealSupply } from './deal-supply.ts';
import { Players } from './players.ts';
import { Puzzles } from './puzzles/puzzles.ts';
import { Races } from './race/races.ts';
import type { Presser } from './presser.ts';
import { type Outcome, Referee, type Shown } from './referee.ts';
import { type Sharing, sharingOf } from './sharing.ts';
import { SharedTables } from './shared-tables.ts';

export {
  type AttemptId,
  type Change,
  KEPT_DAYS,
  LEVEL_CHOICES,
  type LevelChoice,
  NUDGES,
  type Settings,
  StoreUnavailable,
  UnreadableRecord,
} from '../store/index.ts';
export { PUZZLE_LEVELS } from '../solver/index.ts';
export { allHomeOf, type Shortcut, shortcutsOf } from '../solver/shortcuts/index.ts';
export { MOST_PRESSES } from './actions.ts';
export type { Action, Denial } from './game.ts';
export { TURN_MS } from './modes/shared.ts';
export { MOST_TABLES, type TableRequest } from './shared-tables.ts';
export { challengeResult } from './casual/challenge.ts';
export { type DealRequest, nextDeal } from './casual/deal-request.ts';
export { isSpare, type Start } from './casual/dealer.ts';
export * from './coach/index.ts';
export * from './daily/index.ts';
export { type Facts, type GameRef, type ModeName } from './modes/index.ts';
export { PUZZLE_TRIES } from './modes/daily-puzzle.ts';
export { hasLesson } from './lessons.ts';
export { offerOf } from './offers.ts';
export { PressLimit } from './press-limit.ts';
export type { GivenPuzzle, PuzzleRequest } from './puzzles/puzzles.ts';
export type { PuzzleFigures } from './puzzles/rating.ts';
export type { Pursuit } from './puzzles/exercise.ts';
export * from './race/index.ts';
export * from './presser.ts';
export { type Consequence, isPrivate, type Outcome, type Shown } from './referee.ts';
export { isShareable, type Sharing } from './sharing.ts';
export type * from './statistics.ts';
export { type Board, hasShortcuts, isFinal, isOver } from './visible-board.ts';

/** Everything that can be done in Patience, with no word of Discord in it. */
export interface Play extends CoachPlay, DailyPlay {
  readonly dealer: Dealer;
  readonly referee: Referee;
  readonly players: Players;
  readonly puzzles: Puzzles;
  readonly races: Races;
  readonly sharedTables: SharedTables;
  readonly reportChanges: (hear: (change: Change) => Promise<void>) => Promise<void>;
  readonly sharing: (by: Presser, shown: Shown) => Promise<Outcome<{ sharing: Sharing }>>;
  readonly supply: DealSupply;
}

export function createPlay(context: Context): Play {
  return {
    ...createCoachPlay(context),
    ...createDailyPlay(context),
    dealer: new Dealer(context),
    referee: new Referee(context),
    players: new Players(context),
    puzzles: new Puzzles(context),
    races: new Races(context),
    sharedTables: new SharedTables(context),
    reportChanges: (hear) => reportChanges(context, hear),
    sharing: (by, shown) => sharingOf(context, by, shown),
    supply: new DealSupply(context),
  };
}
