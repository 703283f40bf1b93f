import { describe, expect, test } from 'vitest';
import type { Role } from '../../src/playground/index.ts';
import { addResult, deleteData, exportOf, finishDaily, keysWith, postedIn } from '../support/dailies.ts';
import { outboxIsIdle, timedJobs } from '../support/outbox.ts';
import { labelsOf, type Player } from '../support/player.ts';
import { dailyPostsIn } from '../support/stock.ts';
import { DAY, HOUR, startWorld } from '../support/world.ts';

const MONDAY = Date.parse('2027-01-11T00:00Z');

/** A week in which Bob has two cards more than Ann, in a server whose bot may give a champions' role. */
async function startContest() {
  const world = await startWorld();
  const { ann, bob, server, clock } = world;
  const botRole = server.letBotManageRoles();
  const role = server.addRole({ name: 'Champions' });
  server.letManageRoles(ann.user);
  await addResult(world, bob.user.id, 9);
  await addResult(world, ann.user.id, 7);
  await bob.run('daily');
  await ann.run('daily-setup', { champions: role });
  await outboxIsIdle(world);
  const holders = (held: Role = role, among: Player[] = [ann, bob]) =>
    among.filter(({ user }) => server.rolesOf(user).includes(held));
  const moveTo = async (time: number) => {
    clock.now = time;
    await outboxIsIdle(world);
  };
  return { ...world, botRole, role, holders, moveTo };
}

describe('a title', () => {
  test('needs no set-up, waits for the last hour, and outlasts its table', async () => {
    const world = await startWorld();
    const { ann, bob, clock, redis, stockDailies } = world;
    clock.now = MONDAY - HOUR;
    await stockDailies('czarina', 2, 3);
    await finishDaily(ann, '1f');
    await ann.followUp();
    const late = await bob.run('daily', { game: 'czarina' });
    await world.bot.idle();
    clock.now = MONDAY + HOUR - 1;
    await outboxIsIdle(world);
    expect((await ann.run('stats')).text).not.toContain('🏆');
    expect((await ann.run('leaderboard', { period: 'last-week' })).text).toMatch(/🥇 Ann.*may still change/s);
    await bob.press(late, 'Q♣ ↑*', 'K♦ ↑*');
    await world.bot.idle();
    clock.now += 1;
    await outboxIsIdle(world);
    expect((await ann.run('stats')).text).not.toContain('🏆');
    expect((await bob.run('stats')).text).toContain('week **×1**\n-# Latest: Czarina, 4 Jan – 10 Jan');

    await world.bot.idle();
    await redis.del(await redis.keys('*:standings:czarina:2027-W1'));
    clock.now = Date.parse('2027-02-01T01:00Z');
    await outboxIsIdle(world);
    expect((await bob.run('stats')).text).toMatch(/month \*\*×1.*week \*\*×1/s);
    expect(await timedJobs(world)).toEqual([]);
  });

  test('and its role go with their player’s data, and pass to the next', async () => {
    const world = await startContest();
    const { ann, bob, role, holders, moveTo } = world;
    await moveTo(MONDAY + HOUR);
    expect(await exportOf(bob)).toMatchObject({
      servers: [
        {
          titles: { titles: [{ kind: 'czarina', length: 'week', last: '2027-01-10' }] },
          championsRole: { role: role.id },
        },
      ],
    });
    await deleteData(bob);
    await outboxIsIdle(world);
    expect(holders()).toEqual([ann]);
    expect(await keysWith(world, bob.user.id)).toEqual([]);
  });

  test('goes when its only entrant is struck', async () => {
    const world = await startContest();
    const { ann, bob, bot, server, holders, moveTo } = world;
    await moveTo(MONDAY + HOUR);
    for (const { user } of [ann, bob])
      await bot.play.leaderboards.strike({
        server: server.id,
        date: '2027-01-06',
        kind: 'czarina',
        player: user.id,
      });
    await outboxIsIdle(world);
    expect(holders()).toEqual([]);
    expect((await bob.run('stats')).text).not.toContain('🏆');
  });
});

