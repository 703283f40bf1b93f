import { describe, expect, test } from 'vitest';
import type { FaultOptions } from '../../src/playground/index.ts';
import { idOf, labelsOf, movesShown, until } from '../support/player.ts';
import { HOUR, startWorld, type World } from '../support/world.ts';
import { drawnOnce, expectPlayGoesOn } from './scene.ts';

const BOTTOM = 'Move board to the bottom';

const liveBoards = ({ discord, channel, ann }: World) =>
  discord
    .messagesIn(channel, ann.user)
    .filter(({ menus, pictures }) => menus.length > 0 && pictures.length > 0);

describe('a message ends up showing its newest answer', () => {
  test.each(['Hint', 'More', 'Draw'])('when the answer to %s is slower than the next', async (label) => {
    const { ann, discord, bot } = await startWorld();
    const board = await drawnOnce(ann);
    // A worker's start would make the hint late enough to be deferred.
    if (label === 'Hint') await ann.press(board, 'Hint');
    const slow = discord.inject({ route: 'callback', delayMs: 400 });
    const first = discord.press(ann.user, board, idOf(board, label));
    await slow.reached;
    // After a first Draw, the second is pressed on the board that it is about to show.
    const next = idOf(board, 'Draw').replace(':1:', label === 'Draw' ? ':2:' : ':1:');
    const drawn = await ann.forge(board, next);
    await Promise.all([first, bot.stop()]);
    expect(movesShown(drawn)).toBe(label === 'Draw' ? 3 : 2);
    expect(movesShown(discord.latest(board)!)).toBe(movesShown(drawn));
  });

  test('when an answer is held up for longer than the next can wait', async () => {
    const { ann, discord, bot } = await startWorld({ discord: { acknowledgeMs: 30_000 } });
    const board = await drawnOnce(ann);
    const stalled = discord.inject({ route: 'callback', stall: true });
    const more = discord.press(ann.user, board, idOf(board, 'More'));
    await stalled.reached;
    expect(movesShown(await ann.press(board, 'Draw'))).toBe(2);
    stalled.release();
    expect(movesShown((await more).message)).toBe(1);
    await bot.stop();
    expect(movesShown(discord.latest(board)!)).toBe(2);
  });
});

describe('Move board to the bottom', () => {
  test('retires the old board only once the new one has arrived', async () => {
    const world = await startWorld();
    const { ann, discord } = world;
    const more = await ann.press(await drawnOnce(ann), 'More');
    const stalled = discord.inject({ route: 'followUp', stall: true });
    const moving = ann.press(more, BOTTOM);
    await stalled.reached;
    expect(liveBoards(world)).toEqual([more]);
    stalled.release();
    const moved = await moving;
    await ann.followUp();
    expect(liveBoards(world)).toEqual([moved]);
  });

  test('keeps the old board if the new one is refused, and can be pressed again', async () => {
    const world = await startWorld();
    const { ann, discord, logs } = world;
    const more = await ann.press(await drawnOnce(ann), 'More');
    discord.inject({ route: 'followUp', code: 200000 });
    await discord.press(ann.user, more, idOf(more, BOTTOM), { afterDeferralMs: 1 });
    await until(() => logs.join().includes('200000'));
    expect(liveBoards(world)).toEqual([more]);
    await expectPlayGoesOn(ann, await ann.press(more, BOTTOM), 1);
  });
});

describe('a follow-up', () => {
  const FAULTS: [string, FaultOptions][] = [
    ['a 502 though it was posted', { status: 502, applied: true }],
    ['a 502', { status: 502 }],
    ['a reset connection', { answer: 'reset' }],
    ['a closed connection', { answer: 'closed' }],
    ['a connection closed before it arrived', { status: 500, answer: 'closed' }],
  ];

  test.each(FAULTS)('comes once after %s', async (_, fault) => {
    const world = await startWorld();
    const { ann, discord, bot } = world;
    const more = await ann.press(await drawnOnce(ann), 'More');
    discord.inject({ route: 'followUp', ...fault });
    const moved = await ann.press(more, BOTTOM);
    await bot.stop();
    expect(liveBoards(world)).toEqual([moved]);
  });

  test.each(['private', 'in a channel whose history is hidden'])(
    'that is %s cannot be looked for, so it is not sent again',
    async (where) => {
      const { ann, discord, channel, bot } = await startWorld();
      if (where === 'private') await ann.run('settings', { private: true });
      else channel.denyBot('ReadMessageHistory');
      const more = await ann.press(await drawnOnce(ann), 'More');
      discord.inject({ route: 'followUp', status: 502, applied: true });
      await ann.press(more, BOTTOM);
      await bot.stop();
      expect(discord.requests.filter(({ route }) => route === 'followUp')).toHaveLength(1);
      expect(discord.latest(more)).toBe(more);
    },
  );
});

