import { ContestStore } from './contest/attempts.ts';
import { DailyStore } from './contest/dailies.ts';
import { RaceStore } from './contest/races.ts';
import { StandingsStore } from './contest/standings.ts';
import { createDailyStores, type DailyStores } from './daily/index.ts';
import type { Damage } from './damage.ts';
import type { Database } from './database.ts';
import { DealPool } from './deal-pool.ts';
import { PersonalData } from './personal-data.ts';
import { PlayerRecords } from './player-records.ts';
import { PlayerStore } from './players.ts';
import { PostedStore } from './posted.ts';
import { PuzzleStore } from './puzzles.ts';
import { ReviewStore } from './reviews.ts';
import { SharedTableStore } from './shared-tables.ts';
import { TapStore } from './taps.ts';
import { Timetable } from './timetable.ts';

export type { ContestOf } from './contest/attempts.ts';
export {
  type AttemptId,
  type Contest,
  type ContestId,
  type DayId,
  type EntrantId,
  type Ladder,
  ladderOf,
  type RacerId,
} from './contest/contest.ts';
export { type DatedResult, type Day, deadlineOf } from './contest/dailies.ts';
export type { Race, Turnout } from './contest/races.ts';
export { scoreOf, type Standing, totalsOf } from './contest/standings.ts';
export * from './daily/index.ts';
export type { Damage };
export { Database, untilCommitted } from './database.ts';
export { type Shelf, shelves } from './deal-pool.ts';
export * from './errors.ts';
export type { RaceId } from './keys.ts';
export type { StoredDaily, StoredRacing } from './player-records.ts';
export type { TableId, TableRecord } from './shared-tables.ts';
export type { TapStore };
export type { Profile } from './players.ts';
export { cardOf } from './posted.ts';
export * from './records/change.ts';
export { readDeal, readOrder, type Stored, writeOrder } from './records/format.ts';
export * from './records/player.ts';
export { readHistory, type StoredProgress, writePresses, writeProgress } from './records/presses.ts';
export { PUZZLE_SLOTS, type Puzzler, type PuzzlerChanges, type PuzzleSlot, unplayed } from './puzzles.ts';
export * from './records/puzzle.ts';
export * from './records/puzzle-terms.ts';
export type { RaceRecord } from './records/race.ts';
export * from './records/server.ts';
export * from './retention.ts';

export interface Store extends DailyStores {
  readonly players: PlayerStore;
  readonly puzzles: PuzzleStore;
  readonly posted: PostedStore;
  readonly changes: Timetable;
  readonly jobs: Timetable;
  /** Jobs that people are watching for, apart so that they wait behind no backlog. */
  readonly watched: Timetable;
  readonly races: RaceStore;
  readonly dailies: DailyStore;
  readonly contests: ContestStore;
  readonly standings: StandingsStore;
  readonly reviews: ReviewStore;
  readonly taps: TapStore;
  readonly sharedTables: SharedTableStore;
  readonly deals: DealPool;
  readonly personalData: PersonalData;
  readonly recordsOf: (player: string) => PlayerRecords;
  readonly damage: Damage;
}

export function createStore(db: Database): Store {
  return {
    ...createDailyStores(db),
    players: new PlayerStore(db),
    puzzles: new PuzzleStore(db),
    posted: new PostedStore(db),
    changes: new Timetable(db, 'changes'),
    jobs: new Timetable(db, 'jobs'),
    watched: new Timetable(db, 'watched'),
    races: new RaceStore(db),
    dailies: new DailyStore(db),
    contests: new ContestStore(db),
    standings: new StandingsStore(db),
    reviews: new ReviewStore(db),
    taps: new TapStore(db),
    sharedTables: new SharedTableStore(db),
    deals: new DealPool(db),
    personalData: new PersonalData(db),
    recordsOf: (player) => new PlayerRecords(db, player),
    damage: db.damage,
  };
}
