import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadSettings } from '../../src/app/settings.ts';
import { SetupError } from '../../src/app/setup-error.ts';
import { scratchFolder } from '../support/folders.ts';

const fromFile = (content: string | Buffer, env = {}) =>
  loadSettings(env, scratchFolder({ '.env': content }));
const fromEnv = (env: Record<string, string>) => loadSettings(env, scratchFolder());
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test('with nothing set, or with .env.example as it comes, the defaults hold', () => {
  for (const dir of [scratchFolder(), scratchFolder({ '.env': readFileSync('.env.example') })]) {
    expect(loadSettings({}, dir)).toEqual({
      dataDir: join(dir, 'data'),
      pressesPerMinute: 300,
      host: '127.0.0.1',
      sharding: { shards: 'auto' },
      logLevel: 'info',
    });
  }
});

test('every example in .env.example is valid', () => {
  const uncommented = readFileSync('.env.example', 'utf8').replace(/^# (?=[A-Z_]+=)/gm, '');
  expect(fromFile(uncommented)).toMatchObject({ port: 8080, sharding: { shardCount: 8 } });
});

describe('.env as people save it', () => {
  const plain = 'DISCORD_TOKEN="a.b.c"\r\nPORT=80\r\n';
  test.each<[string, string | Buffer]>([
    ['BOM and CRLF', `\uFEFF${plain}`],
    ['CR alone', 'DISCORD_TOKEN=a.b.c\rPORT=80'],
    ['UTF-16 LE', utf16(`\uFEFF${plain}`)],
    ['UTF-16 BE', utf16(`\uFEFF${plain}`).swap16()],
    ['Latin-1 in a comment', Buffer.from(`# Clé\n${plain}`, 'latin1')],
    ['Bot before the token', 'DISCORD_TOKEN="Bot a.b.c"\nPORT=80'],
    ['shell and YAML habits', 'export DISCORD_TOKEN = a.b.c # mine\nPORT: 80'],
    ['other programs’ values', `KEY="one\ntwo"\nDSN="host=db port=5432"\nREDIS_URL=""\n${plain}`],
  ])('%s', (_, content) => {
    expect(fromFile(content)).toMatchObject({ token: 'a.b.c', port: 80 });
  });

  test.each(['utf8', 'utf16le'] as const)('an accent in a path, in %s', (encoding) => {
    expect(fromFile(Buffer.from('\uFEFFDATA_DIR=/home/josé', encoding)).dataDir).toBe('/home/josé');
  });

  test('in single quotes, a # in a password and a \\n in a path stay', () => {
    const settings = fromFile("REDIS_URL='redis://:a#b@db' # note\nDATA_DIR='/x\\new'");
    expect(settings).toMatchObject({ redisUrl: 'redis://:a#b@db', dataDir: '/x\\new' });
    expect(fromFile('REDIS_URL=redis://db  # note').redisUrl).toBe('redis://db');
  });

  test.each([
    ['REDIS_URL', 'redis://:secret#b@db'],
    ['REDIS_URL', 'redis://secret:123#b@db'],
    ['REDIS_URL', 'redis://default:#secret@db'],
    ['REDIS_URL', 'redis+sentinel://db/main?sentinelPassword=secret#b'],
    ['DATA_DIR', '/srv/games#2'],
  ])('%s=%s is cut at its #, and the message says to quote it', (name, value) => {
    const load = () => fromFile(`${name}=${value}`);
    expect(load).toThrow(new RegExp(`- ${name} .*# starts a comment, so quote`));
    expect(load).not.toThrow('secret');
  });

  test.each<[string | Buffer, string]>([
    ['DISCORD_TOKEN=“secret”', 'DISCORD_TOKEN starts or ends with a quote mark'],
    ['DATA_DIR="/secret', 'DATA_DIR starts or ends with a quote mark'],
    ['DISCORD_TOKEN=secret\u200B', 'invisible character'],
    ['DATA_DIR="C:\\new"', 'DATA_DIR has a line break'],
    [Buffer.from('DATA_DIR=/home/josé', 'latin1'), 'Save .env as UTF-8'],
    [utf16('DISCORD_TOKEN=secret'), 'plain text in UTF-8'],
    [Buffer.concat([Buffer.from('PORT=80\n'), utf16('REDIS_URL=redis://secret')]), 'REDIS_URL is in .env'],
    ['{\\rtf1 DISCORD_TOKEN=secret}', 'plain text'],
    ['$env:DISCORD_TOKEN="secret"', 'as DISCORD_TOKEN=value'],
    ['set port=80', 'as PORT=value'],
    ['DISCORD_TOKEN=secret\nDISCORD_TOKEN=', 'Write it once'],
    ['BOT_TOKEN=secret', 'Rename it to DISCORD_TOKEN'],
  ])('mistake %# gets its cause named', (content, cause) => {
    expect(() => fromFile(content)).toThrow(cause);
    expect(() => fromFile(content)).not.toThrow('secret');
  });

  test('so does a file that Notepad has named', () => {
    expect(() => loadSettings({}, scratchFolder({ '.env.txt': 'PORT=80' }))).toThrow('Rename it to .env');
  });
});

test.each(['REDIS_HOST', 'REDIS_URI', 'REDISHOST', 'REDIS_TLS_URL', 'VALKEY_URL', 'redis_url'])(
  'a Redis under the name %s is pointed out, in .env and in the environment',
  (name) => {
    expect(() => fromFile(`${name}=secret`)).toThrow(`.env sets ${name}. Rename it to REDIS_URL`);
    expect(() => fromEnv({ [name]: 'secret' })).toThrow(`The environment sets ${name}. Rename it`);
    expect(() => fromEnv({ [name]: 'secret' })).not.toThrow('secret');
    expect(fromEnv({ [name]: 'db', REDIS_URL: 'redis://db' }).redisUrl).toBe('redis://db');
  },
);

test('a Redis is known by its URL in .env, and other programs’ are left alone', () => {
  expect(() => fromFile('DATABASE_URL=rediss://db')).toThrow('.env sets DATABASE_URL');
  const others = { CELERY_BROKER_URL: 'redis://db', REDIS_VERSION: '7', REDIS_HOST: '' };
  expect(fromEnv(others).redisUrl).toBeUndefined();
});

const TOKEN = `${'M'.repeat(26)}.secret.${'x'.repeat(38)}`;

test.each([
  'BOT_TOKEN',
  'DISCORD_BOT_TOKEN',
  'DISCORDTOKEN',
  'DISCROD_TOKEN',
  'DISCORD_TOKN',
  'DISCORD_KEY',
  'TOKEN',
])('a token under the name %s is pointed out, in .env and in the environment', (name) => {
  expect(() => fromFile(`${name}=a.b.c`)).toThrow(`.env sets ${name}. Rename it to DISCORD_TOKEN.`);
  expect(() => fromEnv({ [name]: TOKEN })).toThrow(`The environment sets ${name}. Rename it`);
  expect(() => fromEnv({ [name]: TOKEN })).not.toThrow('secret');
  expect(fromEnv({ [name]: TOKEN, DISCORD_TOKEN: 'a.b.c' }).token).toBe('a.b.c');
});

test('a token is known by its shape in .env, and other programs’ tokens are left alone', () => {
  expect(() => fromFile(`MY_SECRET=${TOKEN}`)).toThrow('.env sets MY_SECRET');
  expect(() => fromEnv({ discord_token: 'a.b.c' })).toThrow('sets discord_token');
  const others = { TOKEN: 'abc', GITHUB_TOKEN: 'abc', MUSIC_BOT: TOKEN, BOT_TOKEN: '' };
  expect(fromFile('NPM_TOKEN=abc\nDISCORD_CLIENT_ID=1', others).token).toBeUndefined();
  expect(fromFile(`DISCORD_TOKEN=${TOKEN}`, { DISCORD_TOKEN: '' }).token).toBeUndefined();
});

test('the environment wins over .env, even when empty', () => {
  const settings = fromFile('DISCORD_TOKEN=a\nPORT=1', { DISCORD_TOKEN: '', PORT: '2' });
  expect(settings).toMatchObject({ token: undefined, port: 2 });
});

test('what discord.js would read unasked leaves the environment', () => {
  const env = { DISCORD_TOKEN: 'a', SHARDS: '0-1', SHARD_COUNT: '2', PORT: '1' };
  fromEnv(env);
  expect(env).toEqual({ PORT: '1' });
});

test.each<[Record<string, string>, object]>([
  [{ SHARDS: 'Auto' }, { sharding: { shards: 'auto' } }],
  [{ SHARD_COUNT: '2' }, { sharding: { shards: [0, 1], shardCount: 2 } }],
  [{ SHARDS: '[1, 0]', SHARD_COUNT: '2' }, { sharding: { shards: [0, 1], shardCount: 2 } }],
  [{ SHARDS: '0,2-3', SHARD_COUNT: '8', REDIS_URL: 'redis://db' }, { sharding: { shards: [0, 2, 3] } }],
  [{ DISCORD_API_URL: 'http://127.0.0.1:9/api/v10/' }, { apiUrl: 'http://127.0.0.1:9/api' }],
  [
    { PRESSES_PER_MINUTE: '0', LOG_LEVEL: 'WARN' },
    { pressesPerMinute: 0, logLevel: 'warn' },
  ],
  [{ DATA_DIR: '~/games' }, { dataDir: join(homedir(), 'games') }],
])('%j is understood', (env, expected) => {
  expect(fromEnv(env)).toMatchObject(expected);
});

test.each<[Record<string, string>, string]>([
  [{ DISCORD_TOKEN: '123456789012345678' }, 'application id'],
  [{ DISCORD_TOKEN: 'ab'.repeat(32) }, 'public key'],
  [{ DISCORD_TOKEN: 'aB'.repeat(16) }, 'client secret'],
  [{ DISCORD_TOKEN: 'your-token-here' }, 'placeholder'],
  [{ DISCORD_TOKEN: '${TOKEN}' }, 'not expanded'],
  [{ DISCORD_API_URL: 'localhost:80' }, 'DISCORD_API_URL must'],
  [{ HOST: 'localhost:80' }, 'HOST must'],
  [{ PRESSES_PER_MINUTE: '1.000' }, 'digits only'],
  [{ SHARDS: '3-1', SHARD_COUNT: '4' }, 'SHARDS must be auto'],
  [{ SHARDS: '0' }, 'needs SHARD_COUNT'],
  [{ SHARDS: '2', SHARD_COUNT: '2' }, 'from 0 to 1'],
  [{ SHARDS: '0', SHARD_COUNT: '2' }, 'Set REDIS_URL'],
  [{ PATIENCE_IN_DOCKER: '1', REDIS_URL: 'redis://db' }, 'DISCORD_TOKEN is not set'],
  [{ PATIENCE_IN_DOCKER: '1', DISCORD_TOKEN: 'a' }, 'REDIS_URL is not set'],
])('%j is refused', (env, cause) => {
  expect(() => fromEnv(env)).toThrow(cause);
});

test('all problems come at once, and none repeats a secret', () => {
  const load = () =>
    fromEnv({ DISCORD_TOKEN: 'hidden one', REDIS_URL: 'redis://:hidden', PORT: '99999', SHARDS: '1' });
  expect(load).toThrow(SetupError);
  expect(load).toThrow(/DISCORD_TOKEN has a space.*\n.*REDIS_URL needs.*\n.*PORT must.*\n.*SHARDS needs/);
  expect(load).not.toThrow('hidden');
});
