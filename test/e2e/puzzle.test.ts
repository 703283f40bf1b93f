import { expect, test, vi } from 'vitest';
import { GAME_KINDS } from '../../src/engine/index.ts';
import { deleteData } from '../support/dailies.ts';
import { buttonOf, idOf, labelsOf, plain } from '../support/player.ts';
import { failTry, firstMoveOf, puzzleOf, startPuzzles } from '../support/puzzles.ts';
import { dump, HASTY, startWorld } from '../support/world.ts';

test.each(GAME_KINDS)('a %s puzzle counts its moves down, makes none itself, and is solved', async (game) => {
  const world = await startPuzzles();
  const { ann } = world;
  await ann.run('settings', { eager: true });
  let board = await ann.run('puzzle', { game });
  const { solution, par } = await puzzleOf(world, ann);
  expect(plain(board.text)).toMatch(new RegExp(`Send \\w+[♣♦♥♠] home in ${par} moves`));
  expect(buttonOf(board, 'Draw').disabled).toBe(true);
  for (const [made, move] of solution.split(' ').entries()) {
    if (made > 0) expect(board.text).toMatch(new RegExp(`home:\\*\\* ${par - made} moves? left`));
    expect(board.menus[0]!.options.filter(({ value }) => /,|:d$/.test(value))).toEqual([]);
    board = await ann.move(board, move);
  }
  expect(board.text).toContain(`Solved** in ${par} moves, unaided!`);
  expect((await ann.run('stats')).text).toContain('Puzzles\n1 solved unaided · level 1 of 5');
  expect((await ann.run('stats')).text).not.toContain('1 played');
});

test('a fresh install gives a puzzle of the level asked for, with nothing stocked', async () => {
  const { ann } = await startWorld();
  const board = await ann.run('puzzle', { game: 'czarina', level: 2 });
  expect(board.text).toContain('**Czarina puzzle**, level 2');
});

test('no forged press draws, finishes, cuts short, quits or reviews a puzzle', async () => {
  const world = await startPuzzles();
  const { ann } = world;
  const board = await ann.run('puzzle', { game: 'zerline' });
  const before = await dump(world);
  const acting = idOf(board, 'Restart').replace(/restart$/, '');
  const others = ['hint', 'winnable', 'review', 'redeal'].map((type) =>
    acting.replace('act', type).slice(0, -1),
  );
  for (const id of [
    ...['move.d', 'skip', 'finish', 'all-home', 'quit'].map((end) => acting + end),
    ...others,
  ])
    expect((await ann.forge(board, id)).text, id).toMatch(/no drawing|can’t be done/);
  expect(await dump(world)).toEqual(before);
});

test('a failed try takes no more moves, and starts again in one press', async () => {
  const world = await startPuzzles();
  const { ann } = world;
  const first = await ann.run('puzzle');
  const { solution } = await puzzleOf(world, ann);
  const failed = await failTry(ann, first, solution);
  expect(failed.text).toContain('Out of moves');
  expect(
    failed.buttons.filter(({ custom_id, disabled }) => custom_id!.includes(':move.') && !disabled),
  ).toEqual([]);
  const again = await ann.press(failed, 'Try again');
  expect(again.text).toContain('Back at the start.');
  expect((await ann.move(again, solution)).text).toContain('unaided!');
});

test('Restart says what it did, and can be redone', async () => {
  const world = await startPuzzles();
  const { ann } = world;
  const begun = await ann.move(await ann.run('puzzle'), firstMoveOf((await puzzleOf(world, ann)).solution));
  const restarted = await ann.press(begun, 'Restart');
  expect(restarted.text).toContain('Back at the start.');
  const redone = await ann.press(restarted, 'Redo');
  expect([redone.pictures[0]!.alt, labelsOf(redone)]).toEqual([begun.pictures[0]!.alt, labelsOf(begun)]);
});

test('/puzzle brings the puzzle back, and any old board of it or of an earlier one is stale', async () => {
  const world = await startPuzzles();
  const { ann, bob } = world;
  const old = await ann.run('puzzle');
  const { solution, par } = await puzzleOf(world, ann);
  await ann.move(await ann.run('puzzle'), firstMoveOf(solution));
  expect((await ann.run('puzzle', { game: 'czarina', level: 1 })).text).toContain(`${par - 1} moves left`);
  expect((await bob.press(old, 'Show me')).text).toContain('only they can play it');

  expect((await ann.run('puzzle', { game: 'zerline' })).text).toContain('Zerline puzzle');
  const redrawn = await ann.move(old, firstMoveOf(solution));
  expect(redrawn.text).toMatch(/Zerline puzzle[^]*Nothing changed/);
});

test('Hint marks the next move, and following it solves the puzzle, though not unaided', async () => {
  const world = await startPuzzles();
  const { ann } = world;
  let board = await ann.run('puzzle');
  const { par } = await puzzleOf(world, ann);
  for (let made = 0; made < par; made++)
    board = await ann.press(await ann.settled(await ann.press(board, 'Hint')), 'Do ★');
  expect(board.text).toContain(`Solved** in ${par} moves!`);
  expect(board.text).toContain('Solved unaided: 0.');
});

