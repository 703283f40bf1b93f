import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { showCommand } from '../../src/cli/show.ts';
import { legalMoves, numberedDeal, readMoves, replay, viewOf, writeMove } from '../../src/engine/index.ts';
import { scratchFolder } from '../support/folders.ts';
import { wins } from '../support/games.ts';
import { runSubcommand } from './subcommand.ts';

const show = (...args: string[]) => runSubcommand(showCommand(), ...args);

test('it prints the table of a deal', async () => {
  const { stdout, exitCode } = await show('czarina', '1');
  expect(stdout).toContain('Czarina 1: 1 of 52 home.');
  expect(stdout).toMatch(
    /Foundations +J♦ - - - {2}\(up from J\)\nStock +46\nWaste +-\nPile 1 +2♦\nPile 2 +9♥/,
  );
  expect(stdout).not.toContain('\uFE0E');
  expect(exitCode).toBe(0);
});

test('it plays the moves first, in any letter case, and lists every legal move', async () => {
  const { stdout } = await show('zerline', '1', 'D', '1r d');
  const view = viewOf(replay(numberedDeal('zerline', 1), readMoves('d 1r d')));
  expect(stdout).toMatch(/Stock +62/);
  expect(stdout.match(/(?<=^ {2})\w+/gm)).toEqual(legalMoves(view).map(writeMove));
});

test('a winning line ends in a win', async () => {
  expect((await show('czarina', '2', wins.czarina[2]!)).stdout).toMatch(/52 of 52 home[^]*Won\.\n$/);
});

test('--png saves a picture, or says why it cannot', async () => {
  const folder = scratchFolder();
  await show('czarina', '1', 'd', '--png', join(folder, 'table.png'));
  expect(readFileSync(join(folder, 'table.png')).toString('latin1', 1, 4)).toBe('PNG');

  const { stderr, exitCode } = await show('czarina', '1', '--png', join(folder, 'missing', 'table.png'));
  expect(stderr).toMatch(/cannot write the picture .* no such file or directory/);
  expect(exitCode).toBe(1);
});

test.each([
  ['spider 1', 'The games are czarina and zerline.'],
  ['czarina one', 'A deal is a whole number'],
  ['czarina 1 d xx', "move 2, 'xx', is not notation."],
  ['czarina 1 d 1r', "move 2, '1r', is illegal. This game has no reserve."],
])('show %s is refused', async (args, cause) => {
  const { stdout, stderr, exitCode } = await show(...args.split(' '));
  expect(stderr).toContain(cause);
  expect([stdout, exitCode]).toEqual(['', 1]);
});
