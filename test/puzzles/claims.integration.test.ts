import { expect, test } from 'vitest';
import { GAME_KINDS, numberedOrder } from '../../src/engine/index.ts';
import { aimsOf, findPuzzle } from '../../src/solver/puzzles/index.ts';
import { expectSound } from './claims.ts';

const SORTS = GAME_KINDS.flatMap((kind) =>
  aimsOf(kind, 4).flatMap((aim) => ([2, 4] as const).map((level) => [kind, aim, level] as const)),
);

test.each(SORTS)('a plain search agrees with all that is claimed: %s, %s, level %i', (kind, aim, level) => {
  const { puzzle } = findPuzzle(kind, level, 1000 * level, { aim });
  expect(puzzle).toMatchObject({ kind, aim, level });
  expectSound(puzzle, numberedOrder(kind, puzzle.deal));
});

test('level 5 has no endings, however often the crowd fails one', () => {
  const endings = Array.from({ length: 3 }, (_, at) =>
    findPuzzle('czarina', 4, 2_000_001 + 60 * at, { aim: 'win' }),
  );
  expect(
    Math.max(...endings.flatMap(({ puzzle, others }) => [puzzle, ...others]).map(({ rating }) => rating)),
  ).toBe(1949);
  expect(() => findPuzzle('czarina', 5, 1, { aim: 'win' })).toThrow('no puzzles of level 5');
});
