import { expect, test } from 'vitest';
import { numberedOrder } from '../../src/engine/index.ts';
import { puzzleNear } from '../../src/play/deal-supply.ts';
import { levelOfRating, SolverPool } from '../../src/solver/index.ts';
import { shelves, type StockedPuzzle, writeOrder } from '../../src/store/index.ts';
import { postedIn } from '../support/dailies.ts';
import { aims, puzzles } from '../support/games.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { labelsOf, plain } from '../support/player.ts';
import { HOUR, startStore, startWorld } from '../support/world.ts';

/** In the ending, 10♦ can go home, and is needed to take 9♥. */
const [OBVIOUS, WINNING] = ['2f', '12 14 w1'];

async function open(puzzle: StockedPuzzle) {
  const world = await startWorld();
  const { kind: game, level, aim } = puzzle;
  await world.store.deals.add(shelves.puzzles(game, level, aim), puzzle);
  return { ...world, board: await world.ann.run('puzzle', { game, level }) };
}

test('a pile is cleared within its moves, in any order that works', async () => {
  const { ann, board } = await open(aims.pile);
  expect(board.text).toContain('**Clear pile 2 in 4 moves.**');
  const begun = await ann.move(board, '21');
  expect(begun.text).toContain('**Clear pile 2:** 3 moves left.');
  const stuck = await ann.settled(await ann.press(begun, 'Hint'));
  expect(stuck.text).toContain('The moves left are too few');
  const failed = await ann.move(stuck, '5f 1f 21');
  expect(failed.text).toContain('**Out of moves**, and pile 2 is not empty.');
  expect((await ann.move(await ann.press(failed, 'Try again'), '5f 2f 21 24')).text).toContain('**Solved**');
});

test('hints clear the waste, on the text board too', async () => {
  const { ann } = await open(aims.waste);
  await ann.run('settings', { board: 'text' });
  let board = await ann.run('puzzle');
  expect(board.text).toContain('**Clear the waste in 4 moves.**');
  for (let move = 0; move < 4; move++)
    board = await ann.press(await ann.settled(await ann.press(board, 'Hint')), /^Do/);
  expect(board.text).toContain('**Solved** in 4 moves');
});

test('an ending is lost by the obvious one, and is solved once all can go home', async () => {
  const { ann, board } = await open(aims.ending);
  expect(board.text).toContain('**Win this ending.** The obvious move loses.');
  const slipped = await ann.move(board, OBVIOUS);
  expect(slipped.text).toContain('**A dead end.**');
  const solved = await ann.move(await ann.press(slipped, 'Try again'), WINNING);
  expect(solved.text).toMatch(/\*\*Solved\*\* in 3 moves.*Now every card can go home/s);
  await ann.press(solved, 'Share');
  expect((await ann.followUp()).pictures[0]!.alt).toMatch(/^Solved in 3 moves\.(?!.*Par)/);
});

test('an ending has no limit of moves, and hints win it from wherever it can be won', async () => {
  const { ann, board } = await open(aims.ending);
  let current = await ann.move(board, `${'12 21 '.repeat(aims.ending.par / 2)}12`);
  for (let hints = 0; hints < 10 && !current.text.includes('**Solved**'); hints++)
    current = await ann.press(await ann.settled(await ann.press(current, 'Hint')), /^Do/);
  expect(current.text).toContain('**Solved**');
});

test('its solution is shown as far as it needs playing', async () => {
  const { ann, board } = await open(aims.ending);
  const [, length] = /move 1 of (\d+)/.exec((await ann.press(board, 'Show me')).text)!;
  expect(Number(length)).toBeLessThan(aims.ending.par - 10);
});

test('a description says where the marked card lies', async () => {
  const { board } = await open(puzzles[0]!);
  expect(board.pictures[0]!.alt).toMatch(
    /Marked: \w+ of \w+, in (the waste|pile \d), (on top|under \d+ cards?)\./,
  );
});

test('a daily ending is posted with its aim, fails at a dead end, and the next post names the trap', async () => {
  const world = await startWorld();
  const { ann, bob, store, server, channel, clock } = world;
  const { deal, ...puzzle } = aims.ending;
  const day = { order: writeOrder(numberedOrder('czarina', deal)), line: puzzle.solution, puzzle };
  for (const date of ['2027-01-06', '2027-01-07'])
    await store.dailies.prepare({ server: server.id, date, kind: 'puzzle' }, day);
  await ann.press(await ann.run('daily-setup', { channel }), 'Post now');
  const post = await postedIn(world, channel, /6 Jan/);
  expect(post.text).toContain('**Win this ending.** The obvious move loses.');

  const solved = await ann.move(await ann.press(post, 'Play the puzzle'), WINNING);
  expect(solved.text).toContain('on try 1 of 3');
  await ann.press(solved, 'Share');
  expect((await ann.followUp()).pictures[0]!.alt).toMatch(/^Solved(?!.*Par)/);
  const failed = await bob.move(await bob.press(post, 'Play the puzzle'), OBVIOUS);
  expect([failed.text.includes('**A dead end.**'), labelsOf(failed).includes('Try again')]).toEqual([
    true,
    true,
  ]);
  clock.now += 13 * HOUR;
  await outboxIsIdle(world);
  const next = await postedIn(world, channel, /tempted/);
  expect(plain(next.text)).toMatch(/tempted most: \*\*10♦.*home\*\* \(1 player\)/);
});

test('the supply gives the nearest rating, prefers a change of aim, and goes up a band for a harder one', async () => {
  const { store } = await startStore();
  const context = { store, solver: new SolverPool(), now: Date.now };
  const ready = [
    [puzzles[0]!, 1400],
    [puzzles[0]!, 1500],
    [aims.pile, 1600],
    [puzzles[0]!, 1610],
    [aims.ending, 1900],
  ] as const;
  for (const [puzzle, rating] of ready) {
    const level = levelOfRating(rating);
    await store.deals.add(shelves.puzzles('czarina', level, puzzle.aim), { ...puzzle, rating, level });
  }
  const given = [];
  for (const wish of [{ after: 'home' }, { above: 1620 }, { above: 1550 }, {}] as const)
    given.push((await puzzleNear(context, { kind: 'czarina', rating: 1500, ...wish }))!.rating);
  expect(given).toEqual([1600, 1900, 1610, 1500]);
});
