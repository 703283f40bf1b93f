import { describe, expect, test } from 'vitest';
import { numberedOrder } from '../../src/engine/index.ts';
import type { Message } from '../../src/playground/index.ts';
import { shelves, writeOrder } from '../../src/store/index.ts';
import { CZARINA, deleteData, exportOf, finishDaily, keysWith } from '../support/dailies.ts';
import { puzzles, winningLine } from '../support/games.ts';
import { idOf, labelsOf, type Player, until } from '../support/player.ts';
import { failTry, puzzleOf } from '../support/puzzles.ts';
import { dailyPuzzle } from '../support/stock.ts';
import { DAY, HOUR, startWorld, type World } from '../support/world.ts';

const CARD = /[♣♦♥♠]|clubs|diamonds|hearts|spades/i;
const PUZZLE = { game: 'puzzle' };

const sharesIn = ({ discord, channel }: World) =>
  discord.messagesIn(channel).filter(({ files }) => files[0]?.name === 'result.png');

async function share(player: Player, board: Message) {
  await player.press(board, 'Share');
  return player.followUp();
}

async function giveUp(player: Player, deal = 3) {
  await player.run('settings', { autoplay: false });
  const board = await player.move(
    await player.run('czarina', { deal }),
    winningLine('czarina', deal).slice(0, 5),
  );
  return player.press(board, 'More', 'Give up', 'Yes, give up');
}

async function dealPuzzle({ store, server, clock }: World) {
  const deal = dailyPuzzle();
  await store.dailies.addDay(
    { server: server.id, date: '2027-01-06', kind: 'puzzle' },
    deal,
    clock.now + 12 * HOUR,
  );
  return deal.line;
}

test('a daily shows its result, par, streak and accuracy, and leads to the same day’s deal', async () => {
  const world = await startWorld();
  const { ann, bob, join, clock } = world;
  await world.stockDailies('czarina', 2);
  expect(labelsOf(await ann.run('daily', CZARINA))).not.toContain('Share');
  const shared = await share(ann, await finishDaily(ann, winningLine('czarina', 2)));
  expect(sharesIn(world)).toEqual([shared]);
  expect(shared.text).toMatch(/^Ann · \*\*Daily Czarina\*\* .*Jan/);
  expect(shared.pictures[0]!.alt).toMatch(/^Won in 101 moves\. Par: 101\. Day streak: 1\. Accuracy: \d+\.$/);
  expect(labelsOf(shared)).toEqual(['Play the same']);

  const own = await bob.press(shared, 'Play the same');
  expect([own.privateTo, own.text]).toEqual([bob.user, expect.stringContaining('Daily Czarina')]);
  clock.now += DAY;
  expect((await join('Cy').press(shared, 'Play the same')).text).toContain('have closed');
});

test('two secret deals that were played alike give the same figures and name no card', async () => {
  const world = await startWorld();
  const { ann, discord, store, server, clock } = world;
  const elsewhere = ann.in(discord.addServer({ name: 'Opera' }).addChannel({ name: 'foyer' }));
  // They differ only at the foot of the stock, which nobody sees.
  const order = numberedOrder('czarina', 2);
  const other = [...order.slice(0, -2), ...order.slice(-2).reverse()];
  const shares = [];
  for (const [player, id, cards] of [
    [ann, server.id, order],
    [elsewhere, elsewhere.channel.server!.id, other],
  ] as const) {
    const day = { server: id, date: '2027-01-06', kind: 'czarina' } as const;
    await store.dailies.addDay(day, { order: writeOrder(cards), line: 'd' }, clock.now + HOUR);
    shares.push(await share(player, await finishDaily(player, winningLine('czarina', 2).slice(0, 6))));
  }
  const [first, second] = shares.map(({ text, pictures, files }) => [
    text,
    pictures[0]!.alt,
    files[0]!.bytes,
  ]);
  expect(first).toEqual(second);
  expect(first!.slice(0, 2).join()).not.toMatch(CARD);
});

test('a daily puzzle shows its tries, solved or not, and no card', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const solution = await dealPuzzle(world);
  const failed = await failTry(ann, await ann.run('daily', PUZZLE), solution);
  expect(labelsOf(failed)).not.toContain('Share');
  const solved = await share(ann, await ann.move(await ann.press(failed, 'Try again'), solution));
  expect(solved.pictures[0]!.alt).toMatch(/^Solved on try 2\. Par: \d\. Day streak: 1\./);

  const begun = await bob.move(await bob.press(solved, 'Play the same'), solution.split(' ')[0]!);
  const unsolved = await share(bob, await bob.press(begun, /^End/, 'Yes, end it'));
  expect(unsolved.pictures[0]!.alt).toMatch(/^Not solved\./);
  expect(unsolved.text).toContain('\\*\\*Bob');
  for (const { text, pictures } of [solved, unsolved]) expect(text + pictures[0]!.alt).not.toMatch(CARD);
});

