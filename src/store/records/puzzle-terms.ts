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
import { count, format, type Upgrade } from './format.ts';

const card = z.custom<Card>((text) => typeof text === 'string' && isCard(text));
const pile = z.union([count, z.enum(['waste', 'reserve'])]);

export const puzzleLevel = z.literal([1, 2, 3, 4, 5]);

const aim = z.discriminatedUnion('aim', [
  z.object({ aim: z.literal('home'), goal: card, mark: z.object({ pile, depth: count }) }),
  z.object({ aim: z.literal('clear'), goal: pile }),
  z.object({ aim: z.literal('win') }),
]);

/** A puzzle without its cards. `setup` leads to it from the deal, and `level` is the band that its rating is in. */
export const puzzleTerms = aim.and(
  z.object({
    kind: z.enum(GAME_KINDS),
    setup: z.string(),
    par: count,
    solution: z.string(),
    rating: z.int(),
    level: puzzleLevel,
  }),
);
export type PuzzleTerms = z.infer<typeof puzzleTerms>;

/** Every puzzle sent a card home, and had only a level. It is rated at the middle of that level's band. */
export const withAimAndRating: Upgrade = (older) => ({
  ...older,
  aim: 'home',
  rating: 600 + 300 * puzzleLevel.parse(older.level),
});

export const stockedPuzzle = puzzleTerms.and(z.object({ deal: z.int().min(1).max(LAST_DEAL) }));
export type StockedPuzzle = z.infer<typeof stockedPuzzle>;
export const stockedPuzzleFormat = format('puzzle', stockedPuzzle, [withAimAndRating]);

/** The table that a stored puzzle begins on. */
export function readSetup(deal: Position, { setup }: Pick<PuzzleTerms, 'setup'>): Position {
  try {
    return replay(deal, readMoves(setup));
  } catch (error) {
    const isDamaged = error instanceof IllegalMove || error instanceof SyntaxError;
    throw isDamaged ? new UnreadableRecord('A stored puzzle does not follow from its deal.') : error;
  }
}
