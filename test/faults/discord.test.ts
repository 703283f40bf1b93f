import { describe, expect, test } from 'vitest';
import { definitions } from '../../commands/index.ts';
import type { FaultOptions } from '../../src/playground/index.ts';
import { idOf, movesShown, until } from '../support/player.ts';
import { addServers, dailyPostsIn, makePostsDue } from '../support/stock.ts';
import { startWorld } from '../support/world.ts';
import { drawnOnce, expectPlayGoesOn } from './scene.ts';

describe('the answer to a press', () => {
  test.each<[string, FaultOptions]>([
    ['a 429', { status: 429 }],
    ['two 500s', { status: 500, times: 2 }],
    ['a delay', { delayMs: 1000 }],
    ['a connection closed before it arrived', { status: 500, answer: 'closed' }],
  ])('gets through after %s', async (_, fault) => {
    const { ann, discord } = await startWorld();
    const board = await drawnOnce(ann);
    discord.inject({ route: 'callback', ...fault });
    const drawn = await ann.press(board, 'Draw');
    expect([drawn.id, drawn.pictures.length, movesShown(drawn)]).toEqual([board.id, 1, 2]);
    await expectPlayGoesOn(ann, drawn, 2);
  });

  test.each<[string, FaultOptions]>([
    ['a 500', { status: 500, applied: true }],
    ['a reset connection', { answer: 'reset' }],
    ['a closed connection', { answer: 'closed' }],
  ])('that arrived despite %s gets 40060 when retried, and its follow-up still goes', async (_, fault) => {
    const { ann, discord, channel, stockDailies, bot } = await startWorld();
    await stockDailies('czarina', 2);
    const asking = await ann.press(await ann.run('daily', { game: 'czarina' }), 'End');
    discord.inject({ route: 'callback', ...fault });
    await ann.press(asking, 'Yes, end it');
    await bot.stop();
    expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([40060]);
    expect(discord.messagesIn(channel).map(({ text }) => text)).toEqual([
      expect.stringContaining('/52 home'),
    ]);
  });

  test.each<[string, FaultOptions, number]>([
    ['500 every time', { status: 500, times: Infinity }, 4],
    ['10062', { code: 10062, times: Infinity }, 1],
    ['40060', { code: 40060, times: Infinity }, 1],
  ])('is given up after %s, with the move saved', async (_, options, tries) => {
    const { ann, discord, bot, startBot } = await startWorld();
    const board = await drawnOnce(ann);
    const fault = discord.inject({ route: 'callback', ...options });
    void discord.press(ann.user, board, idOf(board, 'Draw'));
    await fault.struck;
    // Stopping waits for the press, so any further try would have been counted.
    await bot.stop();
    expect(fault.hits).toBe(tries);
    fault.release();
    await startBot();
    await expectPlayGoesOn(ann, board, 2);
  });

  test('that Discord is too slow to take is logged, while other players go on', async () => {
    const { ann, bob, discord, logs } = await startWorld();
    const board = await drawnOnce(ann);
    const fault = discord.inject({ route: 'callback', delayMs: 3100 });
    const pressing = discord.press(ann.user, board, idOf(board, 'Draw'));
    await until(() => fault.hits > 0);
    expect(movesShown(await drawnOnce(bob))).toBe(1);
    expect((await pressing).callback).toBe('unanswered');
    await until(() => logs.some((line) => line.includes('10062')));
    expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([10062]);
    await expectPlayGoesOn(ann, board, 2);
  });

  test('on a message deleted meanwhile (10008) is a private note, and the game comes back', async () => {
    const { ann, discord, bot } = await startWorld();
    const board = await drawnOnce(ann);
    discord.deleteMessage(board);
    const note = await ann.press(board, 'Draw');
    expect([note.privateTo, note.text]).toEqual([ann.user, expect.stringContaining('has been deleted')]);
    expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([10008]);
    await expectPlayGoesOn(ann, await ann.run('zerline'), 2);
    await bot.stop();
    // It tried once to collapse the board that is gone.
    expect(discord.rejections.splice(0)).toMatchObject([{ route: 'editMessage', code: 10008 }]);
  });

  test('on a deleted message still posts the result card', async () => {
    const { ann, discord, stockDailies } = await startWorld();
    await stockDailies('czarina', 2);
    const asking = await ann.press(await ann.run('daily', { game: 'czarina' }), 'End');
    discord.inject({ route: 'callback', code: 10008 });
    await ann.press(asking, 'Yes, end it');
    expect((await ann.followUp()).text).toContain('/52 home');
  });
});

test('a rate limit on the bot’s token delays daily posts, and loses none', async () => {
  const { discord, server, store, clock } = await startWorld({ discord: { requestsPerSecond: 5 } });
  // The look for doubled commands goes on after the start, and would meet the limit too.
  await until(() => discord.requests.some(({ path, status }) => path.includes(server.id) && status === 200));
  expect(discord.rejections.splice(0).filter(({ status }) => status !== 429)).toEqual([]);
  const channels = addServers(discord, 12);
  const posted = () => channels.flatMap((channel) => dailyPostsIn(discord, channel));
  await makePostsDue(store, channels, clock.now);
  await until(() => posted().length === channels.length);
  expect(new Set(discord.rejections.splice(0).map(({ route, status }) => `${route} ${status}`))).toEqual(
    new Set(['post 429']),
  );
});

test('a dropped gateway resumes without a new login, and answers what was pressed meanwhile', async () => {
  const { ann, discord, bot } = await startWorld();
  const board = await drawnOnce(ann);
  discord.gateway.drop();
  const drawn = await ann.press(board, 'Draw');
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
  await expectPlayGoesOn(ann, drawn, 2);
  expect(bot.isConnected()).toBe(true);
});

test('a session that Discord has forgotten is replaced by a new login', async () => {
  const { ann, discord, bot } = await startWorld();
  const board = await drawnOnce(ann);
  discord.gateway.closeWith(4009);
  await until(() => discord.gateway.identifies === 2 && bot.isConnected());
  await expectPlayGoesOn(ann, board, 1);
});

test('with the id of a server it has not joined, the bot waits and registers once invited', async () => {
  const { ann, discord, bot, startBot, logs } = await startWorld();
  await bot.stop();
  const server = discord.addServer({ name: 'Not yet', botInstalled: false });
  await startBot({ guildId: server.id });
  expect(logs.join()).toContain('not in the server of DISCORD_GUILD_ID');
  expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([50001]);
  const channel = server.addChannel({ name: 'cards' });
  server.addBot();
  await until(() => discord.registeredCommands(server).length === definitions.length);
  expect(movesShown(await drawnOnce(ann.in(channel)))).toBe(1);
});
