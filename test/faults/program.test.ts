import { expect, test } from 'vitest';
import { movesShown, until } from '../support/player.ts';
import { addServers, dailyPostsIn, fillDealPools, makePostsDue } from '../support/stock.ts';
import { startRedisProxy } from '../support/redis-proxy.ts';
import { startDiscord, startStore } from '../support/world.ts';
import { drawnOnce, expectPlayGoesOn, launch, start, storeIsBack } from './scene.ts';

async function startScene() {
  const [stored, scene] = await Promise.all([startStore({ persistent: true }), startDiscord()]);
  await fillDealPools(stored.store);
  return { ...stored, ...scene, settings: { REDIS_URL: stored.redisServer.url } };
}

test('SIGTERM finishes the presses in flight and exits with 0', async ({ onTestFinished }) => {
  const { discord, ann, bob, redisServer } = await startScene();
  const proxy = await startRedisProxy(redisServer.port);
  onTestFinished(() => proxy.stop());
  const program = await start(discord, { REDIS_URL: proxy.url });
  const board = await drawnOnce(ann);
  proxy.faults.delayMs = 450;
  const pressing = Promise.all([ann.press(board, 'Draw'), bob.run('czarina', { deal: 2 })]);
  // Events come in order, so this answer shows that the bot has the other two.
  await discord.command(ann.user, ann.channel, 'rules');
  expect(await program.kill('SIGTERM')).toBe(0);
  const [drawn, dealt] = await pressing;
  expect(movesShown(drawn)).toBe(2);
  expect(dealt.text).toContain('**Czarina** #2');
  expect(discord.gateway.connectedShards).toEqual([]);
});

test('SIGTERM exits with 0 though Discord never answers a daily post', async () => {
  const { discord, store, settings } = await startScene();
  const channels = addServers(discord, 1);
  await makePostsDue(store, channels, Date.now());
  const fault = discord.inject({ route: 'post', answer: 'held' });
  const program = await start(discord, settings);
  await fault.struck;
  expect(await program.kill('SIGTERM')).toBe(0);
  expect(dailyPostsIn(discord, channels[0]!)).toHaveLength(1);
});

test('a bad token exits non-zero with the cause, and uses up no login', async () => {
  const { discord, settings } = await startScene();
  const program = launch(discord, { ...settings, DISCORD_TOKEN: `${discord.token}x` });
  expect(await program.exited).toBe(1);
  expect(program.printed.stderr).toMatch(/^Discord does not accept DISCORD_TOKEN\. .*\n$/);
  expect(discord.rejections.splice(0).map(({ status }) => status)).toEqual([401]);
  expect(discord.gateway.identifies).toBe(0);
});

test('SIGTERM exits with 0 while the start waits for Discord', async () => {
  const { discord, settings } = await startScene();
  discord.inject({ status: 503, times: Infinity });
  const program = launch(discord, settings);
  await until(() => program.printed.stdout.includes('Trying again in 2 s'), 50_000);
  expect(await program.health()).toEqual({ status: 503, redis: true, gateway: false });
  expect(await program.kill('SIGTERM')).toBe(0);
});

test('with no token, the playground says where it looked for .env', async () => {
  const { discord } = await startScene();
  const program = launch(discord, { DISCORD_TOKEN: '' });
  await until(() => program.printed.stdout.includes('Play at'), 50_000);
  expect(program.printed.stdout).toMatch(/no file \/.*patience-\w+\/\.env, so this is the playground/);
  expect(await program.kill('SIGTERM')).toBe(0);
});

test('a fatal close during login exits non-zero with the cause, after one try', async () => {
  const { discord, settings } = await startScene();
  addServers(discord, 2500);
  const program = launch(discord, { ...settings, SHARD_COUNT: '1' });
  expect(await program.exited).toBe(1);
  expect(program.printed.stderr).toMatch(/^Discord closed shard 0 with code 4011: .*Raise SHARD_COUNT.*\n$/);
  expect(discord.gateway.identifies).toBe(1);
});

test('health, metrics and logs tell the truth through outages, up to a fatal close', async () => {
  const { discord, ann, redisServer, redis, settings } = await startScene();
  const program = await start(discord, settings);
  const healthy = { status: 200, redis: true, gateway: true };
  const healthIs = (expected: object) =>
    expect.poll(() => program.health(), { timeout: 20_000 }).toEqual(expected);
  const presses = (result: string) =>
    program.metric(`patience_interaction_seconds_count{kind="control",result="${result}"}`);
  await healthIs(healthy);
  const board = await drawnOnce(ann);

  const outages: [begin: () => unknown, end: () => unknown][] = [
    [redisServer.kill, redisServer.restart],
    [redisServer.pause, redisServer.resume],
    [() => redis.config('SET', 'maxmemory', 1), () => redis.config('SET', 'maxmemory', 0)],
  ];
  for (const [begin, end] of outages) {
    await until(() => redis.status === 'ready');
    await begin();
    expect(await program.health()).toEqual({ status: 503, redis: false, gateway: true });
    await ann.press(board, 'Draw');
    await end();
    await healthIs(healthy);
  }

  discord.gateway.drop();
  await healthIs({ status: 503, redis: true, gateway: false });
  await healthIs(healthy);
  await storeIsBack(ann);
  await expectPlayGoesOn(ann, board, 1);

  // These errors hold the request, with its picture and the interaction's token.
  const refusing = discord.inject({ route: 'callback', code: 50035 });
  void ann.run('zerline').catch(() => undefined);
  await refusing.struck;
  await until(() => program.printed.stdout.includes('Discord did not take an answer'));
  expect([await presses('ok'), await presses('store-down')]).toEqual([2, 3]);
  expect(await program.metric('patience_servers')).toBe(1);
  expect(await program.metric('process_resident_memory_bytes')).toBeGreaterThan(0);

  discord.gateway.closeWith(4004);
  expect(await program.exited).toBe(1);
  const { stdout, stderr } = program.printed;
  expect(stderr).toMatch(/^Discord closed shard 0 with code 4004: the token is not valid.*\n$/);
  const tokens = discord.requests.flatMap(
    ({ path }) => /^\/interactions\/\d+\/([^/]+)/.exec(path)?.[1] ?? [],
  );
  expect(tokens.length).toBeGreaterThan(5);
  for (const secret of [discord.token, ...tokens, 'PNG', 'iVBOR', 'Buffer'])
    expect(stdout).not.toContain(secret);
  for (const line of stdout.trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('level');
});
