import { expect, test } from 'vitest';
import { puzzlesCommand } from '../../src/cli/puzzles.ts';
import { numberedDeal, readMoves, replay } from '../../src/engine/index.ts';
import type { Puzzle } from '../../src/solver/puzzles/index.ts';
import { runSubcommand } from '../cli/subcommand.ts';
import { plainSearch } from './plain-search.ts';

const puzzles = (args: string) => runSubcommand(puzzlesCommand(), ...args.split(' '));

test('--json prints a line a puzzle, taking the levels in turn', async () => {
  const { stdout, stderr, exitCode } = await puzzles('czarina 6 --json');
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Puzzle);
  expect(lines.map(({ level }) => level)).toEqual([1, 2, 3, 4, 5, 1]);
  expect(new Set(lines.map(({ deal }) => deal)).size).toBe(6);
  for (const line of lines) {
    expect(Object.keys(line)).toEqual(['deal', 'setup', 'goal', 'par', 'solution', 'level']);
    const start = replay(numberedDeal('czarina', line.deal), readMoves(line.setup));
    expect(readMoves(line.solution)).toHaveLength(line.par);
    expect(plainSearch(start, line.goal).isSolved(replay(start, readMoves(line.solution)))).toBe(true);
  }
  expect([stderr, exitCode]).toEqual(['', 0]);
});

test('in words, a puzzle is its goal, its table with the goal card marked, and its moves', async () => {
  const { stdout } = await puzzles('Czarina 1 --level 2 --from 7000');
  const [, goal] = /^Czarina 7\d{3}, level 2: send (\w\w) home in [67] moves/.exec(stdout)!;
  expect(stdout).toContain(`[${goal!}]`);
  expect(stdout).toMatch(/\nPile 5 .*\nSetup .*\nSolution .*f\n/);
});

test.each([
  ['klondike 1', 'The games are czarina and zerline.'],
  ['czarina', "missing required argument 'count'"],
  ['czarina 0', 'The count is a whole number above 0.'],
  ['czarina 2.5', 'The count is a whole number above 0.'],
  ['czarina 1 --level 6', 'The levels are 1 to 5.'],
  ['czarina 1 --from 0', 'A deal is a whole number from 1'],
])('puzzles %s is refused', async (args, cause) => {
  const { stdout, stderr, exitCode } = await puzzles(args);
  expect(stderr).toContain(cause);
  expect([stdout, exitCode]).toEqual(['', 1]);
});
