import type { Interaction } from 'discord.js';
import { expect, test } from 'vitest';
import { button, EPHEMERAL, gallery, menu, row, scene, text, V2 } from './scene.ts';

const isButton = (interaction: Interaction) => interaction.isButton();
const board = (status: string) =>
  ({
    flags: V2,
    components: [text(status), gallery('board.png'), row(button(status)), row(menu('moves', ['a', 'b']))],
    files: [{ name: 'board.png', attachment: Buffer.from(`picture\r\n--${status}`) }],
  }) as const;

test('a command is answered with a board, and a press updates it in place', async () => {
  const { discord, ann, channel, run, receive } = await scene();
  const command = await run();
  const response = await command.interaction.reply({ ...board('one'), withResponse: true });
  const first = await command.answer;
  expect(first).toMatchObject({
    callback: 'reply',
    message: { id: response.resource?.message?.id, text: 'one' },
  });

  const press = await receive(discord.press(ann, first.message, 'one'), isButton);
  await press.interaction.update(board('two'));
  const { message, callback } = await press.answer;
  expect(callback).toBe('update');
  expect(message.files).toHaveLength(1);
  expect(message.pictures.map(({ alt, file }) => [alt, String(file.bytes)])).toEqual([
    ['A table', 'picture\r\n--two'],
  ]);
  expect(discord.messagesIn(channel)).toEqual([message]);
  expect(discord.rejections).toEqual([]);
});

test('a deferred reply thinks, stays private, and is answered by its edit', async () => {
  const { discord, ann, bob, channel, run } = await scene();
  const { interaction, answer } = await run();
  await interaction.deferReply({ flags: EPHEMERAL });
  expect(discord.messagesIn(channel, ann)).toMatchObject([{ loading: true }]);
  await interaction.editReply(board('one'));
  expect(await answer).toMatchObject({
    callback: 'deferReply',
    message: { loading: false, privateTo: ann, text: 'one' },
  });
  expect(discord.messagesIn(channel, bob)).toEqual([]);
  await expect(discord.press(bob, (await answer).message, 'one')).rejects.toThrow(
    'cannot see that private message',
  );
});

test('the first follow-up to a deferred reply acts as its edit', async () => {
  const { discord, channel, run } = await scene();
  const { interaction, answer } = await run();
  await interaction.deferReply();
  await interaction.followUp({ content: 'first', flags: EPHEMERAL });
  const second = await interaction.followUp('second');
  await interaction.editReply({ message: second, content: 'edited' });
  expect(discord.messagesIn(channel).map((message) => message.text)).toEqual(['first', 'edited']);
  expect((await answer).messages).toHaveLength(3);
  await interaction.deleteReply();
  await expect(interaction.fetchReply()).rejects.toMatchObject({ code: 10008 });
});

test('a second acknowledgement gets 40060', async () => {
  const { discord, run } = await scene();
  const { interaction } = await run();
  await Promise.allSettled([interaction.reply('one'), interaction.reply('two')]);
  expect(discord.rejections).toMatchObject([{ route: 'callback', status: 400, code: 40060 }]);
});

test('a late acknowledgement gets 10062, and the token is dead', async () => {
  const { run } = await scene({ acknowledgeMs: 20 });
  const { interaction, answer } = await run();
  expect((await answer).callback).toBe('unanswered');
  await expect(interaction.reply('late')).rejects.toMatchObject({ status: 404, code: 10062 });
  await expect(interaction.webhook.send('later')).rejects.toMatchObject({ code: 10015 });
});

test('a token lasts 15 minutes', async () => {
  const { run, clock } = await scene();
  const { interaction } = await run();
  await interaction.reply('one');
  clock.now += 15 * 60_000 - 1;
  await interaction.editReply('two');
  clock.now += 1;
  await expect(interaction.editReply('three')).rejects.toMatchObject({ status: 401, code: 50027 });
});

