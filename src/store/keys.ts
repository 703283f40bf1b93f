import type { GameKind } from '../engine/index.ts';
import type { DailyKind } from './daily/kinds.ts';

// Keys that change together share a {hash tag}, so one commit can cover them on a Cluster too.
// Every key expires, or can be found from its player or server without a scan.

export const playerKeys = {
  /**
   * Hash: `settings`; `puzzle`, `puzzle-run`, `puzzle-shared`, `puzzles` and `puzzles-waiting`; and `current:KIND`,
   * `practice:KIND`, `tally:KIND` and `board:KIND` for each game.
   */
  profile: (player: string): string => `{p:${player}}:profile`,
  game: (player: string, id: string): string => `{p:${player}}:game:${id}`,
  /** Sorted set: game ids by when they expire. */
  games: (player: string): string => `{p:${player}}:games`,
  /** Hash: reviews, each under a digest of its game. */
  reviews: (player: string): string => `{p:${player}}:reviews`,
  /** Hash: `KIND:DEAL` to `played` or `won`. */
  deals: (player: string): string => `{p:${player}}:deals`,
  /** Set: servers where the player has begun a daily. */
  servers: (player: string): string => `{p:${player}}:servers`,
  /** Sorted set: `SERVER:RACE` for each race that the player has opened or joined, by when that has expired. */
  races: (player: string): string => `{p:${player}}:races`,
  /** Sorted set: `SERVER:TABLE` for each shared table at which the player has sat, by when that has expired. */
  tables: (player: string): string => `{p:${player}}:tables`,
  /** Set: `PLAYER:GAME` for other players' games that hold a copy of one of this player's results. */
  challengers: (player: string): string => `{p:${player}}:challengers`,
  /** Set: `PLAYER:GAME` for each of those entries that this player's games have made under another player. */
  challenged: (player: string): string => `{p:${player}}:challenged`,
};

export const serverKeys = {
  setup: (server: string): string => `{s:${server}}:setup`,
  /** Hash: `closes`, each game's deal, and the `puzzle`, which until it is dealt may be `prepared`. */
  day: (server: string, date: string): string => `{s:${server}}:day:${date}`,
  attempt: (server: string, date: string, kind: DailyKind, player: string): string =>
    `{s:${server}}:attempt:${date}:${kind}:${player}`,
  /** Hash: `KIND:PLAYER` for attempts that were deleted while their day was open. */
  spent: (server: string, date: string): string => `{s:${server}}:spent:${date}`,
  /** Hash: `DATE:KIND` to the player's result. */
  results: (server: string, player: string): string => `{s:${server}}:results:${player}`,
  /** Sorted set: players by score. A span is a date, a week, a month or `all`. */
  standings: (server: string, kind: DailyKind, span: string): string =>
    `{s:${server}}:standings:${kind}:${span}`,
  players: (server: string): string => `{s:${server}}:players`,
  /** Hash: each of those players to their display name. */
  names: (server: string): string => `{s:${server}}:names`,
  /** Set: dates on which anyone played. */
  dates: (server: string): string => `{s:${server}}:dates`,
  /** Hash: each champion to the weeks and months that they won. */
  titles: (server: string): string => `{s:${server}}:titles`,
  /** Hash: each player to whom the bot has given the champions' role, to that role. */
  roleHolders: (server: string): string => `{s:${server}}:role-holders`,
  /** List: the changes of that role that are still to be made. */
  roleChanges: (server: string): string => `{s:${server}}:role-changes`,
  /** Hash: `post:DATE`, `results:DATE`, `table:ID` and `race:ID` to where that message is. */
  messages: (server: string): string => `{s:${server}}:messages`,
  table: (server: string, id: string): string => `{s:${server}}:table:${id}`,
  /** The id of a channel's latest shared table of one game. */
  latestTable: (server: string, room: string, kind: GameKind): string =>
    `{s:${server}}:latest-table:${room}:${kind}`,
  /** Sorted set: unfinished shared tables by their last press. */
  tablesInPlay: (server: string): string => `{s:${server}}:tables`,
  /** Sorted set: race ids by when they end. */
  races: (server: string): string => `{s:${server}}:races`,
};