test('Show me opens the solution in the replay, for its player alone, and Next is one press', async () => {
  const world = await startPuzzles();
  const { ann, bob } = world;
  const board = await ann.run('puzzle');
  const { par, number } = await puzzleOf(world, ann);
  const early = `1:replay:czarina:solution_${ann.user.id}_${number}:0`;
  expect((await ann.forge(board, early)).text).toContain('once it is over');

  const replay = await ann.press(board, 'Show me');
  expect(replay.text).toContain(`move 1 of ${par}`);
  expect((await bob.forge(board, early)).text).toContain('Only its player');
  const end = await ann.press(replay, ...Array<string>(par - 1).fill('Next move'));
  expect(buttonOf(end, 'Next move').disabled).toBe(true);
  const playOn = `1:start:czarina:from.solution_${ann.user.id}_${number}.1.:same`;
  expect((await ann.forge(end, playOn)).text).toContain('no longer stored');

  const tap = () => world.discord.press(ann.user, end, idOf(end, 'Next puzzle'), { afterDeferralMs: 1 });
  await Promise.all([tap(), tap()]);
  await world.bot.idle();
  expect(await puzzleOf(world, ann)).toMatchObject({ number: number + 1, kind: 'zerline' });
});

test('the text board tells a puzzle in words', async () => {
  const world = await startPuzzles();
  const { ann } = world;
  await ann.run('settings', { board: 'text' });
  const board = await ann.run('puzzle', { game: 'zerline' });
  expect(board.text).toMatch(/Send \w+ of \w+ home in \d moves/);
  expect(board.text + labelsOf(board).join()).not.toMatch(/[♣♦♥♠★↑↓→]/);
  expect((await ann.move(board, (await puzzleOf(world, ann)).solution)).text).toContain('Solved');
});

test('a puzzle and its counts are exported, and deleted', async () => {
  const world = await startPuzzles();
  const { ann, bot } = world;
  await ann.move(await ann.run('puzzle'), (await puzzleOf(world, ann)).solution);
  let exported = '';
  for await (const piece of bot.play.players.exportData(ann.user.id, () => '')) exported += piece;
  expect(JSON.parse(exported)).toMatchObject({ profile: { puzzle: { level: 1 }, puzzles: { unaided: 1 } } });
  await bot.play.players.eraseData(ann.user.id);
  expect(JSON.stringify(await dump(world))).not.toContain(ann.user.id);
});

test('two taps on Next puzzle give one board, also where that needs a message of its own', async () => {
  const world = await startPuzzles();
  const { ann, discord, channel, bot } = world;
  const solved = await ann.move(await ann.run('puzzle'), (await puzzleOf(world, ann)).solution);
  await ann.run('settings', { private: true });
  const before = discord.messagesIn(channel, ann.user).length;
  const tap = () => discord.press(ann.user, solved, idOf(solved, 'Next puzzle'), HASTY);
  await Promise.all([tap(), tap()]);
  await bot.stop();
  const added = discord.messagesIn(channel, ann.user).slice(before);
  expect(added.map(({ privateTo }) => privateTo)).toEqual([ann.user]);
});

test('Next puzzle keeps to a game and level that were given when the puzzle was brought back', async () => {
  const world = await startPuzzles();
  const { ann } = world;
  await ann.run('puzzle');
  const { solution } = await puzzleOf(world, ann);
  await ann.run('puzzle', { game: 'czarina', level: 1 });
  const next = await ann.press(await ann.move(await ann.run('puzzle'), solution), 'Next puzzle');
  expect(next.text).toContain('**Czarina puzzle**, level 1');
  expect((await puzzleOf(world, ann)).asked).toEqual({ kind: 'czarina', level: 1 });
});

test('after a deletion, no control of an old puzzle acts on a new one', async () => {
  const world = await startPuzzles();
  const { ann } = world;
  const old = await ann.run('puzzle');
  const { solution } = await puzzleOf(world, ann);
  const solved = await ann.move(old, solution);
  await deleteData(ann);
  await ann.run('puzzle');
  const fresh = await puzzleOf(world, ann);
  await ann.move(old, firstMoveOf(solution));
  for (const label of ['Hint', 'Show me']) await ann.press(old, label);
  await ann.press(solved, 'Next puzzle');
  expect(await puzzleOf(world, ann)).toEqual(fresh);
});

test('a Hint that marks nothing leaves the puzzle unaided', async () => {
  const world = await startPuzzles();
  const { ann } = world;
  const first = await ann.run('puzzle');
  const { solution } = await puzzleOf(world, ann);
  const astray = await failTry(ann, first, solution.split(' ')[0]!);
  const hinted = await ann.settled(await ann.press(astray, 'Hint'));
  expect(hinted.text).toContain('The moves left are too few');
  expect((await ann.move(await ann.press(hinted, 'Restart'), solution)).text).toContain('unaided!');
});

test('one player’s flood of requests holds one of the solver’s jobs', async () => {
  const { ann, bob, bot } = await startWorld();
  const { solver } = bot.context;
  const open = (player: string) => bot.play.puzzles.open(player, { level: 1 });
  const searches = vi.spyOn(solver, 'puzzle');
  const boards = await Promise.all([
    open(bob.user.id),
    ...Array.from({ length: 60 }, () => open(ann.user.id)),
  ]);
  expect(searches).toHaveBeenCalledTimes(2);
  expect(new Set(boards.slice(1).map((board) => board!.facts.number)).size).toBe(1);
});
