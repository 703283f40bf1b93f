import { once } from 'node:events';
import { connect as dial, createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connect, type Connection } from '../../src/store/connection.ts';
import { ConnectionError } from '../../src/store/errors.ts';
import { ask, startCluster, startSentinel } from '../support/redis-topologies.ts';
import { freePort, startRedis } from '../support/redis.ts';

const PASSWORD = 'p#ss/w@rd?';

async function started<T extends { stop(): Promise<void> }>(starting: Promise<T>) {
  const server = await starting;
  onTestFinished(() => server.stop());
  return server;
}

async function open(...args: Parameters<typeof connect>) {
  const redis = await connect(...args);
  onTestFinished(() => redis.disconnect());
  return redis;
}

const eventually = <T>(attempt: () => Promise<T>) => vi.waitFor(attempt, { timeout: 30_000, interval: 50 });

/** Passes everything on, but hangs up in place of the reply to an INCR. */
async function replyLosingProxy(port: number) {
  const proxy = createServer((client) => {
    const server = dial(port, '127.0.0.1');
    let losing = false;
    client.on('data', (bytes) => {
      losing ||= bytes.includes('incr');
      server.write(bytes);
    });
    server.on('data', (bytes) => (losing ? client.destroy() : client.write(bytes)));
    client.on('close', () => server.destroy());
    for (const socket of [client, server]) socket.on('error', () => client.destroy());
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => void proxy.close());
  return (proxy.address() as AddressInfo).port;
}

async function expectLostReplyNotRepeated(redis: Connection, key: string) {
  await expect(redis.incr(key)).rejects.toThrow();
  expect(await eventually(() => redis.get(key))).toBe('1');
}

describe('one server', () => {
  test('is reached by port, with a password pasted as it is, and by socket', async () => {
    const server = await started(startRedis({ password: PASSWORD, config: ['unixsocket r.sock'] }));
    await (await open(`redis://:${PASSWORD}@127.0.0.1:${server.port}`)).set('k', 'v');
    const bySocket = await open(`unix://:${encodeURIComponent(PASSWORD)}@${join(server.dir, 'r.sock')}`);
    expect(await bySocket.get('k')).toBe('v');
  });

  test('a failed start names the cause and not the password', async () => {
    const { port, url } = await started(startRedis({ password: 'right-secret' }));
    for (const [wrongUrl, cause] of [
      [`redis://:wrong-secret@127.0.0.1:${port}`, 'refused the user name or password'],
      [`redis://127.0.0.1:${port}`, 'needs a password'],
      [`redis://:a-secret@127.0.0.1:${await freePort()}`, 'nothing is listening'],
      [`${url}/99`, 'DB index is out of range'],
      [url.replace('redis', 'redis+cluster'), 'not a Cluster'],
      [url.replace('redis', 'rediss'), 'rediss://'],
    ] as const) {
      const error = await connect(wrongUrl).catch((thrown: unknown) => thrown);
      expect(error).toBeInstanceOf(ConnectionError);
      expect(String(error)).toContain(cause);
      expect(inspect(error, { depth: 9 })).not.toContain('-secret');
    }
  });

  test('commands fail while it is dead, never run later, and work when it is back', async () => {
    const server = await started(startRedis({ persistent: true }));
    const errors: string[] = [];
    const redis = await open(server.url, { onError: ({ message }) => errors.push(message) });
    await redis.incr('n');
    await server.kill();
    for (let attempt = 0; attempt < 3; attempt++) await new Promise((next) => redis.once('close', next));
    await expect(redis.incr('n')).rejects.toThrow();
    await server.restart();
    expect(await eventually(() => redis.get('n'))).toBe('1');
    expect(errors.filter((message) => message.includes('nothing is listening'))).toHaveLength(1);
  });

  test('a hung server times out, is dropped, and is used again when it wakes', async () => {
    const server = await started(startRedis());
    const redis = await open(server.url);
    server.pause();
    await expect(redis.incr('n')).rejects.toThrow('timed out');
    await new Promise((dropped) => redis.once('close', dropped));
    server.resume();
    expect(Number(await eventually(() => redis.get('n')))).toBeLessThanOrEqual(1);
  });

  test('a write whose reply is lost is not sent again', async () => {
    const server = await started(startRedis());
    await expectLostReplyNotRepeated(
      await open(`redis://127.0.0.1:${await replyLosingProxy(server.port)}`),
      'n',
    );
  });
});

test('a Cluster spreads keys, repeats nothing, and outlives a master hanging or dying', async () => {
  const cluster = await started(startCluster({ persistent: true, password: PASSWORD }));
  const [first] = cluster.nodes;
  const redis = await open(cluster.url);
  // These keys hash to the first, second and third master.
  for (const key of ['b', 'c', 'a']) await redis.set(key, key);
  expect(await Promise.all(cluster.nodes.map((node) => ask(node, 'DBSIZE')))).toEqual([1, 1, 1]);

  first.pause();
  await expect(redis.get('b')).rejects.toThrow();
  expect(await redis.get('c')).toBe('c');
  await first.kill();
  await expect(redis.set('b', 'late')).rejects.toThrow();
  await first.restart();
  expect(await eventually(() => redis.get('b'))).toBe('b');

  const proxyPort = await replyLosingProxy(first.port);
  await ask(first, 'CONFIG', 'SET', 'cluster-announce-port', proxyPort);
  for (const node of cluster.nodes) {
    await eventually(async () => expect(String(await ask(node, 'CLUSTER', 'SLOTS'))).toContain(proxyPort));
  }
  await expectLostReplyNotRepeated(await open(cluster.url), '{b}n');
});

test('a Cluster that restarts whole is waited for, by old connections and new', async () => {
  const cluster = await started(startCluster({ persistent: true }));
  const old = await open(cluster.url);
  await old.set('k', 'v');
  await Promise.all(cluster.nodes.map((node) => node.restart()));
  const fresh = await open(cluster.url);
  for (const redis of [old, fresh]) expect(await eventually(() => redis.get('k'))).toBe('v');
});

test('Sentinel: writes move to the replica when the master hangs', async () => {
  const group = await started(startSentinel({ password: PASSWORD }));
  await expect(connect(`${group.url}-typo`)).rejects.toThrow('no Sentinel knows a master of that name');
  const redis = await open(group.url);
  await redis.set('before', 'kept');
  await group.failover('pause');
  await eventually(() => redis.set('after', 'written'));
  expect(await ask(group.replica, 'MGET', 'before', 'after')).toEqual(['kept', 'written']);
});
