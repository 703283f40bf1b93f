import { ApplicationCommandOptionType, Routes, type TextChannel } from 'discord.js';
import { expect, test } from 'vitest';
import { button, EPHEMERAL, row, scene, text, V2 } from './scene.ts';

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

test('a thread has its own permission, and a post reopens it unless it is locked', async () => {
  const { channel, post } = await scene();
  const thread = channel.addThread({ name: 'game' });
  channel.denyBot('SendMessages');
  await post(hello, [], thread);
  thread.setThreadState({ archived: true });
  await post(hello, [], thread);
  expect(thread.archived).toBe(false);
  channel.denyBot('SendMessagesInThreads');
  await expect(post(hello, [], thread)).rejects.toMatchObject({ code: 50013 });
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

test('the bot edits and deletes its own posts, and cannot reach a private reply', async () => {
  const { discord, client, channel, post, run } = await scene();
  const message = await post(hello);
  const route = Routes.channelMessage(channel.id, message.id);
  await client.rest.patch(route, { body: { content: 'edited' } });
  expect(discord.latest(message)).toMatchObject({ text: 'edited', revision: 1 });
  await client.rest.delete(route);
  expect(discord.messagesIn(channel)).toEqual([]);
  await expect(client.rest.patch(route, { body: hello })).rejects.toMatchObject({ code: 10008 });
  const { interaction, answer } = await run();
  await interaction.reply({ ...hello, flags: EPHEMERAL });
  const secret = Routes.channelMessage(channel.id, (await answer).message.id);
  await expect(client.rest.delete(secret)).rejects.toMatchObject({ code: 10008 });
});

test('a channel takes three edits in 6 s of messages over an hour old', async () => {
  const { discord, clock, channel, post } = await scene({ oldEditWindowMs: 60_000 });
  const edit = ({ id }: { id: string }) =>
    fetch(`${discord.apiUrl}/channels/${channel.id}/messages/${id}`, {
      method: 'PATCH',
      headers: { authorization: `Bot ${discord.token}`, 'content-type': 'application/json' },
      body: JSON.stringify(hello),
    });
  const [first, second] = [await post(hello), await post(hello)];
  clock.now += 61 * 60_000;
  const young = await post(hello);
  for (const message of [first, second, first, young]) expect((await edit(message)).status).toBe(200);
  const refused = await edit(second);
  expect([refused.status, await refused.json()]).toMatchObject([429, { code: 30046 }]);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  clock.now += 60_000;
  expect((await edit(second)).status).toBe(200);
});

test.each([
  [false, []],
  [true, [30046]],
])('with limitOldUpdates %s, a fourth update of an old board meets %j', async (limitOldUpdates, codes) => {
  const { discord, clock, ann, post, receive } = await scene({ limitOldUpdates, oldEditWindowMs: 60_000 });
  const message = await post({ components: [row(button('go'))] });
  clock.now += 61 * 60_000;
  for (let presses = 0; presses < 4; presses++) {
    const { interaction } = await receive(discord.press(ann, message, 'go'), (got) => got.isButton());
    await fetch(`${discord.apiUrl}/interactions/${interaction.id}/${interaction.token}/callback`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 7, data: hello }),
    });
  }
  expect(discord.rejections.map(({ code }) => code)).toEqual(codes);
});

test('in a locked, archived thread a press can only be answered in private', async () => {
  const { discord, channel, ann, post, receive } = await scene();
  const thread = channel.addThread({ name: 'game' });
  const message = await post({ components: [row(button('go'))] }, [], thread);
  thread.setThreadState({ archived: true, locked: true });
  await expect(discord.command(ann, thread, 'play')).rejects.toThrow('no command');
  const { interaction, answer } = await receive(discord.press(ann, message, 'go'), (got) => got.isButton());
  await expect(interaction.update(hello)).rejects.toMatchObject({ code: 50083 });
  await expect(interaction.reply(hello)).rejects.toMatchObject({ code: 160005 });
  await interaction.reply({ ...hello, flags: EPHEMERAL });
  expect((await answer).message.privateTo).toBe(ann);
});

test('the cache shows only that a hidden channel denies View, and a resolved option shows all', async () => {
  const { discord, client, server, channel, ann, run } = await scene();
  const option = { type: ApplicationCommandOptionType.Channel, name: 'where', description: 'Where' } as const;
  await client.application.commands.set([{ name: 'set', description: 'Set', options: [option] }]);
  const where = server.addChannel({ name: 'staff' });
  where.denyBot('ViewChannel', 'SendMessages');
  const { interaction } = await run(discord.command(ann, channel, 'set', { where }));
  const resolved = interaction.options.getChannel('where') as TextChannel;
  const needed = ['ViewChannel', 'SendMessages', 'AttachFiles'] as const;
  expect(resolved.permissionsFor(client.user)!.missing(needed)).toEqual(['ViewChannel']);
  expect(resolved.appPermissions!.missing(needed)).toEqual(['ViewChannel', 'SendMessages']);
});

test('over 10 KB of UTF-8 in a message is a 500, though the characters are within the limit', async () => {
  const { post } = await scene();
  await post({ flags: V2, components: [text('я'.repeat(4000))] });
  await expect(post({ flags: V2, components: [text('♠'.repeat(3400))] })).rejects.toMatchObject({
    status: 500,
  });
});