export interface RaceId {
  readonly server: string;
  readonly race: string;
}

/** Stands where a daily has its date, in the keys of a race's attempts, standings and markers. */
export const spanOfRace = ({ race }: RaceId): string => `race-${race}`;

export const raceKeys = {
  /** Hash: the `race`, its `host`, its `rematch`, next week's as `next`, and whether racers were `called`. */
  race: ({ server, race }: RaceId): string => `{s:${server}}:race:${race}`,
  /** Hash: everyone who has joined, to their display name. */
  racers: ({ server, race }: RaceId): string => `{s:${server}}:racers:${race}`,
  /** Sorted set: those of them who have made no move, all with one score. */
  unplaced: ({ server, race }: RaceId): string => `{s:${server}}:unplaced:${race}`,
  /** Set: those of them whose attempt is over. */
  finishers: ({ server, race }: RaceId): string => `{s:${server}}:finishers:${race}`,
  /** Sorted set: those of them who had joined at a later start, by the message that pings them. */
  called: ({ server, race }: RaceId): string => `{s:${server}}:called:${race}`,
  /** Held for a moment by the press that redraws a crowded race's message. */
  redraw: ({ server, race }: RaceId, phase: string): string => `{s:${server}}:redraw:${race}:${phase}`,
};

export const sharedKeys = {
  /** The time of a player's last button, and hashes of it and its message. The name is a hash of the player. */
  tap: (hash: string): string => `tap:${hash}`,
  /** Written by each health check, which so learns that Redis takes writes. */
  health: 'health',
  /** How far the playground's clock has been moved on, in milliseconds. */
  clockAhead: 'clock-ahead',
  /** Set: every server that has data. */
  servers: 'servers',
  /** Sorted set: servers by when the bot was found removed. */
  removed: 'removed',
  /** Sorted set: `SERVER:DATE` for each `spent` key, by when it is surely gone. It names no player. */
  spentDays: 'spent-days',
  /** Sorted set: `reached`, by the latest time at which any process has done anything. */
  clock: '{outbox}:clock',
  /** Set once the work that was pending before the outbox has been moved to it. */
  carriedOver: '{outbox}:carried-over',
  /** Set of deal numbers. */
  gradedDeals: (kind: GameKind, level: string): string => `deals:${kind}:${level}`,
  /** The same, for a level that holds only for one edition of the fair player. */
  hintedDeals: (kind: GameKind, level: string, edition: number): string =>
    `deals:${kind}:${level}:${edition}`,
  /** A puzzle that was shared, under a digest of it. It names nobody. */
  sharedPuzzle: (digest: string): string => `shared-puzzle:${digest}`,
  /** Set of puzzles that are ready to be given out. Those that send a card home name no aim. */
  puzzles: (kind: GameKind, level: number, aim: string): string =>
    `puzzles:${kind}:${level}${aim === 'home' ? '' : `:${aim}`}`,
};

/** They share their tag with BullMQ's keys, `{outbox}:queue:*`. */
export const timetableKeys = (name: string): Record<'due' | 'taken', string> => ({
  /** Sorted sets: lines by when they fall due, and those that a process has taken, by until when. */
  due: `{outbox}:${name}`,
  taken: `{outbox}:${name}:taken`,
});

/** Where earlier releases kept pending work. It is carried over to the outbox once, and they are deleted. */
export const retiredKeys = {
  posts: '{posts}:due',
  postPace: '{posts}:pace',
  upkeep: '{upkeep}:due',
  upkeepLeases: '{upkeep}:leases',
  upkeepLanes: '{upkeep}:lanes',
};
