import { expect, test } from 'vitest';
import { readControl } from '../support/controls.ts';
import { fixture, restore } from '../support/formats.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { Player } from '../support/player.ts';
import { startWorld } from '../support/world.ts';

async function restoredWorld() {
  const world = await startWorld();
  const { discord } = world;
  const server = discord.addServer({ name: 'Old', id: '910000000000000003' });
  const channel = server.addChannel({ name: 'old', id: '940000000000000003' });
  const role = server.addRole({ name: 'Champions', id: '930000000000000031' });
  server.addRole({ name: 'Players', id: '930000000000000032', mentionable: true });
  server.letBotManageRoles();
  const join = (name: string, id: string) => new Player(discord, discord.addUser({ name, id }), channel);
  const [ann, bob] = [join('Ann', '920000000000000021'), join('Bob', '920000000000000022')];
  server.addManager(ann.user);
  server.letManageRoles(ann.user);
  server.grant(bob.user, role);
  // The messages are not in this Discord.
  discord.inject({ route: 'editMessage', code: 10008, times: Infinity });
  await restore(world, 'champion-records-1');
  return { ...world, server, role, ann, bob };
}

test('titles, the role’s holder and the notes of messages in format 1 open whole', async () => {
  const world = await restoredWorld();
  const { ann, bob, discord, server, role } = world;
  expect((await bob.run('stats')).text).toMatch(/month \*\*×1.*week \*\*×1/s);
  const panel = await ann.press(await ann.run('daily-setup'), 'Confirm');
  expect(panel.text).toMatch(/Notify me gives.*get <@&930000000000000031>/s);

  await ann.forge(await ann.run('privacy'), `1:strike:czarina:2027-01-31:${bob.user.id}:on`);
  await outboxIsIdle(world);
  expect([ann, bob].map(({ user }) => server.rolesOf(user).includes(role))).toEqual([true, false]);
  const edits = discord.requests.filter(({ route }) => route === 'editMessage');
  expect(edits.map(({ path }) => path.split('/').at(-1)).sort()).toEqual([
    '1599398844826078605',
    '1599595138253278616',
  ]);
});

test('a stored set-up hands out no role until a manager who could give it confirms', async () => {
  const world = await restoredWorld();
  const { ann, bob, discord, server, role } = world;
  const cy = new Player(discord, discord.addUser({ name: 'Cy' }), ann.channel);
  server.addManager(cy.user);
  const panel = await cy.run('daily-setup');
  expect(panel.text).toMatch(/The post pings <@&.*I give <@&\d+> and <@&\d+> to nobody until/s);
  expect((await cy.press(panel, 'Confirm')).text).toContain('you need **Manage Roles**');
  expect((await cy.forge(await cy.run('privacy'), '1:notify')).text).toContain('can’t give');
  await ann.forge(await ann.run('privacy'), `1:strike:czarina:2027-01-31:${bob.user.id}:on`);
  await outboxIsIdle(world);
  expect(discord.requests.filter(({ route }) => route === 'giveRole')).toEqual([]);

  await ann.press(await ann.run('daily-setup'), 'Confirm');
  await outboxIsIdle(world);
  expect(server.rolesOf(ann.user)).toContain(role);
  expect((await cy.forge(await cy.run('privacy'), '1:notify')).text).toContain('You now have');
});

test('every control id of champions, the set-up and the archive keeps its meaning, and is answered', async () => {
  const { ann } = await restoredWorld();
  await ann.press(await ann.run('daily-setup'), 'Confirm');
  for (const [id, meaning] of Object.entries(fixture('champion-controls-1') as object)) {
    expect(readControl(id), id).toEqual(meaning);
    const value = { 'archive-day': '2027-01-31', 'zone-with': 'UTC' }[id.split(':')[1]!];
    const answer = await ann.forge(await ann.run('privacy'), id, value);
    expect(answer.text, id).not.toMatch(/don’t recognise|went wrong|can’t read|can’t give/);
  }
});