test.each([
  ['an update', { type: 7, data: { content: 'x' } }],
  ['a deferred update', { type: 6 }],
  ['suggestions', { type: 8, data: { choices: [] } }],
  ['a deferral with the V2 flag', { type: 5, data: { flags: V2 } }],
])('a command cannot be answered with %s, which leaves it open', async (_, body) => {
  const { client, run } = await scene();
  const { interaction, answer } = await run();
  const sent = client.rest.post(`/interactions/${interaction.id}/${interaction.token}/callback`, {
    body,
    auth: false,
  });
  await expect(sent).rejects.toMatchObject({ code: 50035 });
  await interaction.reply('fine');
  expect((await answer).callback).toBe('reply');
});

test('a user install gets five follow-ups, private ones without Use External Apps', async () => {
  const { discord, ann, run } = await scene();
  const server = discord.addServer({ name: 'Elsewhere', botInstalled: false });
  const channel = server.addChannel({ name: 'general' });
  channel.setPermissions(server.everyone, { deny: ['UseExternalApps'] });
  const { interaction, answer } = await run(discord.command(ann, channel, 'play'));
  expect(interaction).toMatchObject({ guildId: server.id, guild: null });
  expect(interaction.authorizingIntegrationOwners).toMatchObject({ guildId: null, userId: ann.id });
  await interaction.reply('hello');
  expect((await answer).message.privateTo).toBe(ann);
  for (let count = 0; count < 5; count++) await interaction.followUp('more');
  await expect(interaction.followUp('sixth')).rejects.toMatchObject({ code: 40094 });
});

test('commands work in threads and both kinds of DM', async () => {
  const { discord, ann, bob, channel, run } = await scene();
  const places = [channel.addThread({ name: 'game' }), discord.dm(ann), discord.dm(ann, bob)];
  for (const [context, place] of places.entries()) {
    const { interaction, answer } = await run(discord.command(ann, place, 'play'));
    expect(interaction).toMatchObject({ context, channelId: place.id, user: { id: ann.id } });
    await interaction.reply({ content: 'hello', withResponse: true });
    expect((await answer).message.channel).toBe(place);
  }
});

test('an old or deleted message can still be pressed, and updating a deleted one gets 10008', async () => {
  const { discord, ann, post, receive } = await scene();
  const message = await post({ content: 'x', components: [row(button('go'))] });
  discord.deleteMessage(message);
  const { interaction } = await receive(discord.press(ann, message, 'go'), isButton);
  await expect(interaction.update('y')).rejects.toMatchObject({ code: 10008 });
});

test('only a forged action gets past what the app checks', async () => {
  const { discord, ann, post, receive } = await scene();
  const message = await post({
    components: [row(button('off', { disabled: true })), row(menu('moves', ['a']))],
  });
  await expect(discord.press(ann, message, 'off')).rejects.toThrow('disabled');
  await expect(discord.press(ann, message, 'other')).rejects.toThrow('no control other');
  await expect(discord.choose(ann, message, 'moves', 'z')).rejects.toThrow('no such option');
  const forged = discord.choose(ann, message, 'other', 'z', { forged: true });
  const { interaction } = await receive(forged, (got) => got.isStringSelectMenu());
  expect(interaction).toMatchObject({ customId: 'other', values: ['z'] });
});

test('twenty presses at once each get their own answer', async () => {
  const { discord, client, ann, post } = await scene();
  const message = await post({ components: [row(button('go'))] });
  client.on('interactionCreate', (got) => void (got.isButton() && got.update(got.id)));
  const answers = await Promise.all(Array.from({ length: 20 }, () => discord.press(ann, message, 'go')));
  expect(new Set(answers.map((answer) => answer.message.text)).size).toBe(20);
});

test('a deferral that nothing follows ends the wait with no message', async () => {
  const { discord, ann, post, receive } = await scene({ afterDeferralMs: 10 });
  const message = await post({ components: [row(button('go'))] });
  const { interaction, answer } = await receive(discord.press(ann, message, 'go'), isButton);
  await interaction.deferUpdate();
  expect(await answer).toMatchObject({ callback: 'deferUpdate', messages: [] });
});
