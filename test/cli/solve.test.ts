import { expect, test } from 'vitest';
import { solveCommand } from '../../src/cli/solve.ts';
import { isWon, numberedDeal, readMoves, replay } from '../../src/engine/index.ts';
import { runSubcommand } from './subcommand.ts';

const solve = (args: string) => runSubcommand(solveCommand(), ...args.split(' '));

test('--json prints a line a deal with moves that win, and the totals go to standard error', async () => {
  const { stdout, stderr, exitCode } = await solve('czarina 2-4 --json --budget 20000');
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { deal: number; verdict: string; moves: string });
  expect(lines.map(({ deal, verdict }) => `${deal} ${verdict}`)).toEqual(['2 win', '3 win', '4 win']);
  for (const { deal, moves } of lines) {
    expect(isWon(replay(numberedDeal('czarina', deal), readMoves(moves)))).toBe(true);
  }
  expect(stderr).toContain('3 deals: 3 won, 0 lost, 0 unknown');
  expect(exitCode).toBe(0);
});

test('--fair --json prints whole games, won and lost, with a chance before each card', async () => {
  const { stdout, stderr } = await solve('czarina 1-8 --fair --json');
  const games = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { deal: number; won: boolean; moves: string; chances: number[] });
  for (const game of games) {
    const end = replay(numberedDeal('czarina', game.deal), readMoves(game.moves));
    expect(Object.keys(game)).toEqual(['deal', 'won', 'moves', 'chances']);
    expect([isWon(end), end.stock]).toEqual([game.won, []]);
    expect(game.chances.filter((chance) => chance >= 0 && chance <= 1)).toHaveLength(46);
  }
  expect(new Set(games.map(({ won }) => won)).size).toBe(2);
  expect(stderr).toMatch(/8 deals: \d won, \d lost\n$/);
});

test('a fair game is told in words', async () => {
  expect((await solve('zerline 1 --fair')).stdout).toMatch(/^Zerline 1: won in \d+ moves: [\w ]+\n$/);
});

test('one deal is told in words', async () => {
  const { stdout, stderr } = await solve('Czarina 2 --budget 20000');
  expect(stdout).toMatch(/^Czarina 2: win in \d+ moves: [\w ]+\n$/);
  expect(stderr).toBe('');
});

test('a spent budget is unknown, with no moves', async () => {
  expect((await solve('zerline 1 --json --budget 0.001')).stdout).toBe('{"deal":1,"verdict":"unknown"}\n');
});

test.each([
  ['klondike 1', 'The games are czarina and zerline.'],
  ['czarina', "missing required argument 'deals'"],
  ['czarina 0', 'A deal is a whole number from 1 to 2147483647.'],
  ['czarina 1.5', 'A deal is a whole number'],
  ['czarina 1-', 'A deal is a whole number'],
  ['czarina 1-2147483648', 'A deal is a whole number'],
  ['czarina 9-3', 'A range runs upward, as in 3-9.'],
  ['czarina 1 2', 'too many arguments'],
  ['czarina 1 --fair --budget 5', "'--fair' cannot be used with"],
  ['czarina 1 --budget 0', 'The budget is a number of milliseconds above 0.'],
  ['czarina 1 --budget 2s', 'The budget is a number of milliseconds'],
])('solve %s is refused', async (args, cause) => {
  const { stdout, stderr, exitCode } = await solve(args);
  expect(stderr).toContain(cause);
  expect([stdout, exitCode]).toEqual(['', 1]);
});
