import { expect, test } from 'vitest';
import { scene, text, V2 } from './scene.ts';

const hello = { content: 'hello' };

test('posting needs the permissions, and discord.js sees the same ones', async () => {
  const { client, server, channel, post } = await scene();
  const cached = () =>
    client.guilds.cache.get(server.id)!.channels.cache.get(channel.id)!.permissionsFor(client.user)!;
  channel.denyBot('AttachFiles');
  await post(hello);
  await expect(post(hello, [{ name: 'a.png', data: Buffer.from('a') }])).rejects.toMatchObject({
    status: 403,
    code: 50013,
  });
  await expect.poll(() => cached().missing(['SendMessages', 'AttachFiles'])).toEqual(['AttachFiles']);
  channel.denyBot('SendMessages');
  await expect(post(hello)).rejects.toMatchObject({ code: 50013 });
  channel.denyBot('ViewChannel');
  await expect(post(hello)).rejects.toMatchObject({ code: 50001 });
  channel.denyBot();
  server.removeBot();
  await expect(post(hello)).rejects.toMatchObject({ code: 50001 });
  channel.delete();
  await expect(post(hello)).rejects.toMatchObject({ status: 404, code: 10003 });
});

test('a thread has its own permission, and can be archived or locked', async () => {
  const { channel, post } = await scene();
  const thread = channel.addThread({ name: 'game' });
  channel.denyBot('SendMessages');
  await post(hello, [], thread);
  channel.denyBot('SendMessagesInThreads');
  await expect(post(hello, [], thread)).rejects.toMatchObject({ code: 50013 });
  thread.setThreadState({ archived: true });
  await expect(post(hello, [], thread)).rejects.toMatchObject({ code: 50083 });
  thread.setThreadState({ locked: true });
  await expect(post(hello, [], thread)).rejects.toMatchObject({ code: 160005 });
});

test('an enforced nonce returns the first message for a few minutes, whatever the channel', async () => {
  const { server, clock, post } = await scene();
  const body = { ...hello, nonce: 'today', enforce_nonce: true };
  const first = await post(body);
  expect(await post(body, [], server.addChannel({ name: 'other' }))).toBe(first);
  clock.now += 10 * 60_000;
  expect((await post(body)).id).not.toBe(first.id);
});

test('who is pinged depends on the route, allowed_mentions and the role', async () => {
  const { server, ann, post, run } = await scene();
  const [open, closed] = [
    server.addRole({ name: 'open', mentionable: true }),
    server.addRole({ name: 'closed' }),
  ];
  const body = {
    flags: V2,
    components: [text(`<@${ann.id}> <@&${open.id}> <@&${closed.id}> @everyone`)],
  } as const;
  expect((await post(body)).pinged).toEqual({ users: [ann.id], roles: [open.id], everyone: false });
  expect((await post({ ...body, allowed_mentions: { parse: [] } })).pinged).toMatchObject({
    users: [],
    roles: [],
  });
  expect((await post({ ...body, allowed_mentions: { roles: [open.id] } })).pinged).toMatchObject({
    users: [],
    roles: [open.id],
  });
  const { interaction, answer } = await run();
  await interaction.reply(body);
  expect((await answer).message.pinged).toMatchObject({ users: [ann.id], roles: [] });
});

test('messages, files and the log stay within their bounds', async () => {
  const { discord, channel, post } = await scene({ maxMessages: 2, maxLoggedRequests: 2, keepFiles: false });
  for (const content of ['a', 'b', 'c']) await post({ content }, [{ name: 'a.png', data: Buffer.alloc(9) }]);
  const files = [{ size: 9, bytes: Buffer.alloc(0) }];
  expect(discord.messagesIn(channel)).toMatchObject([
    { text: 'b', files },
    { text: 'c', files },
  ]);
  expect(discord.requests).toHaveLength(2);
});
