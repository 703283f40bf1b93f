import { expect, test } from 'vitest';
import { levelOf, rated } from '../../src/play/puzzles/rating.ts';
import type { PuzzleRecord } from '../../src/store/index.ts';

const pointsAfter = (points: number, puzzle: Partial<PuzzleRecord>, isSolved = true) =>
  rated({ solved: 0, unaided: 0, points }, { level: 3, setbacks: 0, ...puzzle } as PuzzleRecord, isSolved)
    .points;

test('a puzzle at the player’s level gains less with each setback, and aid costs', () => {
  expect([0, 1, 2, 3].map((setbacks) => pointsAfter(9, { setbacks }))).toEqual([11, 10, 10, 9]);
  expect(pointsAfter(9, { aid: 'hint' })).toBe(8);
  expect(pointsAfter(9, { aid: 'solution' }, false)).toBe(7);
});

test('an easier puzzle cannot raise the level, and a harder one cannot lower it', () => {
  expect([pointsAfter(9, { level: 2 }), pointsAfter(9, { level: 2 }, false)]).toEqual([9, 7]);
  expect([pointsAfter(9, { level: 4 }), pointsAfter(9, { level: 4 }, false)]).toEqual([11, 9]);
});

test('the level stays from 1 to 5', () => {
  const points = [pointsAfter(0, { level: 1 }, false), pointsAfter(19, { level: 5 })];
  expect(points.map((each) => levelOf({ solved: 0, unaided: 0, points: each }))).toEqual([1, 5]);
  expect(points).toEqual([0, 19]);
});
