import { ApplicationCommandOptionType, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { bareSuits } from '../../src/playground/index.ts';
import { button, menu, row, scene, text, V2 } from './scene.ts';

test('an interaction carries nicknames, global names and both locales', async () => {
  const { discord, client, server, channel, run } = await scene();
  const who = { type: ApplicationCommandOptionType.User, name: 'who', description: 'Who' } as const;
  await client.application.commands.set([{ name: 'look', description: 'Look', options: [who] }]);
  const zoe = discord.addUser({ name: 'zoe_1', globalName: 'Zoë', locale: 'fr' });
  const plain = discord.addUser({ name: 'plain', globalName: null });
  server.locale = 'de';
  const names = async () => {
    const { interaction } = await run(discord.command(zoe, channel, 'look', { who: plain }));
    if (!interaction.inCachedGuild()) throw new Error('The server is not cached.');
    expect([interaction.locale, interaction.guildLocale]).toEqual(['fr', 'de']);
    return [interaction.member.displayName, interaction.options.getMember('who')?.displayName];
  };
  expect(await names()).toEqual(['Zoë', 'plain']);
  server.setNickname(zoe, 'Queen');
  server.setNickname(plain, 'Jack');
  expect(await names()).toEqual(['Queen', 'Jack']);
  server.removeMember(plain);
  expect(await names()).toEqual(['Queen', undefined]);
  await expect(discord.command(plain, channel, 'look')).rejects.toThrow('cannot see');
});

test('a mention that does not ping is a name only to its own user, or in a reply to them', async () => {
  const { discord, server, ann, bob, post, run } = await scene();
  const cy = discord.addUser({ name: 'Cy' });
  server.setNickname(bob, 'Bobby');
  const content = `<@${ann.id}> <@${bob.id}>`;
  const silent = await post({ content, allowed_mentions: { parse: [] } });
  expect(discord.textSeenBy(cy, silent)).toBe('@unknown-user @unknown-user');
  expect(discord.textSeenBy(bob, silent)).toBe('@unknown-user @Bobby');
  expect(discord.textSeenBy(cy, await post({ content }))).toBe('@Ann @Bobby');
  const { interaction, answer } = await run();
  await interaction.reply({ content, allowedMentions: { parse: [] } });
  expect(discord.textSeenBy(cy, (await answer).message)).toBe('@Ann @unknown-user');
});

test('suits without U+FE0E are accepted, and can be found', async () => {
  const { post } = await scene();
  const message = await post({
    flags: V2,
    components: [
      text('A♠\uFE0E is fine\n2♥ is bare'),
      row(button('a', { label: '3♦' }), button('b', { label: '4♣\uFE0E' })),
      row(menu('m', [], { options: [{ label: 'Move', value: '♠', description: '5♣ up' }] })),
    ],
  });
  expect(bareSuits(message)).toEqual(['2♥ is bare', '3♦', '5♣ up']);
});

test('a pick stays selected for its picker until the message is updated', async () => {
  const { discord, ann, bob, post, receive } = await scene();
  const components = [row(menu('m', ['a', 'b']))];
  const message = await post({ components });
  const pick = (value: string) =>
    receive(discord.choose(ann, message, 'm', value), (got) => got.isStringSelectMenu());
  const refused = await pick('a');
  await refused.interaction.reply('No');
  await refused.answer;
  expect([ann, bob].map((user) => discord.selected(user, message, 'm'))).toEqual(['a', undefined]);
  await expect(discord.choose(ann, message, 'm', 'a')).rejects.toThrow('already selected');
  const taken = await pick('b');
  await taken.interaction.update({ components });
  await taken.answer;
  expect(discord.selected(ann, message, 'm')).toBeUndefined();
});

test('the bot gives and takes a role below its own, with Manage Roles', async () => {
  const { client, server, ann, bob } = await scene();
  const role = server.addRole({ name: 'Champions' });
  const route = (user = ann, { id } = role) => Routes.guildMemberRole(server.id, user.id, id);
  const refused = (code: number, path = route()) =>
    expect(client.rest.put(path)).rejects.toMatchObject({ code });
  const guild = client.guilds.cache.get(server.id)!;
  await refused(50013);
  const own = server.letBotManageRoles();
  await client.rest.put(route());
  await client.rest.put(route());
  expect(server.rolesOf(ann)).toEqual([role]);
  expect((await guild.members.fetch(ann.id)).roles.cache.has(role.id)).toBe(true);
  await expect.poll(() => guild.roles.cache.get(role.id)?.editable).toBe(true);
  await client.rest.delete(route());
  expect(server.rolesOf(ann)).toEqual([]);

  await refused(50013, route(ann, server.addRole({ name: 'Another bot', managed: true })));
  await refused(50028, route(ann, server.everyone));
  server.editRole(role, { position: own.position + 1 });
  await refused(50013);
  await expect.poll(() => guild.roles.cache.get(role.id)?.editable).toBe(false);
  server.editRole(role, { position: 1 });
  server.removeMember(bob);
  await refused(10007, route(bob));
  server.requiresTwoFactor = true;
  await refused(60003);
  server.deleteRole(role);
  await refused(10011);
  expect((await guild.roles.fetch()).has(role.id)).toBe(false);
  server.removeBot();
  await refused(10004);
});
