import { expect, test } from 'vitest';
import { movesShown, until } from '../support/player.ts';
import { addServers, dailyPostsIn, makePostsDue } from '../support/stock.ts';
import { startWorld } from '../support/world.ts';

async function startTwoShards(servers: number) {
  const shard = (id: number) => ({ sharding: { shards: [id], shardCount: 2 } });
  const world = await startWorld({ bot: shard(0) });
  const other = await world.startBot(shard(1));
  const { discord, store, clock } = world;
  const channels = addServers(discord, servers);
  await makePostsDue(store, channels, clock.now + 1);
  const counts = () => channels.map((channel) => dailyPostsIn(discord, channel).length);
  const tries = () => discord.requests.filter(({ route }) => route === 'post');
  return { ...world, other, counts, tries };
}

test('two processes share one pace, post nothing twice and keep answering players', async () => {
  const { ann, bot, other, clock, counts, tries } = await startTwoShards(120);
  let board = await ann.run('zerline', { deal: 7 });
  const began = Date.now();
  clock.now += 1;
  await until(() => tries().length > 0);
  board = await ann.press(board, 'Draw');
  expect(movesShown(board)).toBeGreaterThan(0);
  expect(counts()).toContain(0);

  await until(() => !counts().includes(0));
  // A lower bound, which no load can break: 120 posts need 20 windows of 200 ms, two of them in part.
  expect(Date.now() - began).toBeGreaterThanOrEqual(18 * 200);
  await Promise.all([bot.stop(), other.stop()]);
  expect(counts()).toEqual(Array(120).fill(1));
  expect(tries()).toHaveLength(120);
});

test('a post that fails is tried again ahead of the backlog, while its nonce still holds', async () => {
  const { discord, clock, counts, tries } = await startTwoShards(90);
  discord.inject({ route: 'post', status: 500 });
  clock.now += 1;
  await until(() => !counts().includes(0));
  const failed = tries().find(({ injected }) => injected)!;
  const retry = tries().findLastIndex(({ path }) => path === failed.path);
  expect(retry).toBeLessThan(60);
  expect(counts()).toEqual(Array(90).fill(1));
});
