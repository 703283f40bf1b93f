import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from '../../src/app/log.ts';
import { startPrivateRedis } from '../../src/app/private-redis.ts';
import { examineMasters } from '../../src/app/redis-checkup.ts';
import { loadSettings } from '../../src/app/settings.ts';
import { openStorage } from '../../src/app/storage.ts';
import { connect, REPLY_WITHIN_MS } from '../../src/store/connection.ts';
import { scratchFolder } from '../support/folders.ts';
import { ask, startCluster } from '../support/redis-topologies.ts';
import { freePort, startRedis } from '../support/redis.ts';
import { HOUR } from '../support/world.ts';

/** Too short for Redis to compress, so that it shows in any file that holds it. */
const SECRET = 'a-secret';

async function open(env: Record<string, string>) {
  const warnings: string[] = [];
  const steps: (() => unknown)[] = [];
  const stop = async () => {
    for (let step = steps.pop(); step; step = steps.pop()) await step();
  };
  onTestFinished(stop);
  const settings = loadSettings({ DISCORD_TOKEN: 'a.b.c', ...env }, scratchFolder());
  const log = createLog('warn', { write: (line) => void warnings.push(line) });
  return { ...(await openStorage(settings, log, (step) => steps.push(step))), warnings, stop };
}

async function redisWith(...config: string[]) {
  const server = await startRedis({ persistent: true, config });
  onTestFinished(server.stop);
  return server;
}

function filesWithSecret(dir: string) {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile() && readFileSync(join(file.parentPath, file.name)).includes(SECRET))
    .map(({ name }) => name);
}

test.each([
  [[], {}, []],
  [['maxmemory-policy allkeys-lru'], {}, [/noeviction.*if a memory limit is ever set/]],
  [['user default on nopass ~* +@all -info'], {}, [/INFO is forbidden/]],
  [['appendonly no'], {}, [/Nothing is saved/]],
  [[], { REDIS_TLS_INSECURE: '1' }, [/REDIS_TLS_INSECURE is set/]],
])('a Redis with %j and %j is used, with its warnings', async (config, env, expected) => {
  const { warnings } = await open({ REDIS_URL: (await redisWith(...config)).url, ...env });
  expect(warnings).toEqual(expected.map((pattern): unknown => expect.stringMatching(pattern)));
});

test.each(['allkeys-lru', 'volatile-ttl'])('a Redis that may evict by %s is refused', async (policy) => {
  const { url } = await redisWith(`maxmemory-policy ${policy}`, 'maxmemory 1gb');
  await expect(open({ REDIS_URL: url })).rejects.toThrow(/deletes games.*maxmemory-policy noeviction/);
});

test('a Redis that says it is version 6 is refused', async () => {
  const { url } = await redisWith();
  const redis = await connect(url);
  onTestFinished(() => redis.disconnect());
  vi.spyOn(redis, 'info').mockResolvedValue('redis_version:6.2.6');
  const [version] = await examineMasters(redis);
  expect(version).toMatchObject({ text: 'Redis 6.2.6 is too old.', stopsBot: true });
});

test('a Redis 6 on the PATH is refused before it is given the folder, and passed over for a newer one', async () => {
  const [old, dir] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(old, 'redis-server'), '#!/bin/sh\necho Redis server v=6.0.16 sha=0', { mode: 0o755 });
  const { PATH } = process.env;
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('PATH', old);
  await expect(open({ DATA_DIR: dir })).rejects.toThrow(/is Redis 6.0.16.*needs 7 or later. Install/);
  expect(readdirSync(dir)).toEqual([]);
  vi.stubEnv('PATH', `${old}:${PATH}`);
  expect(await (await open({ DATA_DIR: dir })).db.run('incr', 'n')).toBe(1);
});

test('one node of a Cluster, and a replica, are refused with the cause', async () => {
  const cluster = await startCluster();
  onTestFinished(cluster.stop);
  await expect(open({ REDIS_URL: cluster.nodes[0].url })).rejects.toThrow(/one node.*redis\+cluster:/);
  const replica = await redisWith(`replicaof 127.0.0.1 ${(await redisWith()).port}`);
  await expect(open({ REDIS_URL: replica.url })).rejects.toThrow('This is a replica');
});

test('the only master of a Cluster still serves as one server', async () => {
  const node = await redisWith('cluster-enabled yes', `cluster-port ${await freePort()}`);
  await ask(node, 'CLUSTER', 'ADDSLOTSRANGE', 0, 16_383);
  const { db, warnings } = await open({ REDIS_URL: node.url });
  expect(warnings).toEqual([expect.stringContaining('only master of a Cluster')]);
  expect(await vi.waitFor(() => db.run('incr', 'n'), 20_000)).toBe(1);
});

test('in Docker, a REDIS_URL left pointing at localhost is explained', async () => {
  const env = { PATIENCE_IN_DOCKER: '1', REDIS_URL: `redis://127.0.0.1:${await freePort()}` };
  await expect(open(env)).rejects.toThrow('take REDIS_URL out of .env');
});

test('deleted data is gone from the private Redis’s files once the bot has stopped', async () => {
  const dir = scratchFolder();
  const { db, stop } = await open({ DATA_DIR: dir });
  await db.commit([], [['set', 'kept', 'yes']]);
  await vi.waitFor(
    () => expect(existsSync(join(dir, 'redis/appendonlydir/appendonly.aof.2.base.rdb'))).toBe(true),
    20_000,
  );
  await db.run('set', 'deleted', SECRET);
  await db.run('del', 'deleted');
  expect(filesWithSecret(dir)).toHaveLength(1);
  await stop();
  expect(filesWithSecret(dir)).toEqual([]);
  expect(await (await open({ DATA_DIR: dir })).db.run('get', 'kept')).toBe('yes');
});

test('a start that then keeps the process busy is not taken for trouble with the private Redis', async () => {
  const { db, warnings } = await open({ DATA_DIR: scratchFolder() });
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 * REPLY_WITHIN_MS + 100);
  await new Promise(setImmediate);
  expect(await db.run('incr', 'n')).toBe(1);
  expect(warnings).toEqual([]);
});

test('what a killed bot had not erased goes at the next start, and a snapshot after half a day', async () => {
  const dir = scratchFolder();
  const killed = await startPrivateRedis(dir);
  onTestFinished(() => killed.stop());
  const socket = { url: join(killed.folder, 'redis.sock') };
  await ask(socket, 'SET', 'deleted', SECRET);
  await ask(socket, 'SAVE');
  await ask(socket, 'DEL', 'deleted');
  await killed.stop();
  expect(filesWithSecret(dir)).toHaveLength(2);

  const { stop } = await open({ DATA_DIR: dir });
  await vi.waitFor(() => expect(filesWithSecret(dir)).toEqual(['dump.rdb']), 20_000);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 13 * HOUR);
  await stop();
  expect(filesWithSecret(dir)).toEqual([]);
});
