import { createDailyStores, type DailyStores } from './daily/index.ts';
import type { Damage } from './damage.ts';
import type { Database } from './database.ts';
import { DealPool } from './deal-pool.ts';
import { PersonalData } from './personal-data.ts';
import { PlayerRecords } from './player-records.ts';
import { PlayerStore } from './players.ts';
import { PostQueue } from './post-queue.ts';
import { PuzzleStore } from './puzzles.ts';
import { RaceStore } from './race/races.ts';
import { RacerStore } from './race/racers.ts';
import { ReviewStore } from './reviews.ts';

export * from './daily/index.ts';
export type { Damage };
export { Database, untilCommitted } from './database.ts';
export * from './errors.ts';
export type { RaceId } from './keys.ts';
export type { StoredDaily, StoredRacing } from './player-records.ts';
export type { Profile } from './players.ts';
export { LONGEST_WAIT_MS } from './post-queue.ts';
export { ladderOfRace, type RacerId } from './race/racers.ts';
export type { Race } from './race/races.ts';
export { readDeal, readOrder, type Stored, writeOrder } from './records/format.ts';
export * from './records/player.ts';
export { readHistory, type StoredProgress, writePresses, writeProgress } from './records/presses.ts';
export * from './records/puzzle.ts';
export type { RaceRecord } from './records/race.ts';
export * from './records/server.ts';
export * from './retention.ts';

export interface Store extends DailyStores {
  readonly players: PlayerStore;
  readonly puzzles: PuzzleStore;
  readonly posts: PostQueue;
  readonly races: RaceStore;
  readonly racers: RacerStore;
  readonly reviews: ReviewStore;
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
    posts: new PostQueue(db),
    races: new RaceStore(db),
    racers: new RacerStore(db),
    reviews: new ReviewStore(db),
    deals: new DealPool(db),
    personalData: new PersonalData(db),
    recordsOf: (player) => new PlayerRecords(db, player),
    damage: db.damage,
  };
}
