import { z } from 'zod';
import {
  type Card,
  GAME_KINDS,
  IllegalMove,
  isCard,
  LAST_DEAL,
  type Position,
  readMoves,
  replay,
} from '../../engine/index.ts';
import { UnreadableRecord } from '../errors.ts';
import { count, format } from './format.ts';
import { progressFields } from './presses.ts';

const card = z.custom<Card>((text) => typeof text === 'string' && isCard(text));

/** A puzzle without its cards. `setup` leads to it from the deal, and `mark` is where the goal card then lies. */
export const puzzleTerms = z.object({
  kind: z.enum(GAME_KINDS),
  setup: z.string(),
  goal: card,
  mark: z.object({ pile: z.union([count, z.enum(['waste', 'reserve'])]), depth: count }),
  par: count,
  solution: z.string(),
  level: z.literal([1, 2, 3, 4, 5]),
});
export type PuzzleTerms = z.infer<typeof puzzleTerms>;

const puzzle = puzzleTerms.extend({ deal: z.int().min(1).max(LAST_DEAL) });
export type StockedPuzzle = z.infer<typeof puzzle>;
export const stockedPuzzleFormat = format('puzzle', puzzle);

/** A player's one puzzle. Its revision goes on from the last puzzle's, so an old board of any of them is stale. */
const puzzleGame = puzzle.extend({
  ...progressFields,
  /** One more than the player's last puzzle had. */
  number: count,
  /** The game and level that the player asked for, which Next keeps to. */
  asked: puzzleTerms.pick({ kind: true, level: true }).partial(),
  /** How often moves were taken back, by Undo or by starting again. */
  setbacks: count,
  aid: z.enum(['hint', 'solution']).optional(),
  /** Whether it has had its effect on the player's level. */
  counted: z.boolean(),
});
export type PuzzleRecord = z.infer<typeof puzzleGame>;
export const puzzleFormat = format('puzzle in play', puzzleGame);

const puzzleTally = z.object({ solved: count, unaided: count, points: count });
export type PuzzleTally = z.infer<typeof puzzleTally>;
export const puzzleTallyFormat = format('record of puzzles', puzzleTally);
export const EMPTY_PUZZLE_TALLY: PuzzleTally = { solved: 0, unaided: 0, points: 0 };

/** The table that a stored puzzle begins on. */
export function readSetup(deal: Position, { setup }: PuzzleTerms): Position {
  try {
    return replay(deal, readMoves(setup));
  } catch (error) {
    const isDamaged = error instanceof IllegalMove || error instanceof SyntaxError;
    throw isDamaged ? new UnreadableRecord('A stored puzzle does not follow from its deal.') : error;
  }
}
