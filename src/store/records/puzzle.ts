import { z } from 'zod';
import { GAME_KINDS } from '../../engine/index.ts';
import { count, format, type Upgrade } from './format.ts';
import { progressFields } from './presses.ts';
import { puzzleLevel, stockedPuzzle, withAimAndRating } from './puzzle-terms.ts';

/** An ending of a player's own that could have been won. A daily has no number, so it holds the dealt order. */
const ownEnding = z.object({
  aim: z.literal('win'),
  kind: z.enum(GAME_KINDS),
  order: z.string(),
  setup: z.string(),
  par: count,
  solution: z.string(),
  from: z.union([
    z.object({ of: z.literal('deal'), deal: count }),
    z.object({ of: z.enum(['daily', 'race']), date: z.iso.date() }),
  ]),
  isPrivate: z.boolean(),
  dueAt: count,
});
export type OwnEnding = z.infer<typeof ownEnding>;

/** What a player has done with a puzzle. Its revision goes on from the last puzzle's, so any older board is stale. */
const inHand = z.object({
  ...progressFields,
  /** One more than the last puzzle had. */
  number: count,
  /** The game and level that the player asked for, which Next keeps to. */
  asked: z.object({ kind: z.enum(GAME_KINDS), level: puzzleLevel }).partial(),
  aid: z.enum(['hint', 'solution']).optional(),
  /** Whether it is done with: solved, shown, or the end of a run. Its solution is then open. */
  counted: z.boolean(),
  /** A rated puzzle is `at-stake` until it has changed the rating, which it does once. */
  stake: z.union([z.literal('at-stake'), z.object({ isSolved: z.boolean(), change: z.int() })]).optional(),
  /** How many the run has solved, this one included, and whether no earlier run had as many. */
  run: z.object({ solved: count, isBest: z.boolean() }).optional(),
});
export type InHand = z.infer<typeof inHand>;

const puzzleGame = z.union([stockedPuzzle, ownEnding]).and(inHand);
export type PuzzleRecord = z.infer<typeof puzzleGame>;
export const puzzleFormat = format('puzzle in play', puzzleGame, [withAimAndRating]);

/** Puzzles that will come back, the oldest first: endings, and rated ones that were passed over untouched. */
const waiting = z.object({ endings: z.array(ownEnding), passed: z.array(stockedPuzzle) });
export type WaitingPuzzles = z.infer<typeof waiting>;
export const waitingPuzzlesFormat = format('list of waiting puzzles', waiting);

/** A Glicko-2 rating, on the scale of the puzzles' own. */
const skill = z.object({
  rating: z.number(),
  deviation: z.number().positive(),
  volatility: z.number().positive(),
});
export type Skill = z.infer<typeof skill>;

const puzzleTally = z.object({
  solved: count,
  unaided: count,
  skill,
  /** The rating after so many rated puzzles, from none to all. A long course has gaps. */
  course: z.array(z.tuple([count, z.int()])).min(1),
  bestRun: count,
});
export type PuzzleTally = z.infer<typeof puzzleTally>;

const FIRST_RATING = 1100;

const startingAt = (rating: number): Omit<PuzzleTally, 'solved' | 'unaided'> => ({
  skill: { rating, deviation: 250, volatility: 0.06 },
  course: [[0, rating]],
  bestRun: 0,
});

/** Four points made a level. They become a rating that is given puzzles of that same level. */
const withRating: Upgrade = ({ points, ...older }) => ({
  ...older,
  ...startingAt(Math.max(FIRST_RATING, 980 + 75 * count.parse(points))),
});

export const puzzleTallyFormat = format('record of puzzles', puzzleTally, [withRating]);
export const EMPTY_PUZZLE_TALLY: PuzzleTally = { solved: 0, unaided: 0, ...startingAt(FIRST_RATING) };
