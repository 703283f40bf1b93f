import { describe, expect, test } from 'vitest';
import type { Channel, Message, Role } from '../../src/playground/index.ts';
import { setupFormat } from '../../src/store/index.ts';
import { addResult, CZARINA, playDaily, postedIn } from '../support/dailies.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { buttonOf, labelsOf, type Player } from '../support/player.ts';
import { dailyPostsIn } from '../support/stock.ts';
import { DAY, startWorld } from '../support/world.ts';

/** Picks in the menu whose id has this word. */
async function pick(
  { discord, user }: Player,
  panel: Message,
  word: string,
  ...picked: (string | Role | Channel)[]
) {
  const menu = [...panel.menus, ...panel.entityMenus].find(({ custom_id }) =>
    custom_id.split(':').includes(word),
  );
  return (await discord.choose(user, panel, menu!.custom_id, picked)).message;
}

describe('the panel', () => {
  test('sets up a post by its pickers, and never says that one without a channel is on', async () => {
    const world = await startWorld();
    const { ann, server, channel, discord } = world;
    await world.stockDailies('czarina', 2);
    let panel = await ann.run('daily-setup');
    expect(panel.text).toContain('Choose a channel');
    panel = await ann.press(panel, 'More');
    expect(panel.text).not.toContain('Daily post');
    panel = await pick(ann, await ann.press(panel, 'Back'), 'channel', channel);
    const role = server.addRole({ name: 'Players', mentionable: true });
    panel = await pick(ann, panel, 'role', role);
    expect(panel.entityMenus.map((menu) => menu.default_values?.[0]?.id)).toEqual([
      channel.id,
      role.id,
      undefined,
    ]);

    const preview = await ann.press(panel, 'Preview');
    expect(preview).toMatchObject({ privateTo: ann.user, pinged: { roles: [] } });
    await outboxIsIdle(world);
    expect(dailyPostsIn(discord, channel)).toEqual([]);
    panel = await ann.press(panel, 'Post now');
    const post = await postedIn(world, channel, /6 Jan/);
    expect([preview.text, labelsOf(preview)]).toEqual([expect.stringContaining(post.text), labelsOf(post)]);
    expect((await pick(ann, panel, 'channel')).text).toContain('Choose a channel');
  });

  test('sets the time, the language and the switches, and an old one undoes nothing', async () => {
    const { ann, bot, server, channel } = await startWorld();
    const more = async () => ann.press(await ann.run('daily-setup', { channel }), 'More');
    let panel = await pick(ann, await more(), 'zone', 'Asia/Tokyo');
    panel = await pick(ann, await pick(ann, panel, 'hour', '7'), 'language', 'de');
    expect(panel.text).toMatch(/07:00.*Asia\/Tokyo.*Deutsch/);
    await pick(ann, await more(), 'switches', 'dailyPost', 'publicBoards', 'sharedTables');
    await pick(ann, panel, 'switches', 'dailyPost', 'publicBoards', 'races');
    expect((await bot.play.servers.state(server.id)).setup).toMatchObject({
      dailyPost: true,
      publicBoards: true,
      races: false,
      sharedTables: false,
    });
  });

  test.each([
    ['gathered', [/Results for/]],
    ['cards', [/Daily Czarina/]],
    ['none', []],
  ])('shows results as %s', async (style, texts) => {
    const world = await startWorld();
    const { ann, bob, discord, channel } = world;
    await world.stockDailies('czarina', 2);
    const panel = await pick(
      ann,
      await ann.run('daily-setup', { channel }),
      'results',
      style === 'none' ? 'cards' : 'none',
    );
    await pick(ann, panel, 'results', style);
    await bob.press(await playDaily(bob), 'End', 'Yes, end it');
    await world.bot.idle();
    await outboxIsIdle(world);
    expect(discord.messagesIn(channel).map(({ text }) => text)).toEqual(
      texts.map((text): unknown => expect.stringMatching(text)),
    );
  });

  test.each([
    [{}, 'gathered'],
    [{ gatherResults: false }, 'cards'],
    [{ resultCards: false }, 'none'],
  ])('reads the stored switches %j as %s', (switches, results) => {
    const calendar = { zone: 'UTC', hour: 0, shortened: [], skipped: [] };
    expect(setupFormat.read(JSON.stringify({ v: 1, calendar, ...switches }))).toMatchObject({
      results,
      dailies: ['puzzle', 'czarina', 'zerline'],
      confirmedRoles: [],
    });
  });
});

test('a daily that a server has dropped is offered nowhere, but an attempt at it goes on', async () => {
  const world = await startWorld();
  const { ann, bob, channel, clock } = world;
  await world.stockDailies('czarina', 2);
  await world.stockDailies('zerline', 2);
  const old = await ann.run('daily');
  await playDaily(bob);
  await pick(ann, await ann.run('daily-setup', { channel }), 'dailies', 'zerline');

  expect((await ann.run('daily')).text).not.toMatch(/Czarina|\*\*Puzzle/);
  for (const refusal of [await ann.press(old, 'Play Czarina'), await ann.run('daily', CZARINA)])
    expect([refusal.text, labelsOf(refusal)]).toEqual([
      expect.stringContaining('doesn’t run a daily Czarina'),
      ['Play Zerline'],
    ]);
  expect(labelsOf(await bob.press(await bob.run('daily', CZARINA), 'End', 'Yes, end it'))).toContain(
    'Daily Zerline',
  );
  const over = await ann.press(await ann.run('daily', { game: 'zerline' }), /^Draw/, 'End', 'Yes, end it');
  expect(over.text).toContain('You’ve played all of today’s');

  clock.now += DAY;
  expect(labelsOf(await postedIn(world, channel, /7 Jan/)).join()).not.toMatch(/Czarina|puzzle/);
  await addResult(world, bob.user.id, 9, '2027-01-07', 'zerline');
  const table = await ann.run('leaderboard', { period: 'today' });
  expect([table.text, labelsOf(table).join()]).toEqual([
    expect.stringContaining('Zerline'),
    expect.not.stringMatching(/Czarina|Puzzle/),
  ]);
});