test('a puzzle can be played by others after its solver has moved on', async () => {
  const world = await startWorld();
  const { ann, bob, store, redis } = world;
  for (const puzzle of puzzles)
    await store.deals.add(shelves.puzzles(puzzle.kind, 1), { ...puzzle, level: 1 as const });
  const start = await ann.run('puzzle', { level: 1 });
  const { solution } = await puzzleOf(world, ann);
  const solved = await ann.move(start, solution);
  const shared = await share(ann, solved);
  expect(shared.pictures[0]!.alt).toMatch(/^Solved in \d moves\./);
  await ann.press(solved, 'Next puzzle');

  const same = await bob.press(shared, 'Play the same');
  expect([same.privateTo, same.pictures[0]!.alt]).toEqual([bob.user, start.pictures[0]!.alt]);
  const begun = await bob.move(same, solution.split(' ')[0]!);
  expect((await bob.press(shared, 'Play the same')).pictures[0]!.alt).toBe(begun.pictures[0]!.alt);

  await redis.del(await redis.keys('*shared-puzzle:*'));
  expect((await bob.press(shared, 'Play the same')).text).toContain('no longer kept');
});

test('a casual win has its par and streak, and its button is a challenge', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  await ann.run('settings', { autoplay: false });
  const won = await ann.move(await ann.run('czarina', { deal: 2 }), winningLine('czarina', 2));
  const shared = await share(ann, won);
  expect(shared.text).toContain('#2');
  expect(shared.pictures[0]!.alt).toMatch(/^Won in 101 moves\. Par: \d+\. Win streak: 1\. Accuracy: \d+\.$/);
  expect((await bob.press(shared, 'Play the same')).text).toMatch(/#2[^]*Ann/);
  expect((await bob.press(won, 'Share')).text).toMatch(/someone else|not yours|isn’t yours/i);
  expect(sharesIn(world)).toHaveLength(1);
});

describe('it is posted once', () => {
  test('for two presses at the same moment, and a third later', async () => {
    const world = await startWorld();
    const { ann, discord, bot } = world;
    const over = await giveUp(ann);
    await Promise.all([1, 2].map(() => discord.press(ann.user, over, idOf(over, 'Share'))));
    await until(() => sharesIn(world).length > 0);
    await bot.idle();
    expect((await ann.press(over, 'Share')).text).toContain('already shared');
    expect(sharesIn(world)).toHaveLength(1);
  });

  test.each([
    ['refused', { status: 403, code: 200000 }, 0],
    ['taken though its answer was lost', { status: 502, applied: true }, 1],
  ])('after Discord has %s it', async (_, fault, arrived) => {
    const world = await startWorld();
    const { ann, discord, bot } = world;
    const over = await giveUp(ann);
    discord.inject({ route: 'followUp', ...fault });
    await ann.press(over, 'Share');
    await bot.idle();
    expect(sharesIn(world)).toHaveLength(arrived);
    await ann.press(over, 'Share');
    await bot.idle();
    expect(sharesIn(world)).toHaveLength(1);
  });
});

test('with `private` on, nothing is posted until Share is pressed, and then no board', async () => {
  const world = await startWorld();
  const { ann, discord, channel } = world;
  await ann.run('settings', { private: true });
  const over = await giveUp(ann);
  expect(discord.messagesIn(channel)).toEqual([]);
  const shared = await share(ann, over);
  expect(discord.messagesIn(channel)).toEqual([shared]);
  expect(sharesIn(world)).toEqual([shared]);
});

test('a server that keeps boards or results out of its channels gets none, and the player sees it alone', async () => {
  const world = await startWorld();
  const { ann, bot, server, discord, channel } = world;
  await bot.play.servers.change(server.id, { publicBoards: false, results: 'none' });
  const solution = await dealPuzzle(world);
  for (const over of [await giveUp(ann), await ann.move(await ann.run('daily', PUZZLE), solution)]) {
    const own = await ann.press(over, 'Share');
    expect([own.privateTo, own.files[0]!.name]).toEqual([ann.user, 'result.png']);
    expect(own.text).toContain('only you can see it');
  }
  expect(discord.messagesIn(channel)).toEqual([]);
});

test('it speaks the server’s language, and its note is exported and deleted', async () => {
  const world = await startWorld();
  const { ann, server, channel } = world;
  server.locale = 'de';
  await ann.run('settings', { private: true });
  expect(labelsOf(await share(ann, await giveUp(ann)))).not.toContain('Play the same');
  expect(JSON.stringify(await exportOf(ann))).toContain(channel.id);
  await deleteData(ann);
  expect(await keysWith(world, ann.user.id)).toEqual([]);
});
