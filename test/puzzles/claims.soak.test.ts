import { test } from 'vitest';
import { GAME_KINDS, numberedOrder } from '../../src/engine/index.ts';
import { aimsOf, dealAfter, findPuzzle, PUZZLE_LEVELS } from '../../src/solver/puzzles/index.ts';
import { expectSound } from './claims.ts';

const SORTS = GAME_KINDS.flatMap((kind) =>
  PUZZLE_LEVELS.flatMap((level) => aimsOf(kind, level).map((aim) => [kind, aim, level] as const)),
);

test.each(SORTS)(
  'ten puzzles keep every claim: %s, %s, level %i',
  (kind, aim, level) => {
    for (let count = 0, deal = 10_000 * level; count < 10; count++) {
      const { puzzle } = findPuzzle(kind, level, deal, { aim });
      expectSound(puzzle, numberedOrder(kind, puzzle.deal));
      deal = dealAfter(puzzle.deal);
    }
  },
  300_000,
);
