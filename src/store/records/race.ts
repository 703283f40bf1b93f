import { z } from 'zod';
import { GAME_KINDS } from '../../engine/index.ts';
import { count, format, snowflake } from './format.ts';

/** It names no player, so no deletion has to rewrite it. */
const race = z.object({
  kind: z.enum(GAME_KINDS),
  /** As in a daily: a secret order, and the fair player's winning line, whose length is par. */
  order: z.string(),
  line: z.string(),
  channel: snowflake,
  /** The server's language in Discord, for a process that does not hold its shard. */
  locale: z.string().optional(),
  /** The server's date at the start, which names the deal in replays and practice. */
  date: z.iso.date(),
  minutes: count,
  startsAt: count,
  /** Brought forward if the race is cancelled or ended early. */
  endsAt: count,
  cancelled: z.literal(true).optional(),
  /** One without it ended before races had a start signal and a podium, and gets neither. */
  openedAt: count.optional(),
  /**
   * Only the latest race of a weekly series has this, and hands it on as the next is opened. Every start is counted in
   * weeks from the `first`, and `missed` is how many in a row nobody joined before this one.
   */
  weekly: z.object({ first: count, missed: count }).optional(),
  /** It was opened by its series, so no command's reply announces it. */
  isRepeat: z.literal(true).optional(),
  /** Its series ended with it, because nobody came. */
  isLapsed: z.literal(true).optional(),
});
export type RaceRecord = z.infer<typeof race>;
export const raceFormat = format('race', race);