describe('the champions’ role', () => {
  test('goes to all who share the title, moves to a new role, and is taken back after an empty week', async () => {
    const world = await startContest();
    const { ann, bob, join, server, role, holders, moveTo } = world;
    const level = ['Cy', 'Di', 'Ed', 'Flo'].map(join);
    for (const { user } of level) await addResult(world, user.id, 9);
    await moveTo(MONDAY + HOUR);
    expect(holders(role, [ann, bob, ...level])).toEqual([bob, ...level]);

    const crown = server.addRole({ name: 'Crown' });
    await ann.run('daily-setup', { champions: crown });
    await outboxIsIdle(world);
    expect([holders(role), holders(crown)]).toEqual([[], [bob]]);
    await moveTo(MONDAY + 7 * DAY + HOUR);
    expect(holders(crown, [bob, ...level])).toEqual([]);
  });

  test('is refused if it moderates anything or cannot be given, and then nothing changes', async () => {
    const { ann, server, channel, botRole } = await startContest();
    const local = server.addRole({ name: 'Hosts' });
    channel.setPermissions(local, { allow: ['ManageMessages'] });
    const powerful = (['Administrator', 'BanMembers', 'ModerateMembers', 'ManageRoles'] as const).map(
      (name) => server.addRole({ name, permissions: [name] }),
    );
    for (const champions of [...powerful, local])
      expect((await ann.run('daily-setup', { champions, hour: 5 })).text).toContain('moderation powers');
    for (const champions of [server.everyone, botRole])
      expect((await ann.run('daily-setup', { champions, hour: 5 })).text).toContain('lets nobody give');
    expect((await ann.run('daily-setup')).text).toContain('**00:00**');
  });

  test.each([
    ['KickMembers', 'the server', 'moderation powers'],
    ['ManageMessages', 'a channel', 'moderation powers'],
    ['MentionEveryone', 'the server', 'mention everyone'],
    ['MentionEveryone', 'a channel', 'mention everyone'],
  ] as const)('is not given once it has gained %s in %s', async (power, where, warning) => {
    const { ann, server, channel, role, holders, moveTo } = await startContest();
    if (where === 'a channel') channel.setPermissions(role, { allow: [power] });
    else server.editRole(role, { permissions: [power] });
    await moveTo(MONDAY + HOUR);
    expect(holders()).toEqual([]);
    expect((await ann.run('daily-setup')).text).toContain(warning);
  });

  test('comes back within a day to a champion who has lost it', async () => {
    const { bob, server, role, holders, moveTo } = await startContest();
    await moveTo(MONDAY + HOUR);
    server.revoke(bob.user, role);
    await moveTo(MONDAY + HOUR + DAY);
    expect(holders()).toEqual([bob]);
  });

  test('says what the bot lacks, asks Discord once, and is given when that is mended', async () => {
    const world = await startContest();
    const { ann, bob, discord, server, role, botRole, holders, moveTo } = world;
    server.editRole(role, { position: 200 });
    expect((await ann.run('daily-setup')).text).toContain('my own role must be above it');
    server.editRole(role, { position: 1 });
    server.editRole(botRole, { permissions: [] });
    expect((await ann.run('daily-setup')).text).toContain('I need **Manage Roles**');
    await moveTo(MONDAY + HOUR);
    expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([50013]);

    server.editRole(botRole, { permissions: ['ManageRoles'] });
    await ann.run('daily-setup');
    await outboxIsIdle(world);
    expect(holders()).toEqual([bob]);
    const panel = await ann.run('daily-setup');
    expect(panel.text).not.toContain('⚠️');
    await ann.press(panel, 'More', 'No champions’ role');
    await outboxIsIdle(world);
    expect(holders()).toEqual([]);
  });

  test('that could never be given is forgotten, with its warning and its champion’s id', async () => {
    const world = await startContest();
    const { ann, bob, discord, server, botRole, moveTo } = world;
    server.editRole(botRole, { permissions: [] });
    await moveTo(MONDAY + HOUR);
    await ann.press(await ann.run('daily-setup'), 'More', 'No champions’ role');
    await outboxIsIdle(world);
    discord.rejections.splice(0);
    expect((await ann.run('daily-setup')).text).not.toContain('⚠️');
    await deleteData(bob);
    await outboxIsIdle(world);
    expect(await keysWith(world, bob.user.id)).toEqual([]);
  });

  test.each([
    ['given', MONDAY],
    ['taken back', MONDAY + HOUR],
  ])('that replaces one which could not be %s still passes on', async (_, movedUpAt) => {
    const world = await startContest();
    const { ann, bob, discord, server, role, holders, moveTo } = world;
    await moveTo(movedUpAt);
    server.editRole(role, { position: 200 });
    await moveTo(MONDAY + HOUR);
    const crown = server.addRole({ name: 'Crown' });
    await ann.run('daily-setup', { champions: crown });
    await outboxIsIdle(world);
    if (holders().length > 0) server.editRole(role, { position: 1 });
    await ann.run('daily-setup');
    await outboxIsIdle(world);
    expect([holders(role), holders(crown)]).toEqual([[], [bob]]);
    await moveTo(MONDAY + 7 * DAY + HOUR);
    expect(holders(crown)).toEqual([]);
    expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([50013]);
  });

  test('passes over a champion who has left the server', async () => {
    const world = await startContest();
    const { bob, join, discord, server, role, holders, moveTo } = world;
    const cy = join('Cy');
    await addResult(world, cy.user.id, 9);
    server.removeMember(bob.user);
    await moveTo(MONDAY + HOUR);
    expect(holders(role, [cy])).toEqual([cy]);
    expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([10007]);
  });
});

