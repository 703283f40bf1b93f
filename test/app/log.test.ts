import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { inspect } from 'node:util';
import { REST, Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { createLog } from '../../src/app/log.ts';
import { connect } from '../../src/store/connection.ts';
import { startRedis } from '../support/redis.ts';

const ID = '123456789012345678';
const BOT_TOKEN = `${'M'.repeat(26)}.hidden.${'x'.repeat(38)}`;

/** What is written when the value is logged as an error, and as an error's cause. */
function logged(err: unknown) {
  const lines: string[] = [];
  const log = createLog('info', { write: (line) => lines.push(line) });
  log.error({ err }, 'failed');
  log.error({ err: new Error('wrapped', { cause: err }) }, 'failed');
  return { text: lines.join(''), entries: lines.map((line) => JSON.parse(line) as Record<string, unknown>) };
}

test.each([404, 500])('a %i from Discord is logged without tokens or picture', async (status) => {
  const discord = createServer((request, response) => {
    request.resume().on('end', () => {
      response.writeHead(status, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ code: 10062, message: 'Unknown interaction' }));
    });
  }).listen(0, '127.0.0.1');
  await once(discord, 'listening');
  onTestFinished(() => void discord.close());
  const api = `http://127.0.0.1:${(discord.address() as AddressInfo).port}/api`;
  const rest = new REST({ api, retries: 0 }).setToken(BOT_TOKEN);
  const request = { body: { content: 'hidden' }, files: [{ name: 'board.png', data: Buffer.alloc(50_000) }] };

  for (const route of [Routes.interactionCallback(ID, 'hidden'), Routes.webhookMessage(ID, 'hidden')]) {
    const error = await rest.post(route, request).catch((thrown: unknown) => thrown);
    expect(inspect(error)).toContain('hidden');
    const { text, entries } = logged(error);
    expect(text).not.toMatch(/hidden|board\.png|Buffer/);
    expect(entries[0]).toMatchObject({ level: 'error', msg: 'failed', err: { status, method: 'POST' } });
    expect(text).toContain(`/${ID}/***/`);
  }
});

test('a Redis error names the command and not its arguments', async () => {
  const server = await startRedis();
  const redis = await connect(server.url);
  onTestFinished(() => (redis.disconnect(), server.stop()));
  for (const command of ['incrby', 'nonesuch']) {
    const { text, entries } = logged(await redis.call(command, 'hidden', 'hidden').catch((e: unknown) => e));
    expect(text).not.toContain('hidden');
    expect(entries[0]).toMatchObject({ err: { type: 'ReplyError', command } });
  }
});

test('secrets inside a message are masked', () => {
  const message = `${BOT_TOKEN} rediss://u:hid/den@db redis+sentinel://s/m?sentinelPassword=hidden http://u:hidden@proxy`;
  expect(logged(new Error(message)).entries[0]).toHaveProperty(
    'err.message',
    '*** rediss://***@db redis+sentinel://s/m?sentinelPassword=*** http://***@proxy',
  );
});
