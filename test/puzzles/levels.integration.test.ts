import { describe, test } from 'vitest';
import { GAME_KINDS, numberedOrder } from '../../src/engine/index.ts';
import { findPuzzle, PUZZLE_LEVELS } from '../../src/solver/puzzles/index.ts';
import { expectSound } from './claims.ts';

describe.each(GAME_KINDS)('%s', (kind) => {
  test.each(PUZZLE_LEVELS)(
    'a plain search agrees with the par and the level of puzzles at level %i',
    (level) => {
      for (const firstDeal of [1000, 2000]) {
        const { puzzle } = findPuzzle(kind, level, firstDeal * level);
        expectSound(puzzle, numberedOrder(kind, puzzle.deal), kind === 'zerline' && puzzle.par > 5);
      }
    },
  );
});
