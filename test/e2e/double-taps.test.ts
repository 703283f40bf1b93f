import { describe, expect, test } from 'vitest';
import type { Message } from '../../src/playground/index.ts';
import { winningLine } from '../support/games.ts';
import { idOf, movesShown, type Player } from '../support/player.ts';
import { dump, HASTY, startWorld } from '../support/world.ts';

const givenUp = async (ann: Player) =>
  ann.press(await ann.run('czarina', { deal: 2 }), 'More', 'Give up', 'Yes, give up');

async function won(ann: Player) {
  await ann.run('settings', { autoplay: false });
  return ann.move(await ann.run('czarina', { deal: 2 }), winningLine('czarina', 2));
}

const BUTTONS: [string, (ann: Player) => Promise<Message>][] = [
  ['Move board to the bottom', async (ann) => ann.press(await ann.run('czarina', { deal: 2 }), 'More')],
  ['Play again', won],
  ['New deal', givenUp],
  ['Play this deal', givenUp],
  ['Try Zerline', givenUp],
  [
    'Yes, new deal',
    (ann) =>
      ann
        .run('czarina', { deal: 2 })
        .then((board) => ann.press(board, 'Draw'))
        .then(() => ann.run('czarina', { level: 'random' })),
  ],
  ['Play Czarina', (ann) => ann.run('daily')],
];

describe.each(['at once, over two processes', 'one just after the other'])('two taps %s', (when) => {
  test.each(BUTTONS)('on %s give one board and no question', async (label, reach) => {
    const { ann, discord, channel, bot, clock, startBot, stockDailies } = await startWorld({
      discord: { sharedShards: 'alternate' },
    });
    await stockDailies('czarina', 2);
    const isAtOnce = when.startsWith('at once');
    const bots = isAtOnce ? [bot, await startBot()] : [bot];
    const message = await reach(ann);
    const before = discord.messagesIn(channel, ann.user).length;
    clock.now += 3000;
    const tap = () => discord.press(ann.user, message, idOf(message, label), HASTY);
    const answers = isAtOnce ? await Promise.all([tap(), tap()]) : [await tap(), await tap()];
    await Promise.all(bots.map(({ stop }) => stop()));
    expect(answers.map(({ callback }) => callback)).not.toContain('unanswered');
    const shown = discord.messagesIn(channel, ann.user);
    expect(shown.slice(before).map(({ menus }) => menus.length)).toEqual([1]);
    expect(shown.map(({ text }) => text).join()).not.toContain('Discard');
  });
});

test('the same button works again after a pause or another press, and at once for someone else', async () => {
  const { ann, bob, clock } = await startWorld();
  const over = await givenUp(ann);
  const boards = [await ann.press(over, 'Try Zerline'), await bob.press(over, 'Try Zerline')];
  clock.now += 3000;
  boards.push(await ann.press(over, 'Try Zerline', 'Draw'), await ann.press(over, 'Try Zerline'));
  expect(new Set(boards.map(({ id }) => id)).size).toBe(4);
});

test.each(BUTTONS.slice(0, 4))(
  'a second tap after %s changes nothing, whichever button of the new board it meets',
  async (label, reach) => {
    const world = await startWorld();
    const { ann, discord, clock } = world;
    const message = await reach(ann);
    clock.now += 3000;
    const board = (await discord.press(ann.user, message, idOf(message, label), { isHasty: true }))
      .messages[0]!;
    const before = await dump(world);
    for (const { custom_id: id } of board.buttons.filter(({ disabled }) => !disabled)) {
      await world.store.taps.note(ann.user.id, {
        at: clock.now,
        message: message.id,
        button: idOf(message, label),
      });
      clock.now += 300;
      const answer = await discord.press(ann.user, board, id!, HASTY);
      expect([answer.callback, answer.messages], id!).toEqual(['deferUpdate', []]);
    }
    expect(await dump(world)).toEqual(before);
  },
);

test('a tap on a new board counts from 0.7 s after the one that brought it, and another button of one board at once', async () => {
  const { ann, discord, clock } = await startWorld();
  const tap = async (message: Message, label: string, afterMs: number) => {
    clock.now += afterMs;
    return (
      await discord.press(ann.user, message, idOf(message, label), { isHasty: true, afterDeferralMs: 1000 })
    ).messages[0];
  };
  await ann.run('settings', { autoplay: false });
  const moveDown = async (board: Message) =>
    (await tap((await tap(board, 'More', 3000))!, 'Move board to the bottom', 100))!;
  const first = await moveDown(await ann.run('czarina', { deal: 2 }));
  expect(await tap(first, 'Draw', 699)).toBeUndefined();
  const second = await moveDown(first);
  expect(movesShown((await tap((await tap(second, 'Draw', 700))!, 'Q♣ ↑', 100))!)).toBe(2);
});

test('a second tap on a redrawn board turns no card of a daily, and steady tapping goes on', async () => {
  const { ann, discord, clock, stockDailies } = await startWorld();
  await stockDailies('czarina', 2);
  const board = await ann.run('daily', { game: 'czarina' });
  const movesAfter = async (ms: number) => {
    clock.now += ms;
    const shown = discord.latest(board)!;
    await discord.press(ann.user, shown, idOf(shown, /^Draw/), { isHasty: true, afterDeferralMs: 1000 });
    return movesShown(discord.latest(board)!);
  };
  const moves = [];
  for (const ms of [3000, 300, 99, 1, 400]) moves.push(await movesAfter(ms));
  expect(moves).toEqual([1, 1, 1, 2, 3]);
});
