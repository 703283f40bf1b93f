import { expect, test } from 'vitest';
import type { Message } from '../../src/playground/index.ts';
import { english } from '../../src/words/index.ts';
import { exportOf } from '../support/dailies.ts';
import type { Player } from '../support/player.ts';
import { failTry, figuresOf, firstMoveOf, puzzleOf, solvePuzzle, startPuzzles } from '../support/puzzles.ts';

test('a solution raises the rating, the next puzzle follows it, and /stats draws its course', async () => {
  const world = await startPuzzles();
  const { ann } = world;
  expect((await ann.run('stats')).pictures).toHaveLength(1);
  const first = await ann.run('puzzle');
  expect(first.text).toContain('Rated');
  expect(await puzzleOf(world, ann)).toMatchObject({ rating: 900, level: 1 });

  const solved = await solvePuzzle(world, ann, first);
  const { rating } = await figuresOf(world, ann);
  expect(rating).toBeGreaterThan(1100);
  expect(solved.text).toContain(`Your rating: **${rating}** (+${rating - 1100})`);
  await ann.press(solved, 'Next puzzle');
  expect(await puzzleOf(world, ann)).toMatchObject({ rating: Math.round((rating - 191) / 20) * 20 });

  const stats = await ann.run('stats');
  expect(stats.text).toContain(`Rating **${rating}**`);
  expect(stats.pictures[0]!.alt).toBe(`Puzzle rating over 1 puzzle: 1100, ${rating}.`);
  await ann.run('settings', { board: 'text' });
  const told = await ann.run('stats');
  expect([told.pictures, told.text.includes(stats.pictures[0]!.alt)]).toEqual([[], true]);
});

const begin = (ann: Player, board: Message, solution: string) => ann.move(board, firstMoveOf(solution));

test.each<[string, (ann: Player, board: Message, solution: string) => Promise<Message>]>([
  ['running out of moves', failTry],
  ['Undo', async (...play) => play[0].press(await begin(...play), 'Undo')],
  ['Restart', async (...play) => play[0].press(await begin(...play), 'Restart')],
  ['Hint', async (ann, board) => ann.settled(await ann.press(board, 'Hint'))],
  ['Show me', (ann, board) => ann.press(board, 'Show me')],
])('%s is a miss at once, which solving it afterwards does not change', async (_, miss) => {
  const world = await startPuzzles();
  const { ann, discord } = world;
  const first = await ann.run('puzzle');
  const { solution } = await puzzleOf(world, ann);
  const told = await miss(ann, first, solution);
  const { rating } = await figuresOf(world, ann);
  const says = `A miss. Your rating: **${rating}** (−${1100 - rating})`;
  expect(told.text).toContain(says);

  const board = discord.latest(first)!;
  const again = board.text.includes('Out of moves') ? await ann.press(board, 'Try again') : board;
  expect((await ann.move(again, solution)).text).toContain(says);
  expect((await figuresOf(world, ann)).course).toHaveLength(2);
});

test('passing over a puzzle that was begun is a miss, and the next board says so', async () => {
  const world = await startPuzzles();
  const { ann } = world;
  await begin(ann, await ann.run('puzzle'), (await puzzleOf(world, ann)).solution);
  const other = await ann.run('puzzle', { game: 'zerline' });
  const { rating } = await figuresOf(world, ann);
  expect(other.text).toContain(`you left is a miss (−${1100 - rating})`);
});

test('one that is passed over untouched costs nothing, and comes back in place of a new one', async () => {
  const world = await startPuzzles();
  const { ann } = world;
  const given = [];
  for (const game of ['czarina', 'zerline', 'czarina', 'zerline']) {
    await ann.run('puzzle', { game, level: 3 });
    given.push(await puzzleOf(world, ann));
  }
  expect(given).toMatchObject(Array(4).fill({ rating: 1500 }));
  expect((await figuresOf(world, ann)).course).toHaveLength(1);
  expect(await exportOf(ann)).toMatchObject({
    profile: {
      'puzzles-waiting': { passed: [{ kind: 'czarina', solution: english.privacy.solutionWithheld }] },
    },
  });
});

test('a shared puzzle counts for nothing, and leaves the player’s own in hand', async () => {
  const world = await startPuzzles();
  const { ann, bob } = world;
  await ann.press(await solvePuzzle(world, ann, await ann.run('puzzle')), 'Share');
  const shared = await ann.followUp();
  expect(shared.pictures[0]!.alt).toContain('Difficulty: 900.');

  const own = await begin(bob, await bob.run('puzzle'), (await puzzleOf(world, bob)).solution);
  const before = await figuresOf(world, bob);
  const same = await bob.press(shared, 'Play the same');
  expect(same.text).toContain('Unrated.');
  const replay = await bob.press(same, 'Show me');
  expect((await solvePuzzle(world, bob, same, 'puzzle-shared')).text).not.toContain('unaided!');
  expect(await figuresOf(world, bob)).toEqual(before);
  expect((await bob.press(replay, 'Next puzzle')).text).toBe(own.text);
});
