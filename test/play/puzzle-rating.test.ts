import { expect, test } from 'vitest';
import { figuresOf, FIRST_SKILL, settled, skillAfter, wantedRating } from '../../src/play/puzzles/rating.ts';
import { EMPTY_PUZZLE_TALLY, type PuzzleRecord, puzzleTallyFormat } from '../../src/store/index.ts';
import { diceFor } from '../crawler/dice.ts';
import { fixture } from '../support/formats.ts';

const atStake = (rating: number) => ({ rating, stake: 'at-stake' }) as PuzzleRecord;

test.each([900, 1500, 2100])('a player of strength %d comes to solve three in four', (strength) => {
  const dice = diceFor(strength);
  let [skill, solved] = [FIRST_SKILL, 0];
  for (let count = -100; count < 2000; count++) {
    const puzzle = wantedRating(skill);
    const isSolved = dice.chance(1 / (1 + 10 ** ((puzzle - strength) / 400)));
    skill = skillAfter(skill, puzzle, isSolved);
    if (count >= 0) solved += Number(isSolved);
  }
  expect(Math.abs(solved / 2000 - 0.75)).toBeLessThan(0.03);
  expect(Math.abs(skill.rating - strength)).toBeLessThan(150);
});

test('a far easier puzzle gains next to nothing, and a far harder one costs next to nothing', () => {
  const settledSkill = { ...FIRST_SKILL, rating: 1700, deviation: 70 };
  expect(skillAfter(settledSkill, 900, true).rating - 1700).toBeLessThan(1);
  expect(1700 - skillAfter(settledSkill, 2500, false).rating).toBeLessThan(1);
});

test('a puzzle changes the rating once', () => {
  const { puzzle, tally } = settled(EMPTY_PUZZLE_TALLY, atStake(900), false);
  expect(puzzle.stake).toEqual({ isSolved: false, change: figuresOf(tally!).rating - 1100 });
  expect(settled(tally!, puzzle, true)).toEqual({ puzzle });
});

test('a year’s course keeps its ends, and a hundred points spread between them', () => {
  let tally = EMPTY_PUZZLE_TALLY;
  for (let count = 1; count <= 3000; count++)
    tally = settled(tally, atStake(wantedRating(tally.skill)), count % 4 > 0).tally!;
  const { course, rating } = figuresOf(tally);
  expect([course.length, course[0], course.at(-1)]).toEqual([100, [0, 1100], [3000, rating]]);
  expect(Math.max(...course.slice(1).map(([count], at) => count - course[at]![0]))).toBeLessThan(90);
});

test('stored points become a rating of the same level, and more points a higher one', () => {
  const figures = Array.from({ length: 20 }, (_, points) =>
    figuresOf(puzzleTallyFormat.read(JSON.stringify({ v: 1, solved: 9, unaided: 7, points }))),
  );
  expect(figures.map(({ level }) => level).join('')).toBe('11112222333344445555');
  const ratings = figures.map(({ rating }) => rating);
  expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
});

test('the released records of puzzles open with their counts', () => {
  const { keys } = fixture('records-2') as { keys: Record<string, { value: { puzzles?: string } }> };
  const tallies = Object.values(keys).flatMap(({ value }) => value.puzzles ?? []);
  expect(tallies.map((text) => puzzleTallyFormat.read(text))).toMatchObject([
    { solved: 1, unaided: 1, course: [[0, 1130]], bestRun: 0 },
    EMPTY_PUZZLE_TALLY,
  ]);
});
