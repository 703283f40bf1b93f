import type { GameKind } from '../engine/index.ts';

// Keys that change together share a {hash tag}, so one commit can cover them on a Cluster too.
// Every key expires, or can be found from its player or server without a scan.

export const playerKeys = {
  /** Hash: `settings`, and `current:KIND` and `tally:KIND` for each game. */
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
  /** Set: `PLAYER:GAME` for other players' games that hold a copy of one of this player's results. */
  challengers: (player: string): string => `{p:${player}}:challengers`,
  /** Set: `PLAYER:GAME` for each of those entries that this player's games have made under another player. */
  challenged: (player: string): string => `{p:${player}}:challenged`,
};

export const serverKeys = {
  setup: (server: string): string => `{s:${server}}:setup`,
  /** Hash: `closes`, and each game's deal. */
  day: (server: string, date: string): string => `{s:${server}}:day:${date}`,
  attempt: (server: string, date: string, kind: GameKind, player: string): string =>
    `{s:${server}}:attempt:${date}:${kind}:${player}`,
  /** Hash: `KIND:PLAYER` for attempts that were deleted while their day was open. */
  spent: (server: string, date: string): string => `{s:${server}}:spent:${date}`,
  /** Hash: `DATE:KIND` to the player's result. */
  results: (server: string, player: string): string => `{s:${server}}:results:${player}`,
  /** Sorted set: players by score. A span is a date, a week, a month or `all`. */
  standings: (server: string, kind: GameKind, span: string): string =>
    `{s:${server}}:standings:${kind}:${span}`,
  players: (server: string): string => `{s:${server}}:players`,
  /** Hash: each of those players to their display name. */
  names: (server: string): string => `{s:${server}}:names`,
  /** Set: dates on which anyone played. */
  dates: (server: string): string => `{s:${server}}:dates`,
};

export const sharedKeys = {
  /** Set: every server that has data. */
  servers: 'servers',
  /** Sorted set: servers by when the bot was found removed. */
  removed: 'removed',
  /** Sorted set: `SERVER:DATE` for each `spent` key, by when it is surely gone. It names no player. */
  spentDays: 'spent-days',
  /** Sorted set: servers by when their daily post is due. */
  posts: '{posts}:due',
  postPace: '{posts}:pace',
  /** Set of deal numbers. */
  gradedDeals: (kind: GameKind, level: string): string => `deals:${kind}:${level}`,
  /** The same, for a level that holds only for one edition of the fair player. */
  hintedDeals: (kind: GameKind, level: string, edition: number): string =>
    `deals:${kind}:${level}:${edition}`,
  /** List of secret deals that the fair player has won, to be dealt before any other. */
  dailyDeals: (kind: GameKind): string => `deals:${kind}:daily`,
};
