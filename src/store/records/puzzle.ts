import { z } from 'zod';
import { GAME_KINDS } from '../../engine/index.ts';
import { count, format } from './format.ts';
import { progressFields } from './presses.ts';
import { puzzleLevel, stockedPuzzle, withAimAndRating } from './puzzle-terms.ts';

/** A player's one puzzle. Its revision goes on from the last puzzle's, so an old board of any of them is stale. */
const puzzleGame = stockedPuzzle.and(
  z.object({
    ...progressFields,
    /** One more than the player's last puzzle had. */
    number: count,
    /** The game and level that the player asked for, which Next keeps to. */
    asked: z.object({ kind: z.enum(GAME_KINDS), level: puzzleLevel }).partial(),
    /** How often moves were taken back, by Undo or by starting again. */
    setbacks: count,
    aid: z.enum(['hint', 'solution']).optional(),
    /** Whether it has had its effect on the player's level. */
    counted: z.boolean(),
  }),
);
export type PuzzleRecord = z.infer<typeof puzzleGame>;
export const puzzleFormat = format('puzzle in play', puzzleGame, [withAimAndRating]);

const puzzleTally = z.object({ solved: count, unaided: count, points: count });
export type PuzzleTally = z.infer<typeof puzzleTally>;
export const puzzleTallyFormat = format('record of puzzles', puzzleTally);
export const EMPTY_PUZZLE_TALLY: PuzzleTally = { solved: 0, unaided: 0, points: 0 };
