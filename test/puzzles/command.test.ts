import { expect, test } from 'vitest';
import { puzzlesCommand } from '../../src/cli/puzzles.ts';
import {
  type Card,
  foundationShowing,
  isWon,
  numberedDeal,
  pileAt,
  readMoves,
  readSource,
  replay,
} from '../../src/engine/index.ts';
import type { Puzzle } from '../../src/solver/puzzles/index.ts';
import { runSubcommand } from '../cli/subcommand.ts';

const puzzles = (args: string) => runSubcommand(puzzlesCommand(), ...args.split(' '));

test('--json prints a line a puzzle, taking the levels and the aims in turn', async () => {
  const { stdout, stderr, exitCode } = await puzzles('czarina 3 --json');
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Puzzle & { goal?: string });
  expect(lines.map(({ level, aim }) => `${level} ${aim}`)).toEqual(['1 home', '2 clear', '3 win']);
  expect(new Set(lines.map(({ deal }) => deal)).size).toBe(3);
  expect(Object.keys(lines[0]!).join(' ')).toBe('deal setup aim goal par solution level rating');
  const [home, clear, win] = lines.map(({ deal, setup, solution, goal = '' }) => ({
    goal,
    end: replay(numberedDeal('czarina', deal), readMoves(`${setup} ${solution}`)),
  }));
  expect(foundationShowing(home!.end, home!.goal as Card)).not.toBe(-1);
  expect(pileAt(clear!.end, readSource(clear!.goal)!)).toEqual([]);
  expect([win!.goal, isWon(win!.end)]).toEqual(['', true]);
  expect([stderr, exitCode]).toEqual(['', 0]);
});

test('in words, a puzzle is its goal, its table with the goal card marked, and its moves', async () => {
  const { stdout } = await puzzles('Czarina 1 --level 2 --from 7000');
  const [, goal] = /^Czarina 7\d{3}, level 2, rated 1\d{3}: send (\w\w) home in \d moves/.exec(stdout)!;
  expect(stdout).toContain(`[${goal!}]`);
  expect(stdout).toMatch(/\nPile 5 .*\nSetup .*\nSolution .*f\n/);
});

test.each([
  ['klondike 1', 'The games are czarina and zerline.'],
  ['czarina', "missing required argument 'count'"],
  ['czarina 0', 'The count is a whole number above 0.'],
  ['czarina 2.5', 'The count is a whole number above 0.'],
  ['czarina 1 --level 6', 'The levels are 1 to 5.'],
  ['czarina 1 --aim lose', 'Allowed choices are home, clear, win.'],
  ['zerline 1 --aim win', 'The aims of Zerline are home and clear.'],
  ['czarina 1 --aim win --level 5', 'The aims of Czarina at level 5 are home and clear.'],
  ['czarina 1 --from 0', 'A deal is a whole number from 1'],
])('puzzles %s is refused', async (args, cause) => {
  const { stdout, stderr, exitCode } = await puzzles(args);
  expect(stderr).toContain(cause);
  expect([stdout, exitCode]).toEqual(['', 1]);
});
