import { expect, onTestFinished, test, vi } from 'vitest';
import { numberedOrder, readMoves } from '../../src/engine/index.ts';
import type { Message } from '../../src/playground/index.ts';
import { SolverPool } from '../../src/solver/index.ts';
import { shelves, writeOrder } from '../../src/store/index.ts';
import { DEAD_ZERLINE } from '../solver/positions.ts';
import { presser, shownBy } from '../support/controls.ts';
import { move, winningLine } from '../support/games.ts';
import { idOf, labelsOf, movesShown, plain, type Player, until } from '../support/player.ts';
import { dump, HASTY, HOUR, startWorld, type World } from '../support/world.ts';

/** With the stock gone, the last move of this line throws a won game away. */
const BLUNDER = [...winningLine('czarina', 5).slice(0, 83), move('w1')];

const giveUp = (player: Player, board: Message) => player.press(board, 'More', 'Give up', 'Yes, give up');
const reviewOf = async (player: Player, board: Message) =>
  player.settled(await player.press(board, 'Review'));

async function blundered({ ann }: World, settings = {}) {
  await ann.run('settings', { autoplay: false, ...settings });
  return giveUp(ann, await ann.move(await ann.run('czarina', { deal: 5 }), BLUNDER));
}

async function jobs({ bot }: World, name: string) {
  const { values } = await bot.registry.getSingleMetric('patience_solver_jobs_total')!.get();
  return values.filter(({ labels }) => labels.job === name).reduce((sum, { value }) => sum + value, 0);
}

test('a review shows a graph, then each mistake on its table, and is computed once', async () => {
  const world = await startWorld();
  const { ann } = world;
  const over = await blundered(world);
  const graph = await reviewOf(ann, over);
  expect(graph.text).toMatch(
    /^\*\*Your play decided.*Accuracy: \*\*\d+.*Luckiest card: \*\*K♠.*a good player wins \d+ games in 100.*unseen cards/s,
  );
  expect((await ann.press(graph, 'Habit')).text).toMatch(
    /drawing past a good move.*For example, at move \d+.*Better/s,
  );
  expect(graph.pictures[0]!.alt).toMatch(/the chance went from \d+% to \d+%/);

  const mistake = await ann.press(graph, 'Mistake 1');
  expect(mistake.text).toMatch(
    /Mistake 1, at move 84.*You played: .+\n.+\nBetter: \*\*.+\.\*\* \w.+a search could prove it/s,
  );
  expect([movesShown(graph), movesShown(mistake)]).toEqual([84, 83]);
  expect(mistake.pictures[0]!.file.dimensions).toEqual(graph.pictures[0]!.file.dimensions);
  await ann.press(mistake, 'Back', 'Review');
  expect(await jobs(world, 'review')).toBe(1);

  const again = await ann.press(mistake, 'Try again from there');
  expect([again.id, movesShown(again)]).toEqual([over.id, 83]);
  expect(again.text).toContain('with the better move marked');
  expect(labelsOf(again).filter((label) => label.includes('★'))).toHaveLength(2);
  expect(movesShown(await ann.press(again, 'More', 'Redo'))).toBe(84);
});

