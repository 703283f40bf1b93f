import { expect, onTestFinished, test } from 'vitest';
import type { FaultOptions } from '../../src/playground/index.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { idOf, until } from '../support/player.ts';
import { fillDealPools } from '../support/stock.ts';
import { DAY, dump, HOUR, startWorld } from '../support/world.ts';
import { start } from './scene.ts';

async function aboutToEnd(now?: number) {
  const world = await startWorld();
  const { ann, discord, channel, clock } = world;
  clock.now = now ?? clock.now;
  await world.stockDailies('czarina', 2);
  const asking = await ann.press(await ann.run('daily', { game: 'czarina' }), 'End');
  return {
    ...world,
    end: () => discord.press(ann.user, asking, idOf(asking, 'Yes, end it')),
    cards: () => discord.messagesIn(channel).map(({ text }) => text),
  };
}

const ONE_CARD = [expect.stringContaining('/52 home')];

test.each<[string, FaultOptions]>([
  ['10062', { route: 'callback', code: 10062 }],
  ['a callback that always fails', { route: 'callback', status: 500, times: 4 }],
  ['a dead token', { route: 'followUp', code: 50027 }],
  ['a 502 though it was posted', { route: 'followUp', status: 502, applied: true }],
  ['a 502', { route: 'followUp', status: 502 }],
  ['a connection closed after it arrived', { route: 'followUp', answer: 'closed' }],
  ['a connection closed before it arrived', { route: 'followUp', status: 500, answer: 'closed' }],
])('the card comes once after %s, and never again', async (_, options) => {
  const world = await aboutToEnd();
  const { ann, discord, end, cards, bot, startBot } = world;
  const fault = discord.inject(options);
  void end();
  await fault.struck;
  await bot.idle();
  world.clock.now += 60_000;
  await outboxIsIdle(world);
  await bot.stop();
  expect(cards()).toEqual(ONE_CARD);
  const next = await startBot();
  await Promise.all([end(), ann.run('daily')]);
  await next.stop();
  expect(cards()).toEqual(ONE_CARD);
  expect(JSON.stringify(await dump(world))).not.toContain('card:');
});

test.each<[string, FaultOptions]>([
  ['before its answer', { route: 'callback', status: 500, answer: 'held' }],
  ['before the card arrived', { route: 'followUp', status: 500, answer: 'held' }],
  ['after the card arrived', { route: 'followUp', answer: 'held' }],
])('killed %s, the bot posts one card a minute on', async (_, options) => {
  const { discord, store, redis, clock, redisServer, bot, startBot, end, cards } = await aboutToEnd(
    Date.now(),
  );
  await bot.stop();
  await fillDealPools(store);
  const program = await start(discord, { REDIS_URL: redisServer.url });
  const fault = discord.inject(options);
  onTestFinished(() => fault.release());
  void end();
  await fault.struck;
  await program.kill();
  clock.now = Date.now() + 60_000;
  const next = await startBot();
  await outboxIsIdle({ redis, clock });
  expect(cards()).toEqual(ONE_CARD);
  await Promise.all([end(), end()]);
  await next.stop();
  expect(cards()).toEqual(ONE_CARD);
});

test.each([
  ['with the next /daily', 0, ONE_CARD],
  ['never, once its day is over', DAY + HOUR, []],
])('where the bot may not post, a card lost to 10062 comes %s', async (_, laterMs, expected) => {
  const world = await aboutToEnd();
  const { ann, discord, channel, clock, logs, bot, end, cards } = world;
  channel.denyBot('SendMessages');
  discord.inject({ route: 'callback', code: 10062 });
  void end();
  await until(() => logs.join().includes('10062'));
  clock.now += laterMs;
  await ann.run('daily');
  await bot.stop();
  expect(cards()).toEqual(expected);
  expect(JSON.stringify(await dump(world))).not.toContain('card:');
});
