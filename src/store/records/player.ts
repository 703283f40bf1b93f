import { z } from 'zod';
import { GAME_KINDS, LAST_DEAL } from '../../engine/index.ts';
import { count, format, snowflake } from './format.ts';
import { progressFields } from './presses.ts';

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export const LEVEL_CHOICES = [...LEVELS, 'random'] as const;
export type LevelChoice = (typeof LEVEL_CHOICES)[number];
/** On which deals the board says that there is something better than drawing. */
export const NUDGES = ['easy', 'always', 'never'] as const;

const settings = z.object({
  autoplay: z.boolean(),
  eager: z.boolean(),
  /** Whether the player has been told of `eager`, or has set it. It is offered only once. */
  knowsEager: z.boolean(),
  shortcuts: z.boolean(),
  nudges: z.enum(NUDGES),
  /** The level chosen for each game. Without one, it follows the player's results. */
  levels: z.partialRecord(z.enum(GAME_KINDS), z.enum(LEVELS).optional()).optional(),
  private: z.boolean(),
  deck: z.enum(['classic', 'four-colour', 'high-contrast']),
  board: z.enum(['picture', 'text']),
  /** Left out, `auto`, or one that this release lacks: Discord's language applies. */
  language: z.string().optional(),
});
export type Settings = z.infer<typeof settings>;
export const settingsFormat = format('set of preferences', settings, [
  (older) => ({ ...older, eager: false, knowsEager: false, shortcuts: true }),
  (older) => ({ ...older, nudges: 'easy' }),
]);
export const DEFAULT_SETTINGS: Settings = {
  autoplay: true,
  eager: false,
  knowsEager: false,
  shortcuts: true,
  nudges: 'easy',
  private: false,
  deck: 'classic',
  board: 'picture',
};

/** The level that a player's results have led to, and how far toward the next. */
const climb = z.object({ level: z.enum(['easy', 'medium', 'hard']), points: z.int(), unwon: z.boolean() });
export type Climb = z.infer<typeof climb>;

const tally = z.object({
  played: count,
  won: count,
  unassisted: count,
  fewestMoves: count.optional(),
  streak: count,
  bestStreak: count,
  /** The last game counted as played, until it is won. The streak ends with it. */
  unwon: z.string().optional(),
  climb: climb.optional(),
});
export type Tally = z.infer<typeof tally>;
export const tallyFormat = format('record of wins', tally);
export const EMPTY_TALLY: Tally = { played: 0, won: 0, unassisted: 0, streak: 0, bestStreak: 0 };

const rival = z.object({
  player: snowflake,
  /** Their game, for the replay. The first release did not name it. */
  id: z.string().nullable(),
  name: z.string().optional(),
  home: count,
  moves: count,
  assisted: z.boolean(),
});
export type Rival = z.infer<typeof rival>;

const game = z.object({
  id: z.string(),
  kind: z.enum(GAME_KINDS),
  order: z.string(),
  ...progressFields,
  /** Practice on a past daily has that day's date and no number. */
  deal: z.int().min(1).max(LAST_DEAL).optional(),
  practice: z.iso.date().optional(),
  /** That date is a race's. */
  raced: z.literal(true).optional(),
  /** The level that was proven, and the one that was asked for. */
  level: z.enum(LEVELS).optional(),
  asked: z.enum(LEVEL_CHOICES).optional(),
  /** It was graded before there was a crowd, so its level says nothing of how often it is won. */
  beforeCrowd: z.literal(true).optional(),
  /** The result that this game challenges. */
  rival: rival.optional(),
  /** How the tally has counted this game. Practice and deals already won are `never` counted. */
  counted: z.enum(['not-yet', 'played', 'won', 'never']),
  gaveUp: z.boolean(),
  /** It began part of the way through. */
  retried: z.literal(true).optional(),
  /** It is played in the place for practice, beside the player's own game. */
  isPractice: z.literal(true).optional(),
  /** The game that it tries again, whose win it would be. */
  original: z.string().optional(),
  /** Who was to see it when it was last asked for, where that goes against the player's setting. */
  audience: z.enum(['public', 'private']).optional(),
  hints: count.optional(),
  undos: count.optional(),
  /** Once it is won: the fair player's moves on these cards, or null if that player loses them. */
  par: count.nullable().optional(),
  /** What its win was to the player. */
  feat: z.enum(['first', 'best']).optional(),
  /** What its latest board calls the player, for whoever takes up its challenge. */
  name: z.string().optional(),
});
export type GameRecord = z.infer<typeof game>;
export const gameFormat = format('game', game, [
  (older) => ({
    ...older,
    ...(older.level === 'hard' && { level: 'expert' }),
    ...(older.asked === 'hard' && { asked: 'expert' }),
    ...((older.level === 'easy' || older.level === 'medium') && { beforeCrowd: true }),
    // The first release did not mark a retry, which shows for as long as it has had no press.
    ...(older.revision === 0 && older.cursor !== 0 && { retried: true }),
    ...(typeof older.rival === 'object' && { rival: { id: null, ...older.rival } }),
  }),
]);
