import { once } from 'node:events';
import { type AddressInfo, connect as dial } from 'node:net';
import { createServer, type PeerCertificate } from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../src/store/connection.ts';
import { tlsFor } from '../../src/store/redis-tls.ts';
import { readRedisUrl } from '../../src/store/redis-url.ts';
import { selfSigned } from '../support/certificate.ts';
import { ask } from '../support/redis-topologies.ts';
import { freePort, type RedisOptions, startRedis } from '../support/redis.ts';

/** A Redis as a host offers it: behind a door with a self-signed certificate, which routes by name. */
async function hostedRedis(options?: RedisOptions, name = 'localhost') {
  const server = await startRedis(options);
  onTestFinished(server.stop);
  const door = createServer(selfSigned(), (client) => {
    if (client.servername !== name) return void client.destroy();
    const redis = dial(server.port, '127.0.0.1');
    client.pipe(redis).pipe(client);
    for (const socket of [client, redis]) socket.on('error', () => client.destroy());
  }).listen(0, '127.0.0.1');
  await once(door, 'listening');
  onTestFinished(() => void door.close());
  return { server, port: (door.address() as AddressInfo).port };
}

async function expectUsableOnlyIfInsecure(url: string) {
  await expect(connect(url)).rejects.toThrow(/certificate is not trusted.*REDIS_TLS_INSECURE=1/);
  const redis = await connect(url, { insecureTls: true });
  onTestFinished(() => redis.disconnect());
  expect(await redis.incr('n')).toBe(1);
}

test('one server is greeted by name', async () => {
  await expectUsableOnlyIfInsecure(`rediss://localhost:${(await hostedRedis()).port}`);
});

test.each(['hostname', 'ip'])('so is a Cluster node that announces its %s', async (endpoint) => {
  const config = ['cluster-enabled yes', `cluster-port ${await freePort()}`, 'cluster-announce-ip 127.0.0.1'];
  const { server, port } = await hostedRedis({ config });
  await ask(server, 'CONFIG', 'SET', 'cluster-announce-port', port, 'cluster-announce-hostname', 'localhost');
  await ask(server, 'CONFIG', 'SET', 'cluster-preferred-endpoint-type', endpoint);
  await ask(server, 'CLUSTER', 'ADDSLOTSRANGE', 0, 16_383);
  await vi.waitFor(async () => expect(await ask(server, 'CLUSTER', 'INFO')).toContain('state:ok'), 20_000);
  await expectUsableOnlyIfInsecure(`rediss+cluster://localhost:${port}`);
});

test('so are a Sentinel and its master', async () => {
  const master = await hostedRedis();
  const config = [`sentinel monitor main 127.0.0.1 ${master.port} 1`];
  const { port } = await hostedRedis({ sentinel: true, config });
  await expectUsableOnlyIfInsecure(`rediss+sentinel://localhost:${port}/main`);
});

test('each Sentinel is greeted by its own name, so the second serves when the first is down', async () => {
  // Two spellings are the only two names that lead to loopback on every machine.
  const master = await hostedRedis({}, 'LOCALHOST');
  const config = [`sentinel monitor main 127.0.0.1 ${master.port} 1`];
  const { port } = await hostedRedis({ sentinel: true, config });
  const url = `rediss+sentinel://LOCALHOST:${await freePort()},localhost:${port}/main`;
  const redis = await connect(url, { insecureTls: true });
  onTestFinished(() => redis.disconnect());
  expect(await redis.incr('n')).toBe(1);
});

test.each([
  ['b.test', 'b.test', 'DNS:b.test', true],
  ['b.test', 'b.test', 'DNS:a.test', false],
  ['10.0.0.1', 'a.test', 'DNS:a.test', true],
  ['10.0.0.1', 'a.test', 'IP Address:10.0.0.1', true],
  ['10.0.0.1', 'a.test', 'DNS:impostor.test', false],
])('a node at %s is greeted as %s; whether %s proves it: %s', (host, name, subjectaltname, proves) => {
  const options = tlsFor(host, readRedisUrl('rediss+cluster://a.test'), false);
  expect(options.servername).toBe(name);
  expect(!options.checkServerIdentity!(name, { subjectaltname } as PeerCertificate)).toBe(proves);
});
