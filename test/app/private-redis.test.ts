import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs, {
  appendFileSync,
  existsSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startPrivateRedis } from '../../src/app/private-redis.ts';
import { findRedisServer } from '../../src/app/redis-program.ts';
import { SetupError } from '../../src/app/setup-error.ts';
import { connect, type Connection } from '../../src/store/connection.ts';
import { scratchFolder } from '../support/folders.ts';

async function open(url: string) {
  const redis = await connect(url);
  onTestFinished(() => redis.disconnect());
  return redis;
}

async function start(...args: Parameters<typeof startPrivateRedis>) {
  const server = await startPrivateRedis(...args);
  onTestFinished(() => server.stop());
  return { server, redis: await open(server.url) };
}

async function startBot(dir: string) {
  const args = ['--import', 'tsx', 'test/support/hold-private-redis.ts', dir];
  const bot = spawn(process.execPath, args, { detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void bot.kill('SIGKILL'));
  return { bot, redis: await open(String(await once(bot.stdout, 'data')).trim()) };
}

const pidOf = async (redis: Connection) => Number(/process_id:(\d+)/.exec(await redis.info('server'))![1]);
const journal = (dir: string) => join(dir, 'redis/appendonlydir/appendonly.aof.1.incr.aof');

test.each(['data', `my 100% “data”/${'deep/'.repeat(30)}`])('keeps its data in %s', async (name) => {
  const dir = join(scratchFolder(), name);
  const { server, redis } = await start(dir);
  await redis.set('k', 'v');
  expect(await redis.config('GET', 'port')).toEqual(['port', '0']);
  expect(await redis.config('GET', 'appendfsync')).toEqual(['appendfsync', 'always']);
  expect(statSync(join(dir, 'redis')).mode & 0o777).toBe(0o700);
  await server.stop();
  expect(existsSync(join(dir, 'redis/redis.sock'))).toBe(false);
  expect(await (await start(dir)).redis.get('k')).toBe('v');
});

test('a killed server is started again with every acknowledged write', async () => {
  const onError = vi.fn();
  const { redis } = await start(scratchFolder(), { onError });
  for (const total of ['20', '40']) {
    const pid = await pidOf(redis);
    for (let write = 0; write < 20; write++) await redis.incr('n');
    process.kill(pid, 'SIGKILL');
    expect(await vi.waitFor(() => redis.get('n'), 20_000)).toBe(total);
  }
  expect(onError).toHaveBeenCalledTimes(2);
});

test('it outlives Ctrl-C and kill -9 of the bot, and one of the racing next starts replaces it', async () => {
  const dir = scratchFolder();
  const { bot, redis } = await startBot(dir);
  const survivor = await pidOf(redis);
  await expect(startPrivateRedis(dir)).rejects.toThrow('Another Patience is running');

  process.kill(-bot.pid!, 'SIGINT');
  await once(bot.stdout, 'data');
  bot.kill('SIGKILL');
  await once(bot, 'exit');
  await redis.set('k', 'v');

  const starts = await Promise.allSettled([start(dir), start(dir), start(dir)]);
  const winners = starts.filter((outcome) => outcome.status === 'fulfilled');
  expect(winners).toHaveLength(1);
  expect(await winners[0]!.value.redis.get('k')).toBe('v');
  expect(await pidOf(winners[0]!.value.redis)).not.toBe(survivor);
});

test('no second server starts while a hung survivor has the files', async () => {
  const dir = scratchFolder();
  const { bot, redis } = await startBot(dir);
  const survivor = await pidOf(redis);
  await redis.set('k', 'v');
  process.kill(survivor, 'SIGSTOP');
  bot.kill('SIGKILL');
  await once(bot, 'exit');

  const next = start(dir);
  // Once the lock has been taken and renewed, the new bot has had time to start a server.
  const lockedAt = () => statSync(join(dir, 'redis/bot.lock')).mtimeMs;
  for (let change = 0; change < 2; change++) {
    const before = await vi.waitFor(lockedAt);
    await vi.waitFor(() => expect(lockedAt()).not.toBe(before), 20_000);
  }
  const log = readFileSync(join(dir, 'redis/redis.log'), 'utf8');
  process.kill(survivor, 'SIGCONT');
  expect(await (await next).redis.get('k')).toBe('v');
  expect(log).toContain(`pid=${survivor},`);
});

test('a bot whose lock was taken from it lets go of the folder, and says why', async () => {
  const dir = scratchFolder();
  const { server } = await start(dir);
  utimesSync(join(dir, 'redis/bot.lock'), 1, 1);
  expect(await server.fatal).toContain('Another Patience has taken over');
  expect(existsSync(join(dir, 'redis/redis.sock'))).toBe(false);
});

test('a full disk is named, restarts come ever more slowly, and saving goes on once there is room', async () => {
  // While the file `full` is there, Redis can make no file longer than one block.
  const script = `#!/bin/sh\n[ -e ../full ] && ulimit -f 1\ntrap '' XFSZ\nexec '${findRedisServer()}' "$@"`;
  const dir = scratchFolder({ full: '' });
  writeFileSync(join(dir, 'redis-server'), script, { mode: 0o755 });
  vi.stubEnv('PATH', dir);
  const disk = fs.statfsSync(dir);
  vi.spyOn(fs, 'statfsSync').mockReturnValue(Object.assign(disk, { bavail: 0 }));
  const errors: string[] = [];
  const { redis } = await start(dir, { onError: ({ message }) => errors.push(message) });
  await redis.set('k', 'kept');
  const write = () => redis.set('large', 'x'.repeat(5000));

  await vi.waitFor(async () => {
    await write().catch(() => undefined);
    expect(errors.length).toBeGreaterThanOrEqual(3);
  }, 20_000);
  expect(errors.slice(0, 3).map((message) => /in (\S+) s\. The disk .* is full/.exec(message)?.[1])).toEqual([
    '0.25',
    '0.5',
    '1',
  ]);
  rmSync(join(dir, 'full'));
  await vi.waitFor(write, 20_000);
  expect(await redis.get('k')).toBe('kept');
});

test('a write cut short by a power cut is dropped; worse damage is reported and left alone', async () => {
  const dir = scratchFolder();
  const first = await start(dir);
  await first.redis.set('k', 'v');
  await first.server.stop();
  appendFileSync(journal(dir), '*3\r\n$3\r\nSET\r\n$1\r\nk');
  const second = await start(dir);
  expect(await second.redis.get('k')).toBe('v');
  await second.server.stop();

  writeFileSync(journal(dir), 'damaged\n');
  await expect(startPrivateRedis(dir)).rejects.toThrow(/did not start[^]*check-aof/);
  expect(readFileSync(journal(dir), 'utf8')).toBe('damaged\n');
});

test('an unusable folder and a missing server each say what to do', async () => {
  const dir = scratchFolder({ file: '' });
  await expect(startPrivateRedis(join(dir, 'file'))).rejects.toThrow('Set DATA_DIR');
  writeFileSync(join(dir, 'brew'), '', { mode: 0o755 });
  vi.stubEnv('PATH', dir);
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(startPrivateRedis(dir)).rejects.toThrow(SetupError);
  await expect(startPrivateRedis(dir)).rejects.toThrow('brew install redis');
});
