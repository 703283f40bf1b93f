import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { button, emptyScene, logIn, newClient, row, scene } from './scene.ts';

test.each([429, 500])('discord.js retries an injected %i, which is not a rejection', async (status) => {
  const { discord, channel, post } = await scene();
  discord.inject({ route: 'post', status, times: 2 });
  await post({ content: 'hello' });
  expect(discord.requests.filter(({ route }) => route === 'post').map((request) => request.status)).toEqual([
    status,
    status,
    200,
  ]);
  expect(discord.messagesIn(channel)).toHaveLength(1);
  expect(discord.rejections).toEqual([]);
});

test('an injected code strikes only matching requests, until released', async () => {
  const { discord, server, channel, post } = await scene();
  const fault = discord.inject({
    code: 200000,
    times: Infinity,
    when: ({ path }) => path.includes(channel.id),
  });
  await post({ content: 'hello' }, [], server.addChannel({ name: 'other' }));
  await expect(post({ content: 'hello' })).rejects.toMatchObject({ status: 400, code: 200000 });
  fault.release();
  await post({ content: 'hello' });
  expect(fault.hits).toBe(1);
});

test.each([
  [{ answer: 'reset' }, 40060],
  [{ status: 500, applied: true }, 40060],
  [{ answer: 'closed' }, 'UND_ERR_SOCKET'],
] as const)('a callback that lands with %j throws %s', async (fault, code) => {
  const { discord, run } = await scene();
  discord.inject({ route: 'callback', ...fault });
  const { interaction, answer } = await run();
  await expect(interaction.reply('landed')).rejects.toMatchObject({ code });
  expect((await answer).message.text).toBe('landed');
});

test('a held answer waits for its release, with the post already made', async () => {
  const { discord, server, channel, post } = await scene();
  const fault = discord.inject({ route: 'post', answer: 'held' });
  const posting = post({ content: 'hello' });
  await fault.struck;
  expect(discord.messagesIn(channel)).toHaveLength(1);
  const later = post({ content: 'later' }, [], server.addChannel({ name: 'other' }));
  expect(await Promise.race([posting, later])).toMatchObject({ text: 'later' });
  fault.release();
  expect((await posting).text).toBe('hello');
});

test('a delay can make a callback late', async () => {
  const { discord, run } = await scene({ acknowledgeMs: 100 });
  discord.inject({ route: 'callback', delayMs: 150 });
  const { interaction } = await run();
  await expect(interaction.reply('slow')).rejects.toMatchObject({ code: 10062 });
});

test('discord.js sleeps through a 429 on a callback that outlasts the deadline', async () => {
  const { discord, run } = await scene({ acknowledgeMs: 200 });
  discord.inject({ route: 'callback', status: 429, retryAfterMs: 300 });
  const { interaction, answer } = await run();
  await expect(interaction.reply('late')).rejects.toMatchObject({ code: 10062 });
  expect((await answer).callback).toBe('unanswered');
});

test.each([{ status: 502, applied: true }, { answer: 'reset' }] as const)(
  'discord.js posts a follow-up twice when it lands with %j',
  async (fault) => {
    const { discord, channel, run } = await scene();
    const { interaction } = await run();
    await interaction.reply('first');
    discord.inject({ route: 'followUp', ...fault });
    await interaction.followUp('again');
    expect(discord.messagesIn(channel).map(({ text }) => text)).toEqual(['first', 'again', 'again']);
  },
);

test('Cloudflare’s block has the status of a missing permission', async () => {
  const { discord, post } = await scene();
  discord.inject({ route: 'post', code: 40333 });
  await expect(post({ content: 'hello' })).rejects.toMatchObject({ status: 403, code: 40333 });
});

test('the gateway can answer 503, when asked for its address or when connected to', async () => {
  const { discord } = await emptyScene();
  const outage = discord.inject({ route: 'gateway', status: 503, times: Infinity });
  await expect(newClient(discord).login(discord.token)).rejects.toMatchObject({ status: 503 });
  outage.release();
  discord.gateway.refuse();
  const socket = new WebSocket(discord.apiUrl.replace('http', 'ws'));
  await expect(once(socket, 'open')).rejects.toThrow('503');
  await logIn(discord);
  expect(discord.gateway.identifies).toBe(1);
});

test('a list of delays is used in turn', async () => {
  const { discord, run } = await scene({ acknowledgeMs: 30_000 });
  discord.inject({ route: 'callback', times: Infinity, delayMs: [100, 400] });
  for (const delay of [100, 400]) {
    const { interaction, answer } = await run();
    await interaction.reply('slow');
    // Timers may fire a moment early.
    expect((await answer).acknowledgedInMs).toBeGreaterThan(delay * 0.9);
  }
});

test('a stalled answer is overtaken by a later one', async () => {
  const { discord, ann, post, receive } = await scene({ acknowledgeMs: 30_000 });
  const message = await post({ components: [row(button('go'))] });
  const press = () => receive(discord.press(ann, message, 'go'), (got) => got.isButton());
  const [older, newer] = [await press(), await press()];
  const fault = discord.inject({ route: 'callback', stall: true });
  const slow = older.interaction.update('older');
  await fault.reached;
  await newer.interaction.update('newer');
  fault.release();
  await slow;
  expect(discord.latest(message)).toMatchObject({ text: 'older', revision: 2 });
});

test('connections are counted, and no hint tells a client how long to keep one', async () => {
  const { discord } = await emptyScene();
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const ask = async () => {
    const [response] = (await once(get(discord.apiUrl, { agent }), 'response')) as [IncomingMessage];
    await once(response.resume(), 'end');
    return response.headers;
  };
  await ask();
  expect(await ask()).not.toHaveProperty('keep-alive');
  expect(discord.connections).toEqual({ opened: 1, open: 1 });
  agent.destroy();
  await expect.poll(() => discord.connections.open).toBe(0);
  await ask();
  expect(discord.connections.opened).toBe(2);
});
