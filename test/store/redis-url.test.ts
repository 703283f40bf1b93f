import { expect, test } from 'vitest';
import { readRedisUrl } from '../../src/store/redis-url.ts';

const PASSWORD = 'p#ss/w@rd?';

test.each([
  ['redis://db', { host: 'db', port: 6379, db: 0 }],
  ['redis://me:a%40b@[::1]:7000/3', { host: '::1', port: 7000, db: 3, username: 'me', password: 'a@b' }],
  [`redis://:${PASSWORD}@db`, { host: 'db', password: PASSWORD }],
  ['redis://:100%@db?family=6', { password: '100%', family: 6 }],
  ['REDIS://My_db:07000/', { host: 'My_db', port: 7000, db: 0 }],
  ['redis+sentinel://a/my #1?sentinelPassword=a#b c', { name: 'my #1', sentinelPassword: 'a#b c' }],
  ['unix://:pw@/my%20data/r.sock', { path: '/my data/r.sock', password: 'pw' }],
  ['/run/a@b/r.sock', { path: '/run/a@b/r.sock' }],
  [
    'rediss+sentinel://:pw@a,b:1/main/2?sentinelPassword=x+y',
    {
      sentinels: [
        { host: 'a', port: 26379 },
        { host: 'b', port: 1 },
      ],
      name: 'main',
      db: 2,
      password: 'pw',
      sentinelPassword: 'x+y',
    },
  ],
])('%s', (url, options) => {
  expect(readRedisUrl(url).options).toMatchObject(options);
});

test.each([
  ['localhost:6379', 'must start with redis://'],
  ['redis://secret@db', 'colon before the password'],
  ['redis://:secret', 'needs a host'],
  ['redis://:secret@db:70000', 'port from 1 to 65535'],
  ['redis://:secret@db/games', 'database number'],
  ['redis://:secret@a,b', 'several hosts'],
  ['redis://db?password=secret', 'takes only'],
  ['redis+sentinel://:secret@a', "master's name"],
  ['redis+cluster://:secret@a/1', 'only 0'],
])('%s is refused', (url, cause) => {
  expect(() => readRedisUrl(url)).toThrow(cause);
  expect(() => readRedisUrl(url)).not.toThrow('secret');
});