describe('a menu is free again after a pick', () => {
  test.each(['by someone else', 'that is too fast', 'that storage cannot take'])('%s', async (why) => {
    const world = await startWorld({ bot: { pressesPerMinute: why === 'that is too fast' ? 3 : 0 } });
    const { ann, bob, discord, redis } = world;
    const board = await drawnOnce(ann);
    const { custom_id: id, options } = board.menus[0]!;
    const player = why === 'by someone else' ? bob : ann;
    if (why === 'that storage cannot take') await redis.config('SET', 'maxmemory', '1');
    expect((await player.choose(board, options[0]!.value)).privateTo).toBe(player.user);
    const after = await player.followUp();
    expect(discord.selected(player.user, board, id)).toBeUndefined();
    expect([after.id, after.text, after.files, labelsOf(after)]).toEqual([
      board.id,
      board.text,
      board.files,
      labelsOf(board),
    ]);
  });

  test('without undoing a move made meanwhile', async () => {
    const { ann, bob, discord } = await startWorld();
    const board = await drawnOnce(ann);
    const stalled = discord.inject({ route: 'editReply', stall: true });
    await bob.choose(board, board.menus[0]!.options[0]!.value);
    await stalled.reached;
    await ann.press(board, 'Draw');
    stalled.release();
    expect(movesShown(await bob.followUp())).toBe(2);
  });
});

describe('a 429 on a callback that would outlast the three seconds', () => {
  test('defers a press, whose board then comes', async () => {
    const { ann, discord } = await startWorld();
    const board = await drawnOnce(ann);
    discord.inject({ route: 'callback', status: 429, retryAfterMs: 5000 });
    const drawn = await ann.press(board, 'Draw');
    expect([ann.last.callback, drawn.id, movesShown(drawn)]).toEqual(['deferUpdate', board.id, 2]);
  });

  test('defers a command, whose board is still public', async () => {
    const { ann, discord, channel, bot } = await startWorld();
    discord.inject({ route: 'callback', status: 429, retryAfterMs: 5000 });
    await ann.run('zerline', { deal: 7 });
    await bot.stop();
    expect(discord.messagesIn(channel, ann.user)).toMatchObject([{ privateTo: undefined, pictures: [{}] }]);
  });

  test('is how Discord may limit edits to an old board, and every press still shows', async () => {
    const { ann, discord, clock } = await startWorld({
      discord: { limitOldUpdates: true, oldEditWindowMs: 4000 },
    });
    const board = await drawnOnce(ann);
    clock.now += 2 * HOUR;
    expect(movesShown(await ann.press(board, 'Draw', 'Draw', 'Draw', 'Draw'))).toBe(5);
    expect(discord.rejections.splice(0).filter(({ code }) => code !== 30046)).toEqual([]);
  });
});

test.each([BOTTOM, 'New deal'])(
  'with `private` on, %s on a public board posts nothing in public',
  async (label) => {
    const world = await startWorld();
    const { ann, discord, channel, bot } = world;
    const board = await drawnOnce(ann);
    await ann.run('settings', { private: true });
    await ann.press(board, 'More', label, ...(label === BOTTOM ? [] : [/^Yes/]));
    await bot.stop();
    expect(discord.messagesIn(channel).map(({ id }) => id)).toEqual([board.id]);
    const live = liveBoards(world);
    // Only the same game's board is collapsed. That of a game left behind stays just as it was.
    expect(live.slice(0, -1)).toEqual(label === BOTTOM ? [] : [board]);
    expect(live.at(-1)!.privateTo).toEqual(ann.user);
  },
);
