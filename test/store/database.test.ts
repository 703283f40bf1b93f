import { expect, onTestFinished, test } from 'vitest';
import { connect, REPLY_WITHIN_MS } from '../../src/store/connection.ts';
import { type Command, Database } from '../../src/store/database.ts';
import { StoreUnavailable } from '../../src/store/errors.ts';
import { startRedis } from '../support/redis.ts';

async function open() {
  const server = await startRedis();
  onTestFinished(() => server.stop());
  const redis = await connect(server.url);
  onTestFinished(() => redis.disconnect());
  return { server, redis, database: new Database(redis, 'test') };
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

test('a script that Redis has forgotten is sent again, and runs once', async () => {
  const { redis, database } = await open();
  for (const total of ['1', '2', '3']) {
    expect(await database.commit([], [['incr', 'n']])).toBe(true);
    expect(await database.run('get', 'n')).toBe(total);
    await redis.script('FLUSH');
  }
});

const ON_BAD_KEY: Command[] = [
  ['hset', 'bad', 'field', 'secret'],
  ['zincrby', 'bad', 1, 'secret'],
  ['sadd', 'bad', 'secret'],
  ['rpush', 'bad', 'secret'],
  ['incr', 'bad'],
];

test.for(ON_BAD_KEY)(
  '%s on a key of another type names the key, and a commit with it writes nothing',
  async (command) => {
    const { redis, database } = await open();
    await redis.xadd('test:bad', '*', 'field', 'secret');
    const calls = [
      () => database.commit([], [['set', 'before', 1], command, ['set', 'after', 1]]),
      () => database.commit([{ read: ['get', 'bad'], expected: null }], [['set', 'after', 1]]),
      () => database.run(...command),
      () => database.runAll(['get', 'before'], command),
      () => database.hash('bad'),
    ];
    for (const call of calls) {
      await expect(call()).rejects.toMatchObject({
        name: 'UnreadableRecord',
        message: 'The key test:bad holds the wrong type of value.',
        key: 'bad',
      });
    }
    expect(await redis.keys('*')).toEqual(['test:bad']);
  },
);

test('a commit may expire a key of any type, or delete it and write it anew', async () => {
  const { redis, database } = await open();
  await redis.set('test:bad', 'text');
  const writes: Command[] = [
    ['expire', 'bad', 60],
    ['del', 'bad'],
    ['hset', 'bad', 'field', 'value'],
  ];
  expect(await database.commit([], writes)).toBe(true);
  expect(await database.hash('bad')).toEqual({ field: 'value' });
});
