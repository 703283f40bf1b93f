import { IANAZone } from 'luxon';
import { z } from 'zod';
import { DAILY_KINDS } from '../daily/kinds.ts';
import { count, format, snowflake } from './format.ts';
import { progressFields } from './presses.ts';
import { puzzleTerms, withAimAndRating } from './puzzle-terms.ts';

const date = z.iso.date();

const calendar = z.object({
  zone: z.string().refine((zone) => IANAZone.create(zone).isValid),
  hour: z.int().min(0).max(23),
  /** The day that was open when the zone or hour last changed, when it closes, and when it would have. */
  pinned: z.object({ date, closesAt: count, dueAt: count, changedAt: count }).optional(),
  /** Days that a change cut short, and dates that it jumped over. Missing them breaks no streak. */
  shortened: z.array(date),
  skipped: z.array(date),
});
export type Calendar = z.infer<typeof calendar>;

const POST_PROBLEMS = ['channel-gone', 'no-permission', 'blocked', 'not-confirmed'] as const;
export type PostProblem = (typeof POST_PROBLEMS)[number];

/** A server's switches, each as it stands until a manager turns it. A new one needs only a row and its words. */
const switches = {
  dailyPost: z.boolean().default(true),

  publicBoards: z.boolean().default(true),

  notifyButton: z.boolean().default(false),
  races: z.boolean().default(true),
  sharedTables: z.boolean().default(true),
};
export type ServerSwitch = keyof typeof switches;
export const SERVER_SWITCHES = Object.keys(switches) as readonly ServerSwitch[];

/** How finished dailies are shown: in one message a day, in a card each, or not at all. */
export const RESULT_STYLES = ['gathered', 'cards', 'none'] as const;
export type ResultStyle = (typeof RESULT_STYLES)[number];

const setup = z.object({
  calendar,
  /** Those that can be begun here, in the order of `DAILY_KINDS`. */
  dailies: z.array(z.enum(DAILY_KINDS)).min(1).readonly().default(DAILY_KINDS),
  results: z.enum(RESULT_STYLES).default('gathered'),
  channel: snowflake.optional(),
  role: snowflake.optional(),
  championsRole: snowflake.optional(),
  /** Which of those two roles a manager has confirmed who could give it themselves. No other is handed out. */
  confirmedRoles: z.array(snowflake).readonly().default([]),
  /** What a manager chose for messages that the whole server reads. */
  language: z.string().optional(),
  /** The server's language in Discord, for a process that does not hold its shard. */
  locale: z.string().optional(),
  ...switches,
  /** The last day whose post was dealt with. */
  post: z
    .object({
      date,
      problem: z.enum(POST_PROBLEMS).optional(),
      /** Posts were set up on this day, so it has had none. */
      isSetUpDay: z.literal(true).optional(),
      /** It gets one then all the same, because the server's own calendar had yet to turn to this date. */
      dueAt: count.optional(),
    })
    .optional(),
  /** The few dates that `post` held before, so that a clock put right repeats none of them. */
  earlierPosts: z.array(date).optional(),
});
export type Setup = z.infer<typeof setup>;
export const setupFormat = format('server set-up', setup, [
  // A pinned day did not always say when it was pinned, or when it would have closed.
  (older) => {
    const { pinned, ...rest } = z.looseObject({ pinned: z.looseObject({}).optional() }).parse(older.calendar);
    return {
      ...older,
      calendar: { ...rest, pinned: pinned && { dueAt: pinned.closesAt, changedAt: 0, ...pinned } },
    };
  },
  // Results had two switches.
  ({ resultCards, gatherResults, ...older }) => ({
    ...older,
    results: resultCards === false ? 'none' : gatherResults === false ? 'cards' : 'gathered',
  }),
]);
export const DEFAULT_SETUP: Setup = setup.parse({
  calendar: { zone: 'UTC', hour: 0, shortened: [], skipped: [] },
});

/** A secret order, and the fair player's winning line in notation, whose length is par. A puzzle has its terms too, and its solution for a line. */
const dailyDeal = z.object({ order: z.string(), line: z.string(), puzzle: puzzleTerms.optional() });
export type DailyDeal = z.infer<typeof dailyDeal>;
export const dailyDealFormat = format('daily deal', dailyDeal, [
  ({ puzzle, ...older }) => (puzzle ? { ...older, puzzle: withAimAndRating({ ...puzzle }) } : older),
]);

const result = z.object({
  /** The most cards home that the attempt reached. */
  home: count,
  /** Only a win has a move count. */
  moves: count.optional(),
  assisted: z.boolean(),
  /** The player has only drawn, and autoplay sent home all that went. */
  onlyDrew: z.literal(true).optional(),
  /** Only a puzzle has these. The try in hand is counted. */
  tries: count.optional(),
  solved: z.literal(true).optional(),
  /** The board has been opened, which uses the attempt, but not yet pressed. */
  unplayed: z.literal(true).optional(),
  struck: z.literal(true).optional(),
});
export type DailyResult = z.infer<typeof result>;
export const counts = ({ unplayed, struck }: DailyResult): boolean => !unplayed && !struck;
export const resultFormat = format('daily result', result);

const attempt = z.object({
  ...progressFields,
  result,
  finished: z.boolean(),
  /** A puzzle's very first move, which the next try wipes from `presses`. */
  opening: z.string().optional(),
});
export type AttemptRecord = z.infer<typeof attempt>;
export const attemptFormat = format('daily attempt', attempt);