test('after downtime the week’s first post names its champions, and the next does not', async () => {
  const world = await startContest();
  const { ann, channel, clock } = world;
  await ann.run('daily-setup', { channel });
  clock.now = MONDAY + 2 * DAY;
  await postedIn(world, channel, /13 Jan/);
  const first = await postedIn(world, channel, /Last week/);
  expect(first.text).toMatch(/Last week’s champions\n\*\*Czarina\*\* · .*Bob.*$/m);
  await outboxIsIdle(world);
  clock.now += DAY;
  expect((await postedIn(world, channel, /14 Jan/)).text).not.toContain('🏆');
});

describe('Notify me', () => {
  const TURN_ON = '1:toggle:notifyButton:on';

  test('gives and takes the ping role, for as long as it is on and the role is harmless', async () => {
    const world = await startContest();
    const { ann, bob, server, channel, holders } = world;
    const role = server.addRole({ name: 'Players', mentionable: true });
    const panel = await ann.run('daily-setup', { channel, role });
    await ann.press(await ann.forge(panel, TURN_ON), 'Post now');
    const post = await postedIn(world, channel, /6 Jan/);
    expect(await bob.press(post, 'Notify me')).toMatchObject({ privateTo: bob.user, pinged: { roles: [] } });
    expect(holders(role)).toEqual([bob]);
    await bob.press(post, 'Notify me');
    expect(holders(role)).toEqual([]);

    server.editRole(role, { permissions: ['ManageMessages'] });
    expect((await bob.press(post, 'Notify me')).text).toContain('can’t give or take');
    await ann.forge(panel, '1:toggle:notifyButton:off');
    expect((await bob.press(post, 'Notify me')).text).toContain('turned that button off');
    expect(holders(role)).toEqual([]);
  });

  test('is off by default, and never offers a moderator’s role or the champions’', async () => {
    const world = await startContest();
    const { ann, server, channel, discord, role: champions } = world;
    const mods = server.addRole({ name: 'Mods', mentionable: true, permissions: ['BanMembers'] });
    const panel = await ann.press(await ann.run('daily-setup', { channel, role: mods }), 'Post now');
    await postedIn(world, channel, /6 Jan/);
    expect(dailyPostsIn(discord, channel).flatMap(labelsOf)).not.toContain('Notify me');
    expect((await ann.forge(panel, TURN_ON)).text).toContain('moderation powers');
    await ann.press(panel, 'More', 'No ping');
    expect((await ann.forge(panel, TURN_ON)).text).toContain('Notify me needs a role');
    expect((await ann.run('daily-setup', { role: mods })).text).toContain('moderation powers');
    expect((await ann.run('daily-setup', { role: champions })).text).toContain('need a different role');
  });
});
