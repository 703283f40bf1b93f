import { describe, expect, onTestFinished, test } from 'vitest';
import type { Message } from '../../src/playground/index.ts';
import { connect } from '../../src/store/connection.ts';
import { Database } from '../../src/store/index.ts';
import { movesShown, type Player, until } from '../support/player.ts';
import { startRedisProxy } from '../support/redis-proxy.ts';
import { startWorld, type World } from '../support/world.ts';
import { drawnOnce, expectPlayGoesOn, STORE_DOWN, storeIsBack } from './scene.ts';

function expectApology(player: Player, message: Message) {
  expect(message.text).toContain(STORE_DOWN);
  expect(message.privateTo).toBe(player.user);
}

async function startWorldBehindProxy() {
  const world = await startWorld();
  await world.bot.stop();
  const proxy = await startRedisProxy(world.redisServer.port);
  const redis = await connect(proxy.url);
  onTestFinished(() => {
    redis.disconnect();
    proxy.stop();
  });
  await world.startBot({ db: new Database(redis, 'patience') });
  return { ...world, faults: proxy.faults };
}

const OUTAGES: Record<string, (world: World) => [begin: () => unknown, end: () => unknown]> = {
  killed: ({ redisServer }) => [redisServer.kill, redisServer.restart],
  hung: ({ redisServer }) => [redisServer.pause, redisServer.resume],
  'out of memory': ({ redis }) => [
    () => redis.config('SET', 'maxmemory', 1),
    () => redis.config('SET', 'maxmemory', 0),
  ],
};

test.each(Object.keys(OUTAGES))(
  'with Redis %s, players are told privately and nothing changes',
  async (how) => {
    const world = await startWorld({ redis: { persistent: true } });
    const { ann, bob, join, discord } = world;
    await world.stockDailies('czarina', 2);
    const cy = join('Cy');
    const board = await drawnOnce(ann);
    const [begin, end] = OUTAGES[how]!(world);

    await begin();
    const answers = await Promise.all([
      ann.press(board, 'Draw'),
      bob.run('czarina', { deal: 2 }),
      cy.run('daily', { game: 'czarina' }),
    ]);
    [ann, bob, cy].forEach((player, at) => expectApology(player, answers[at]!));
    expect(discord.latest(board)).toBe(board);

    await end();
    await storeIsBack(ann);
    await expectPlayGoesOn(ann, board, 1);
    expect(movesShown(await bob.run('czarina', { deal: 2 }))).toBe(0);
  },
);

describe.each(['closed', 'silent'] as const)('a reply lost to a %s connection after the write', (loss) => {
  test('leaves a move made once', async () => {
    const { ann, faults } = await startWorldBehindProxy();
    const board = await drawnOnce(ann);
    faults.nextWrite = loss;
    expectApology(ann, await ann.press(board, 'Draw'));
    await storeIsBack(ann);
    await expectPlayGoesOn(ann, board, 2);
  });

  test('leaves a daily’s points counted once', async () => {
    const { ann, faults, stockDailies } = await startWorldBehindProxy();
    await stockDailies('czarina', 2);
    await ann.run('settings', { autoplay: false });
    const board = await ann.run('daily', { game: 'czarina' });
    faults.nextWrite = loss;
    expectApology(ann, await ann.press(board, 'Q♣ ↑*'));
    await storeIsBack(ann);
    expect((await ann.press(board, 'Q♣ ↑*')).text).toMatch(/2\/52 home.*out of date/s);
    expect((await ann.run('leaderboard', { period: 'all' })).text).toContain('· 2 cards home');
  });
});

test('a slow Redis gives one deferral and then the right message, for buttons and commands', async () => {
  const { ann, bob, join, discord, channel, faults } = await startWorldBehindProxy();
  const cy = join('Cy');
  const asking = await ann.press(await drawnOnce(ann), 'More', 'New deal');
  const before = discord.requests.length;

  // Well inside a command's timeout, but each of these takes four round trips or more.
  faults.delayMs = 450;
  const [redealt, secret, posted] = await Promise.all([
    ann.press(asking, 'Yes, new deal'),
    cy.run('czarina', { deal: 3, private: true }),
    bob.run('czarina', { deal: 2 }),
  ]);
  await until(() => discord.messagesIn(channel, bob.user).length === 2);

  expect([ann, bob, cy].map(({ last }) => last.callback)).toEqual([
    'deferUpdate',
    'deferReply',
    'deferReply',
  ]);
  expect(discord.requests.slice(before).filter(({ route }) => route === 'callback')).toHaveLength(3);
  expect([redealt.id, movesShown(redealt)]).toEqual([asking.id, 0]);
  expect([secret.privateTo, secret.pictures.length]).toEqual([cy.user, 1]);
  expect(discord.messagesIn(channel, bob.user)).toEqual([redealt, posted]);
  faults.delayMs = 0;
  expect(movesShown(await bob.press(posted, 'Draw'))).toBeGreaterThan(0);
});
