/** How long things are kept, in days. docs/privacy.md and /privacy promise these. */
export const KEPT_DAYS = {
  idleGame: 90,
  finishedGame: 30,
  /** A daily's deal, moves and standings, counted from when they were written. */
  daily: 35,
  /** A week's or month's standings, counted from their last change. */
  periodStandings: 62,
  review: 7,
  /** Counted from its deal. */
  sharedTable: 30,
  removedServer: 30,
} as const;

export const DAY_SECONDS = 24 * 60 * 60;