describe('a role that the bot hands out', () => {
  test.each(['only Manage Server', 'Manage Roles in one channel', 'a lower role', 'the same role'])(
    'cannot be chosen by a manager with %s',
    async (rank) => {
      const { ann, bot, server, channel } = await startWorld();
      server.letBotManageRoles();
      const vip = server.addRole({ name: 'VIP', position: 60, mentionable: true });
      if (rank.endsWith('role')) server.letManageRoles(ann.user);
      if (rank === 'the same role') server.grant(ann.user, vip);
      if (rank.endsWith('channel')) {
        server.grant(ann.user, server.addRole({ name: 'High', position: 70 }));
        channel.setPermissions(ann.user, { allow: ['ManageRoles'] });
      }
      const panel = await ann.run('daily-setup', { role: vip });
      const refusals = [
        await ann.run('daily-setup', { champions: vip }),
        await pick(ann, panel, 'championsRole', vip),
        await pick(ann, await ann.press(panel, 'More'), 'switches', 'notifyButton'),
        await ann.forge(panel, '1:toggle:notifyButton:on'),
        await ann.forge(panel, `1:confirm-roles:${vip.id}:`),
        await ann.forge(panel, `1:zone-with::::${vip.id}:`, 'UTC'),
      ];
      await ann.forge(panel, '1:toggle:role:off');
      await ann.forge(panel, '1:toggle:notifyButton:on');
      expect(await bot.play.servers.allows(server.id, 'notifyButton')).toBe(rank.endsWith('role'));
      await bot.play.servers.change(server.id, { notifyButton: true });
      refusals.push(await ann.run('daily-setup', { role: vip }));
      for (const { text } of refusals)
        expect(text).toContain('you need **Manage Roles** and a role above it');
      expect((await bot.play.servers.state(server.id)).setup.confirmedRoles).toEqual([]);
    },
  );

  test('is created once, with no permissions, when both the manager and the bot may', async () => {
    const { ann, bob, server } = await startWorld();
    const panel = await ann.run('daily-setup');
    expect((await ann.press(panel, 'New role')).text).toContain('you need **Manage Roles**');
    server.letManageRoles(ann.user);
    expect((await ann.press(panel, 'New role')).text).toContain('I need **Manage Roles**');
    server.letBotManageRoles();
    expect(buttonOf(await ann.press(panel, 'New role'), 'New role').disabled).toBe(true);
    await ann.forge(panel, '1:new-role:role');
    expect((await ann.forge(panel, '1:new-role:championsRole')).text).not.toMatch(/⚠️|⛔/);
    const created = [...server.roles.values()].filter(({ name }) => /solitaire/i.test(name));
    expect(created).toMatchObject([
      { permissions: 0n, mentionable: true },
      { permissions: 0n, mentionable: false },
    ]);
    await bob.forge(await bob.run('privacy'), '1:notify');
    expect(server.rolesOf(bob.user)).toEqual([created[0]]);
  });
});

describe('the hello', () => {
  async function invited(prepare?: (system: Channel) => void) {
    const world = await startWorld();
    const { ann, server, channel } = world;
    server.removeBot();
    server.systemChannel = channel;
    server.locale = 'de';
    prepare?.(channel);
    const heard = async () => {
      // The gateway keeps its order, so a bot that answers this has heard all that came before.
      await ann.run('privacy');
      await world.bot.idle();
      await outboxIsIdle(world);
      return dailyPostsIn(world.discord, channel);
    };
    server.addBot();
    return { ...world, heard };
  }

  test('comes once, in the server’s language, with Play for all and Set up for managers', async () => {
    const world = await invited();
    const { ann, bob, server, heard } = world;
    const [hello] = await heard();
    expect(labelsOf(hello!)).toEqual(['Spielen', 'Einrichten']);
    expect((await bob.press(hello!, 'Spielen')).text).toContain('Daily puzzle');
    expect((await bob.press(hello!, 'Einrichten')).text).toContain('Manage Server');
    expect(await ann.press(hello!, 'Einrichten')).toMatchObject({
      privateTo: ann.user,
      entityMenus: { length: 3 },
    });
    server.setAvailable(false);
    server.setAvailable(true);
    server.removeBot();
    server.addBot();
    expect(await heard()).toEqual([hello]);
  });

  test('is not tried where the bot may not write', async () => {
    const { discord, heard } = await invited((system) => system.denyBot('SendMessages'));
    expect([await heard(), discord.rejections]).toEqual([[], []]);
  });
});
