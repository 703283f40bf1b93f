import { expect, test } from 'vitest';
import { reviewCommand } from '../../src/cli/review.ts';
import { numberedDeal, writeMoves } from '../../src/engine/index.ts';
import { review } from '../../src/solver/coach/review.ts';
import { fairGame } from '../../src/solver/players/fair-player.ts';
import { drawnOut } from '../solver/positions.ts';
import { runSubcommand } from './subcommand.ts';

const run = (...args: string[]) => runSubcommand(reviewCommand(), ...args);

test('mistakes are told in words, or as JSON', async () => {
  const { start, line } = drawnOut('czarina', 2);
  const { stdout } = await run('czarina', '2', ...line.map(() => 'd'));
  expect(stdout).toMatch(
    /^Czarina 2: not won at move 46\.\nThe play decided.+ Accuracy: \d+ of 100\.\nNot seeing the stock, the fair player wins \d+%/,
  );
  expect(stdout).toMatch(/Mistake: move \d+ was d\. Better: .+ In paired play-outs it cost \d+ points\./);
  expect(stdout).toMatch(/habit was drawing past a good move, \d+ times\. For example, move \d+ was d/);
  const json = await run('czarina', '2', writeMoves(line), '--json');
  expect(JSON.parse(json.stdout)).toEqual({ deal: 2, ...review(start, line), verdict: 'play' });
});

test('a loss that kept to the hints is blamed on the cards, and a game not begun on nothing', async () => {
  const lost = writeMoves(fairGame(numberedDeal('czarina', 5)).moves);
  expect((await run('czarina', '5', lost)).stdout).toContain(
    'The cards were to blame. Accuracy: 100 of 100.',
  );
  expect((await run('czarina', '5')).stdout).toContain('The game was left before it was decided.');
});

test.each([
  ['czarina', "missing required argument 'deal'"],
  ['czarina 0', 'A deal is a whole number'],
  ['czarina 2 d xx', "move 2, 'xx', is not notation"],
  ['czarina 2 wf', "move 1, 'wf', is illegal"],
])('review %s is refused', async (args, cause) => {
  const { stdout, stderr, exitCode } = await run(...args.split(' '));
  expect(stderr).toContain(cause);
  expect([stdout, exitCode]).toEqual(['', 1]);
});
