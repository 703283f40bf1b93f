import { expect, test } from 'vitest';
import { GAME_KINDS, numberedOrder } from '../../src/engine/index.ts';
import { aimsOf, findPuzzle } from '../../src/solver/puzzles/index.ts';
import { expectSound } from './claims.ts';

const SORTS = GAME_KINDS.flatMap((kind) =>
  aimsOf(kind).flatMap((aim) => ([2, 4] as const).map((level) => [kind, aim, level] as const)),
);

test.each(SORTS)('a plain search agrees with all that is claimed: %s, %s, level %i', (kind, aim, level) => {
  const { puzzle } = findPuzzle(kind, level, 1000 * level, { aim });
  expect(puzzle).toMatchObject({ kind, aim, level });
  expectSound(puzzle, numberedOrder(kind, puzzle.deal));
});
