import { expect, test } from 'vitest';
import type { Message } from '../../src/playground/index.ts';
import type { StockedPuzzle } from '../../src/store/index.ts';
import { english } from '../../src/words/index.ts';
import { deleteData, exportOf, keysWith } from '../support/dailies.ts';
import { idOf, labelsOf } from '../support/player.ts';
import { failTry, figuresOf, firstMoveOf, puzzleOf, solvePuzzle, startPuzzles } from '../support/puzzles.ts';
import { dump, HASTY, type World } from '../support/world.ts';

const RUN = { run: true };

const inRun = async (world: World) => (await puzzleOf(world, world.ann, 'puzzle-run')) as StockedPuzzle;

/** Ann solves so many and misses the next. */
async function run(world: World, first: Message, length: number) {
  const { ann } = world;
  let board = first;
  const ratings = [(await inRun(world)).rating];
  while (ratings.length <= length) {
    board = await ann.press(await solvePuzzle(world, ann, board, 'puzzle-run'), 'Next puzzle');
    ratings.push((await inRun(world)).rating);
  }
  return { over: await failTry(ann, board, (await inRun(world)).solution), ratings };
}

test('a run climbs from under the rating to the first miss, keeps the best, and is shared', async () => {
  const world = await startPuzzles();
  const { ann, bob } = world;
  const first = await ann.run('puzzle', RUN);
  const { over, ratings } = await run(world, first, 3);
  expect(ratings[0]).toSatisfy((rating: number) => rating > 800 && rating < 1100);
  expect(ratings.slice(1).every((rating, at) => rating > ratings[at]!)).toBe(true);
  // Three steps of 40, to within the stock's spacing.
  expect(Math.abs(ratings[3]! - ratings[0]! - 120)).toBeLessThanOrEqual(20);
  expect(over.id).toBe(first.id);
  expect(over.text).toMatch(/The run is over\*\*, with 3 solved.*Your best run yet/s);
  expect((await ann.press(over, 'Show me')).text).toContain('The solution');

  await ann.press(over, 'Share');
  const shared = await ann.followUp();
  expect(shared.pictures[0]!.alt).toMatch(/^A run of 3 puzzles\..*Best run: 3\.$/);
  expect((await bob.press(shared, 'Start a run')).text).toMatch(/Bob.*run\*\*, puzzle 1/s);

  const shorter = await run(world, await ann.press(over, 'Start a run'), 1);
  expect(shorter.over.text).toMatch(/with 1 solved.*Your best run: 3/s);
  expect((await ann.run('stats')).text).toContain('Rating **1100** · best run 3');
});

test('no forged press brings a hint, the solution or a move back', async () => {
  const world = await startPuzzles();
  const { ann } = world;
  const first = await ann.run('puzzle', RUN);
  const board = await ann.move(first, firstMoveOf((await inRun(world)).solution));
  const { number } = await puzzleOf(world, ann, 'puzzle-run');
  expect(await exportOf(ann)).toMatchObject({
    profile: { 'puzzle-run': { solution: english.privacy.solutionWithheld } },
  });
  const before = await dump(world);
  const acting = idOf(board, 'Undo').replace(/undo$/, '');
  for (const id of [
    ...['undo', 'restart', 'rewind.0', 'redo'].map((action) => acting + action),
    ...['puzzle-hint', 'show-me', 'hint', 'winnable'].map((name) => acting.replace('act', name).slice(0, -1)),
    `1:replay:czarina:solution_${ann.user.id}_${number}:0`,
  ])
    expect((await ann.forge(board, id)).text, id).toMatch(/A run has no|once it is over|can’t be done/);
  expect(await dump(world)).toEqual(before);
});

test('a run and the puzzle in hand wait for each other, and neither can be swapped', async () => {
  const world = await startPuzzles();
  const { ann } = world;
  const own = await ann.move(await ann.run('puzzle'), firstMoveOf((await puzzleOf(world, ann)).solution));
  const first = await ann.run('puzzle', RUN);
  expect((await ann.run('puzzle')).text).toBe(own.text);
  expect((await ann.run('puzzle', { ...RUN, game: 'zerline' })).text).toBe(first.text);
  expect((await ann.run('puzzle', { ...RUN, level: 2 })).text).toContain('leave out `level`');
  expect((await figuresOf(world, ann)).course).toHaveLength(1);
  await deleteData(ann);
  expect(await keysWith(world, ann.user.id)).toEqual([]);
});

test('End asks first, and a run of none has nothing to share', async () => {
  const { ann } = await startPuzzles();
  const asking = await ann.press(await ann.run('puzzle', RUN), 'End');
  expect(asking.text).toContain('End this run?');
  expect(labelsOf(await ann.press(asking, 'Yes, end it'))).toEqual(['Start a run', 'Show me']);
});

test('two taps on Next puzzle give one puzzle, of the game that was asked for', async () => {
  const world = await startPuzzles();
  const { ann, bob, discord, bot } = world;
  const solved = await solvePuzzle(
    world,
    ann,
    await ann.run('puzzle', { ...RUN, game: 'zerline' }),
    'puzzle-run',
  );
  const { number } = await puzzleOf(world, ann, 'puzzle-run');
  expect(labelsOf(await bob.press(solved, 'Next puzzle'))).toEqual(['Start a run']);
  const tap = () => discord.press(ann.user, solved, idOf(solved, 'Next puzzle'), HASTY);
  await Promise.all([tap(), tap()]);
  await bot.idle();
  expect(await inRun(world)).toMatchObject({ number: number + 1, kind: 'zerline', run: { solved: 1 } });
});
