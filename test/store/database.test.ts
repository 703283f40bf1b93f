import { expect, onTestFinished, test } from 'vitest';
import { connect, REPLY_WITHIN_MS } from '../../src/store/connection.ts';
import { Database } from '../../src/store/database.ts';
import { StoreUnavailable } from '../../src/store/errors.ts';
import { startRedis } from '../support/redis.ts';

async function open() {
  const server = await startRedis();
  onTestFinished(() => server.stop());
  const redis = await connect(server.url);
  onTestFinished(() => redis.disconnect());
  return { server, database: new Database(redis, 'test') };
}

test('a reply that came while this process was busy is not taken for a timeout', async () => {
  const { database } = await open();
  // From here the event loop goes to its timers before it next reads a socket.
  await new Promise(setImmediate);
  const reply = database.run('incr', 'n');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, REPLY_WITHIN_MS + 100);
  expect(await reply).toBe(1);
});

test('every kind of call gives up on a hung Redis', async () => {
  const { server, database } = await open();
  server.pause();
  const calls = [
    database.run('get', 'n'),
    database.hash('h'),
    database.runAll(['get', 'n']),
    database.commit([], [['set', 'n', 1]]),
  ];
  await Promise.all(calls.map((call) => expect(call).rejects.toThrow(StoreUnavailable)));
  server.resume();
});
