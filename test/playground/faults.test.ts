import { expect, test } from 'vitest';
import { scene } from './scene.ts';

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
