import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { examineRedis } from '../../src/cli/doctor/redis.ts';
import { scratchFolder } from '../support/folders.ts';
import { ask, startCluster } from '../support/redis-topologies.ts';
import { freePort, startRedis } from '../support/redis.ts';

async function complaints(redisUrl?: string, dataDir = '') {
  const findings = (await examineRedis({ redisUrl, dataDir })).filter(({ verdict }) => verdict !== 'ok');
  return findings.map(({ verdict, text, fix = '' }) => `${verdict}: ${text} ${fix}`);
}

const matching = (...patterns: RegExp[]) =>
  patterns.map((pattern): unknown => expect.stringMatching(pattern));

test.each([
  [[], []],
  [['rename-command CONFIG ""'], []],
  [['appendfsync everysec'], [/^warn.*last seconds.*appendfsync always/]],
  [['appendonly no'], [/^fail.*loses every game.*appendonly yes/]],
  [['appendonly no', 'save 60 1'], [/^warn.*last snapshot/]],
  [['maxmemory-policy volatile-lru'], [/^warn.*noeviction/]],
  [['maxmemory-policy allkeys-lru', 'maxmemory 1gb', 'rename-command CONFIG ""'], [/^fail.*noeviction/]],
  [['maxmemory 1000'], [/^warn.*nearly full/]],
  [['user default on nopass ~* +@all -@scripting'], [/^fail.*\+@scripting/]],
])('a Redis with %j', async (config, expected) => {
  const server = await startRedis({ persistent: true, config });
  onTestFinished(server.stop);
  expect(await complaints(server.url)).toEqual(matching(...expected));
});

test('a Redis that is not there', async () => {
  expect(await complaints(`redis://127.0.0.1:${await freePort()}`)).toEqual(
    matching(/^fail.*nothing is listening/),
  );
});

test('every master of a Cluster is examined', async () => {
  const cluster = await startCluster({ persistent: true });
  onTestFinished(cluster.stop);
  const [first, , last] = cluster.nodes;
  await ask(last, 'CONFIG', 'SET', 'appendonly', 'no');
  expect(await complaints(cluster.url)).toEqual(
    matching(new RegExp(`^fail: 127.0.0.1:${last.port}: Nothing`)),
  );
  expect(await complaints(first.url)).toEqual(matching(/^fail.*redis\+cluster/));
});

test('the private Redis is tried without touching its folder', async () => {
  const dir = scratchFolder({ file: '' });
  expect(await complaints(undefined, join(dir, 'data'))).toEqual([]);
  expect(readdirSync(dir)).toEqual(['file']);
  expect(await complaints(undefined, join(dir, 'file'))).toEqual(matching(/^fail.*DATA_DIR/));
});