test('trying again after another game has begun keeps the better move marked, and counts no new game', async () => {
  const world = await startWorld();
  const { ann } = world;
  const over = await blundered(world);
  await ann.press(over, 'New deal');
  const again = await ann.press(await reviewOf(ann, over), 'Mistake 1', 'Try again from there');
  expect(again.text).toMatch(/practice, #5\s.* 83 moves/);
  await ann.press(again, 'Do ★');
  expect((await ann.run('stats')).text).toContain('1 played');
});

test('the text board gives the graph in words, and a win is reviewed too', async () => {
  const { ann } = await startWorld();
  await ann.run('settings', { autoplay: false, board: 'text' });
  const won = await ann.move(await ann.run('czarina', { deal: 2 }), winningLine('czarina', 2));
  const review = await reviewOf(ann, won);
  expect(review.files).toEqual([]);
  expect(review.text).toMatch(/the chance went from \d+% to \d+%.*After move 101 the chance was 100%/s);
  expect((await ann.press(review, 'Back')).text).toContain('unassisted');
});

test('a finished daily shows its graph at once, with no card or move, and the rest after the last hour', async () => {
  const { ann, clock, stockDailies } = await startWorld();
  await stockDailies('czarina', 5);
  await ann.run('settings', { autoplay: false });
  const board = await ann.move(await ann.run('daily', { game: 'czarina' }), BLUNDER);
  const over = await ann.press(board, 'More', 'End my attempt', 'Yes, end it');
  const early = await reviewOf(ann, over);
  expect(early.text).toMatch(/^\*\*Your play decided.*Accuracy.*a good player wins.*open <t:/s);
  expect(early.text + early.pictures[0]!.alt).not.toMatch(
    /[♣♦♥♠]|clubs|hearts|diamonds|spades|Mistake \d|habit/,
  );
  expect(labelsOf(early)).toEqual(['Back']);

  clock.now += 13 * HOUR;
  const practice = await ann.press(await reviewOf(ann, over), 'Mistake 1', 'Try again from there');
  expect(practice.text).toMatch(/practice, 6 Jan.* 83 moves.*better move marked/s);
});

test('reviews are exported, and deleted with the rest', async () => {
  const world = await startWorld();
  const { ann } = world;
  await reviewOf(ann, await giveUp(ann, await ann.press(await ann.run('czarina', { deal: 2 }), 'Draw')));
  const privacy = await ann.run('privacy');
  const exported = JSON.parse((await ann.press(privacy, 'Export my data')).files[0]!.bytes.toString()) as {
    reviews: unknown[];
  };
  expect(exported.reviews).toHaveLength(1);
  await ann.press(privacy, 'Delete my data', /^Yes/);
  expect(JSON.stringify(await dump(world))).not.toContain(ann.user.id);
});

test('a dead end that a glance cannot prove is announced on its board, which then keeps saying so', async () => {
  const { ann } = await startWorld();
  const [deal, moves] = [77, DEAD_ZERLINE[77]];
  await ann.run('settings', { autoplay: false });
  const { id } = await ann.move(await ann.run('zerline', { deal }), moves);
  const board = () => ann.discord.messagesIn(ann.channel).find((message) => message.id === id)!;
  await until(() => board().text.includes('**Dead end.**'));
  expect(movesShown(board())).toBe(readMoves(moves).length);
  expect(plain(board().text)).toMatch(/moves\n\S+ to \S+\n\*\*Dead end/);
  expect((await ann.run('zerline')).text).toContain('**Dead end.**');
  expect((await reviewOf(ann, board())).text).toContain('a good player wins');
});

test.each<[string, 'zerline' | 'daily', (ann: Player, old: Message, revision: number) => Promise<Message>]>([
  ['a stale press', 'zerline', (ann, old) => ann.press(old, 'Draw')],
  ['a daily that is opened again', 'daily', (ann) => ann.run('daily', { game: 'zerline' })],
  [
    'Move board to the bottom',
    'zerline',
    (ann, old, revision) =>
      ann.forge(old, idOf(old, 'More').replace(/show(.*):0:more/, `bottom$1:${revision}`)),
  ],
])('the dead end is announced on the board that %s gives', async (_, command, redraw) => {
  const { ann, bot, store, discord, channel } = await startWorld();
  await store.deals.add(shelves.secretDeals('zerline'), {
    order: writeOrder(numberedOrder('zerline', 77)),
    line: 'd',
  });
  await ann.run('settings', { autoplay: false });
  const old = await ann.run(command, command === 'daily' ? { game: 'zerline' } : { deal: 77 });
  const { game } = shownBy(idOf(old, 'More'));
  const moves = readMoves(DEAD_ZERLINE[77]);
  // With no interaction, nothing has begun a search.
  for (const [revision, made] of moves.entries())
    await bot.play.referee.act(presser(game.player), { game, revision }, { type: 'move', move: made });
  await redraw(ann, old, moves.length);
  const newest = () => discord.messagesIn(channel, ann.user).at(-1)!;
  await until(() => newest().text.includes('Dead end'));
  expect(movesShown(newest())).toBe(moves.length);
});

test('two taps on Try again from there give one board and no question', async () => {
  const { ann, clock, stockDailies, discord, channel, bot } = await startWorld();
  await stockDailies('czarina', 5);
  await ann.run('settings', { autoplay: false });
  const board = await ann.move(await ann.run('daily', { game: 'czarina' }), BLUNDER);
  const over = await ann.press(board, 'End', 'Yes, end it');
  await ann.followUp();
  clock.now += 13 * HOUR;
  const mistake = await ann.press(await reviewOf(ann, over), 'Mistake 1');
  const before = discord.messagesIn(channel, ann.user).length;
  clock.now += 3000;
  const tap = () => discord.press(ann.user, mistake, idOf(mistake, /^Try again/), HASTY);
  await Promise.all([tap(), tap()]);
  await bot.stop();
  const added = discord.messagesIn(channel, ann.user).slice(before);
  expect(added.map(({ menus }) => menus.length)).toEqual([1]);
});

test('a long search that proves nothing says so once, and calls it no dead end', async () => {
  const wayOn = vi
    .spyOn(SolverPool.prototype, 'wayOn')
    .mockResolvedValue({ ok: true, value: 'no-way-found' });
  onTestFinished(() => wayOn.mockRestore());
  const { ann, discord, bot } = await startWorld();
  await ann.run('settings', { autoplay: false });
  const board = await ann.move(await ann.run('zerline', { deal: 77 }), DEAD_ZERLINE[77]);
  await until(() => discord.latest(board)!.text.includes('A long search found no way on'));
  await bot.idle();
  wayOn.mockClear();
  const { text } = await ann.press(discord.latest(board)!, 'More');
  await bot.stop();
  expect(text).toContain('A long search found no way on');
  expect(text).not.toContain('Dead end');
  expect(wayOn).not.toHaveBeenCalled();
});

test('the search for a dead end never touches a newer board', async () => {
  const world = await startWorld();
  const { ann } = world;
  const [deal, moves] = [77, DEAD_ZERLINE[77]];
  await ann.run('settings', { autoplay: false });
  const dead = await ann.move(await ann.run('zerline', { deal }), moves);
  const { id } = await ann.press(dead, 'More', 'Restart', 'Yes, restart');
  await world.bot.stop();
  const board = ann.discord.messagesIn(ann.channel).find((message) => message.id === id)!;
  expect([movesShown(board), board.text.includes('Dead end')]).toEqual([0, false]);
});
