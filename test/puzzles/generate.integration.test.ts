import { expect, test } from 'vitest';
import { LAST_DEAL, layOut, numberedOrder, readMoves, replay, shuffle } from '../../src/engine/index.ts';
import { findPuzzle, findSecretPuzzle, puzzlesIn, puzzleStart } from '../../src/solver/puzzles/index.ts';
import { expectSound } from './claims.ts';

test('a puzzle has the level asked for, and those met on the way are sound and unlike it', () => {
  const found = [1, 101].map((deal) => findPuzzle('czarina', 4, deal, { aim: 'clear' }));
  expect(found.flatMap(({ others }) => others)).not.toEqual([]);
  for (const { puzzle, others } of found) {
    expect(puzzle.level).toBe(4);
    for (const other of others) {
      expect(other.level).not.toBe(4);
      expectSound(other, numberedOrder('czarina', other.deal));
      const apart = Math.abs(readMoves(other.setup).length - readMoves(puzzle.setup).length);
      expect(other.deal !== puzzle.deal || apart >= 12).toBe(true);
    }
  }
});

test('a deal and a seed always give the same puzzles, and other seeds give others', () => {
  const { deal } = findPuzzle('czarina', 2, 1).puzzle;
  const withSeed = (seed: number) =>
    JSON.stringify([
      ...puzzlesIn({ kind: 'czarina', aim: 'home', level: 2 }, numberedOrder('czarina', deal), seed),
    ]);
  const first = withSeed(0);
  expect(new Set([1, 2, 3, 4].map(withSeed).concat(first)).size).toBeGreaterThan(1);
  expect(withSeed(0)).toBe(first);
});

test('the search goes on from the last deal to the first', () => {
  expect(findPuzzle('czarina', 3, LAST_DEAL).puzzle.deal % LAST_DEAL).toBeLessThan(1000);
});

test('a secret order gives a puzzle with its own cards and no deal number, the same each time', () => {
  const secret = shuffle('czarina', (limit) => 7919 % limit);
  const puzzle = findSecretPuzzle('czarina', 3, secret);
  expect(puzzle.level).toBe(3);
  expect(puzzle).not.toHaveProperty('deal');
  expectSound(puzzle, puzzle.order);
  expect(puzzleStart(puzzle)).toEqual(replay(layOut('czarina', puzzle.order), readMoves(puzzle.setup)));
  expect(findSecretPuzzle('czarina', 3, secret)).toEqual(puzzle);
  expect(findSecretPuzzle('czarina', 3, secret.toReversed()).order).not.toEqual(puzzle.order);
});

test("an order that is not the game's cards is refused", () => {
  expect(() => findSecretPuzzle('zerline', 1, numberedOrder('czarina', 1))).toThrow(
    "exactly the game's cards",
  );
});

test('Zerline has no endings to win', () => {
  expect(() => findPuzzle('zerline', 1, 1, { aim: 'win' })).toThrow('no puzzles of level 1 with the aim win');
});
