import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/store/connection.ts';
import { createStore, Database } from '../../src/store/index.ts';
import { drawnOnce, expectPlayGoesOn, start, STORE_DOWN, storeIsBack } from '../faults/scene.ts';
import { winningLine } from '../support/games.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { until } from '../support/player.ts';
import { shardSettings } from '../support/program.ts';
import { ask, startCluster, startSentinel } from '../support/redis-topologies.ts';
import { addServers, DAILY_DEAL, dailyPostsIn, fillDealPools, makePostsDue } from '../support/stock.ts';
import { startDiscord } from '../support/world.ts';

const POSTING_SERVERS = 12;

async function stockedStore({ url, stop }: { url: string; stop: () => Promise<void> }) {
  onTestFinished(stop);
  const redis = await connect(url);
  onTestFinished(() => redis.disconnect());
  const store = createStore(new Database(redis, 'patience'));
  await fillDealPools(store);
  return { ...store, redis };
}

test('a new connection to a Cluster takes many commands at once', async () => {
  const cluster = await startCluster();
  onTestFinished(cluster.stop);
  const redis = await connect(cluster.url);
  onTestFinished(() => redis.disconnect());
  const counts = await Promise.all(Array.from({ length: 30 }, (_, key) => redis.incr(`key:${key}`)));
  expect(counts).toEqual(Array(30).fill(1));
});

test('two shard processes share everything through a Cluster', { timeout: 120_000 }, async () => {
  const cluster = await startCluster({ persistent: true });
  const store = await stockedStore(cluster);
  const { discord, server, channel, ann, bob } = await startDiscord();
  // Successive servers are on successive shards, and Ann's is on shard 0.
  const channels = addServers(discord, POSTING_SERVERS);
  const abroad = channels[0]!;
  const programs = await Promise.all(
    [0, 1].map((shard) => start(discord, { REDIS_URL: cluster.url, ...shardSettings(shard, 2) })),
  );
  expect(discord.gateway.connectedShards.sort()).toEqual([0, 1]);

  // A casual game, begun in one process and won in the other, and a challenge to it.
  const line = winningLine('czarina', DAILY_DEAL);
  await ann.run('settings', { autoplay: false });
  await ann.move(await ann.run('czarina', { deal: DAILY_DEAL }), line.slice(0, 50));
  const won = await ann.move(await ann.in(abroad).run('czarina'), line.slice(50));
  expect(won.text).toContain('You won');
  const lost = await bob.press(won, 'Play this deal', 'Q♣ ↑', 'More', 'Give up', 'Yes, give up');
  expect(lost.text).toContain(`Ann won in ${line.length} moves`);
  expect((await bob.run('zerline')).text).toContain('Easy deal');

  // Dailies in both processes, standings and a change of calendar.
  for (const player of [ann, bob, ann.in(abroad)]) {
    await player.press(await player.run('daily', { game: 'czarina' }), /^Draw/, 'End', 'Yes, end it');
    expect((await player.followUp()).text).toContain('/52 home');
  }
  expect((await ann.run('daily-setup', { channel, timezone: 'Asia/Kathmandu' })).text).toContain('Kathmandu');
  for (const period of ['week', 'month', 'all'])
    expect((await ann.run('leaderboard', { period })).text).toMatch(/\d(st|nd) of 2/);
  expect((await ann.run('stats')).text).toMatch(/1 played · 1 won.*Dailies:\*\* \d played/s);

  // Or a result that has just come as a card would be gathered in the channel that is now set up.
  await outboxIsIdle({ redis: store.redis, clock: { now: Date.now() } });
  await makePostsDue(store, channels, Date.now());
  const posts = () => channels.map((each) => dailyPostsIn(discord, each).length);
  await until(() => !posts().includes(0));

  const policy = await ann.run('privacy');
  const exported = JSON.parse(
    (await ann.press(policy, 'Export my data')).files[0]!.bytes.toString(),
  ) as object;
  expect(exported).toMatchObject({ games: [{ deal: DAILY_DEAL }], servers: [{}, {}] });
  await ann.press(policy, 'Delete my data', 'Yes, delete it all');
  expect((await bob.run('leaderboard', { period: 'all' })).text).toContain('1st of 1');

  for (const program of programs) {
    expect(await program.health()).toEqual({ status: 200, redis: true, gateway: true });
    expect(
      await program.metric('patience_interaction_seconds_count{kind="control",result="ok"}'),
    ).toBeGreaterThan(50);
    expect(await program.kill('SIGTERM')).toBe(0);
    expect(program.printed.stdout).not.toMatch(/"level":"(warn|error)"/);
  }
  expect(posts()).toEqual(Array(POSTING_SERVERS).fill(1));
  // Only now, since a bot that is still in a server goes on preparing its next puzzle.
  await store.personalData.eraseServer(server.id);
  for (const node of cluster.nodes) {
    const keys = (await ask(node, 'KEYS', '*')) as string[];
    expect(keys).not.toEqual([]);
    expect(keys.filter((key) => key.includes(ann.user.id) || key.includes(server.id))).toEqual([]);
    expect(await ask(node, 'INFO', 'errorstats')).not.toContain('CROSSSLOT');
  }
});

test('play goes on after a Sentinel failover, with every replicated move', { timeout: 120_000 }, async () => {
  const sentinel = await startSentinel();
  const store = await stockedStore(sentinel);
  const { discord, ann } = await startDiscord();
  const program = await start(discord, { REDIS_URL: sentinel.url });
  const board = await drawnOnce(ann);

  const failingOver = sentinel.failover();
  await until(async () => (await ann.run('settings')).text.includes(STORE_DOWN));
  expect(ann.last.message.privateTo).toBe(ann.user);
  await failingOver;
  await storeIsBack(ann);
  await expectPlayGoesOn(ann, board, 1);
  expect(await program.health()).toEqual({ status: 200, redis: true, gateway: true });
  const [channel] = addServers(discord, 1);
  await until(() =>
    makePostsDue(store, [channel!], Date.now()).then(
      () => true,
      () => false,
    ),
  );
  await until(() => dailyPostsIn(discord, channel!).length === 1);
  expect(await ask(sentinel.replica, 'ROLE')).toContain('master');
});
