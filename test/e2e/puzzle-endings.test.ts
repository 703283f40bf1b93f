import { expect, test, vi } from 'vitest';
import type { Message } from '../../src/playground/index.ts';
import { english } from '../../src/words/index.ts';
import { deleteData, exportOf, finishDaily, keysWith } from '../support/dailies.ts';
import { move, winningLine } from '../support/games.ts';
import { labelsOf } from '../support/player.ts';
import { figuresOf, puzzleOf, solvePuzzle, startPuzzles } from '../support/puzzles.ts';
import { HOUR, type World } from '../support/world.ts';

/** With the stock gone, the last move of this line throws a won game away. */
const BLUNDER = [...winningLine('czarina', 5).slice(0, 83), move('w1')];

const review = async ({ ann }: World, over: Message) => ann.settled(await ann.press(over, 'Review'));

async function blundered({ ann }: World, options = {}) {
  await ann.run('settings', { autoplay: false });
  const board = await ann.move(await ann.run('czarina', { deal: 5, ...options }), BLUNDER);
  return ann.press(board, 'More', 'Give up', 'Yes, give up');
}

const waiting = async ({ store: { puzzles }, ann }: World) =>
  puzzles.waiting(await puzzles.puzzler(ann.user.id)).endings;

test('a reviewed ending comes back once, a day later, unrated, and says where it is from', async () => {
  const world = await startPuzzles();
  const { ann, clock } = world;
  const over = await blundered(world);
  await review(world, over);
  const withheld = { solution: english.privacy.solutionWithheld };
  expect(await exportOf(ann)).toMatchObject({
    profile: { 'puzzles-waiting': { endings: [{ from: { deal: 5 }, ...withheld }] } },
  });

  clock.now += 23 * HOUR;
  const ordinary = await solvePuzzle(world, ann, await ann.run('puzzle'));
  expect(ordinary.text).toContain('Czarina puzzle');
  const { course } = await figuresOf(world, ann);
  clock.now += HOUR;
  const ending = await ann.press(ordinary, 'Next puzzle');
  expect(ending.text).toMatch(/Your Czarina ending.*From your game #5, after move 83\. Unrated\./s);
  expect(await exportOf(ann)).toMatchObject({ profile: { puzzle: withheld } });

  const solved = await solvePuzzle(world, ann, ending);
  expect([solved.text.includes('Solved'), labelsOf(solved)]).toEqual([true, ['Next puzzle']]);
  expect((await figuresOf(world, ann)).course).toEqual(course);
  await review(world, over);
  expect(await waiting(world)).toEqual([]);
});

test('a daily’s ending is kept only once the deal is open, and never shown in public', async () => {
  const world = await startPuzzles();
  const { ann, clock, stockDailies, discord, channel } = world;
  await stockDailies('czarina', 5);
  const over = await finishDaily(ann, BLUNDER);
  await review(world, over);
  expect(await waiting(world)).toEqual([]);

  clock.now += 13 * HOUR;
  await review(world, over);
  const old = await ann.run('puzzle');
  const solved = await solvePuzzle(world, ann, old);
  clock.now += 24 * HOUR;
  const ending = await ann.press(solved, 'Next puzzle');
  expect(ending.text).toContain('From your daily of 6 Jan, after move 83.');
  await ann.run('puzzle');
  await ann.press(old, 'Hint');
  await ann.press(solved, 'Share');
  const shown = discord.messagesIn(channel, ann.user).filter(({ text }) => text.includes('Czarina ending'));
  expect(shown.map(({ privateTo }) => privateTo)).toEqual(Array(4).fill(ann.user));
});

test('a private game’s ending is private, and hints win it', async () => {
  const world = await startPuzzles();
  const { ann, clock } = world;
  await review(world, await blundered(world, { private: true }));
  clock.now += 24 * HOUR;
  let board = await ann.run('puzzle');
  expect([board.privateTo, (await puzzleOf(world, ann)).aim]).toEqual([ann.user, 'win']);
  for (let left = 80; left > 0 && !board.text.includes('Solved'); left--)
    board = await ann.press(await ann.settled(await ann.press(board, 'Hint')), 'Do ★');
  expect(board.text).toContain('Solved');
});

test('five endings wait at most, and no two come in a row', async () => {
  const world = await startPuzzles();
  const { ann, clock, store } = world;
  const over = await blundered(world);
  await review(world, over);
  const [ending] = await waiting(world);
  const older = ['a', 'b', 'c', 'd', 'e'].map((mark) => ({ ...ending!, order: `${ending!.order}${mark}` }));
  await store.puzzles.save(await store.puzzles.puzzler(ann.user.id), {
    waiting: { endings: older, passed: [] },
  });
  await store.reviews.forget(ann.user.id);
  await review(world, over);
  expect(await waiting(world)).toEqual([...older.slice(1), ending]);

  clock.now += 24 * HOUR;
  const next = await ann.press(await ann.run('puzzle'), 'Show me', 'Next puzzle');
  expect([next.text.includes('Zerline puzzle'), (await waiting(world)).length]).toEqual([true, 4]);
});

test('deletion takes the endings, even one that is being worked out', async () => {
  const world = await startPuzzles();
  const { ann, bot } = world;
  await review(world, await blundered(world));
  await deleteData(ann);
  expect(await keysWith(world, ann.user.id)).toEqual([]);

  const { solver } = bot.context;
  const search = solver.winningLine.bind(solver);
  const spy = vi.spyOn(solver, 'winningLine').mockImplementation(async (...question) => {
    await bot.play.players.eraseData(ann.user.id);
    return search(...question);
  });
  await ann.press(await blundered(world), 'Review');
  await bot.idle();
  expect([spy.mock.calls.length, await keysWith(world, ann.user.id)]).toEqual([1, []]);
});
