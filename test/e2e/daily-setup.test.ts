import { describe, expect, test } from 'vitest';
import type { Channel } from '../../src/playground/index.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { idOf, until } from '../support/player.ts';
import { DAY, dump, fullRound, HOUR, startWorld, type World } from '../support/world.ts';

const postsIn = ({ discord }: World, channel: Channel) =>
  discord.messagesIn(channel).filter(({ origin }) => !origin);

/** Takes refusals that a test has brought about on purpose off the stand-in's list. */
const takeRefusals = ({ discord }: World) => discord.rejections.splice(0).map(({ code }) => code);

describe('/daily-setup', () => {
  test('suggests zones as they are typed, and for one that is unclear keeps the other options', async () => {
    const { ann, discord, channel } = await startWorld();
    const { choices } = await discord.autocomplete(ann.user, channel, 'daily-setup', { timezone: 'kathm' });
    expect(choices).toEqual([{ name: 'Asia/Kathmandu (Nepal)', value: 'Asia/Kathmandu' }]);
    const unclear = await ann.run('daily-setup', { channel, hour: 7, timezone: 'IST' });
    expect((await ann.run('daily-setup')).text).toContain('**00:00** in `UTC`');
    expect((await ann.choose(unclear, 'Asia/Kolkata')).text).toMatch(
      new RegExp(`07:00.*Asia/Kolkata.*<#${channel.id}>`, 's'),
    );
    expect((await ann.run('daily-setup', { timezone: '`**@everyone\n# x' })).text).toContain(
      "`'**@everyone # x` is no time zone",
    );
  });

  test('names the permissions that the bot lacks', async () => {
    const { ann, server } = await startWorld();
    const channel = server.addChannel({ name: 'locked' });
    channel.denyBot('SendMessages');
    const role = server.addRole({ name: 'Players' });
    const panel = await ann.run('daily-setup', { channel, role });
    expect(panel.text).toContain('I lack **Send Messages**');
    channel.denyBot('MentionEveryone');
    expect((await ann.run('daily-setup')).text).toContain('I lack **Mention Everyone');
    channel.denyBot('AttachFiles');
    expect((await ann.run('daily-setup')).text).toContain('I lack **Attach Files');
    channel.denyBot('MentionEveryone');
    expect((await ann.press(panel, 'More', 'No ping', 'Back')).text).not.toContain('lack');
  });

  test('is for managers, and only for their own server’s channels', async () => {
    const { ann, bob, discord } = await startWorld();
    expect((await bob.run('daily-setup', { hour: 3 }, true)).text).toContain('Manage Server');
    const panel = await ann.run('daily-setup');
    expect((await bob.forge(await bob.run('rules'), idOf(panel, 'More'))).text).toContain('Manage Server');
    const foreign = discord.addServer({ name: 'Other' }).addChannel({ name: 'theirs' });
    expect((await ann.forge(panel, `1:zone-with:${foreign.id}::::`, 'UTC')).text).toContain(
      'can’t find that text channel',
    );
  });

  test('turns off the post, the result cards and public boards, by the buttons of an earlier panel', async () => {
    const world = await startWorld();
    const { ann, bob, discord, channel, clock, stockDailies } = world;
    await stockDailies('czarina', 2);
    const panel = await ann.run('daily-setup', { channel });
    for (const name of ['dailyPost', 'resultCards', 'publicBoards'])
      await ann.forge(panel, `1:toggle:${name}:off`);
    expect((await bob.run('czarina', { private: false })).privateTo).toBe(bob.user);
    await bob.press(await bob.run('daily', { game: 'czarina' }), 'End', 'Yes, end it');
    clock.now += DAY;
    await fullRound(world.bot, 'posts');
    await outboxIsIdle(world);
    await world.bot.stop();
    expect(discord.messagesIn(channel)).toEqual([]);
  });
});

describe('the daily post', () => {
  test('comes once at the turn with two processes, pings only its role, and has no backlog', async () => {
    const world = await startWorld({ discord: { sharedShards: 'alternate' } });
    const { ann, server, channel, clock, discord, stockDailies } = world;
    const role = server.addRole({ name: 'Players', mentionable: true });
    await stockDailies('czarina', 2, 3);
    await ann.run('daily', { game: 'czarina' });
    await ann.run('daily-setup', { channel, role });
    const second = await world.startBot();
    clock.now += 12 * HOUR - 61_000;
    await Promise.all([world.bot, second].map((bot) => fullRound(bot, 'posts')));
    await outboxIsIdle(world);
    expect(postsIn(world, channel)).toEqual([]);
    clock.now += 61_000;
    await outboxIsIdle(world);
    expect(postsIn(world, channel).map(({ pinged }) => pinged)).toEqual([
      { users: [], roles: [role.id], everyone: false },
    ]);
    expect((await ann.press(postsIn(world, channel)[0]!, 'Czarina · 5 min')).text).toContain('7 Jan');

    await Promise.all([world.bot.stop(), second.stop()]);
    clock.now += 5 * DAY;
    await world.startBot();
    await outboxIsIdle(world);
    expect(postsIn(world, channel).map(({ text }) => /for (.*)/.exec(text)![1])).toEqual(['7 Jan', '12 Jan']);
    expect(discord.requests.filter(({ route }) => route === 'post')).toHaveLength(2);
  });

  test.each([
    ['soon is retried under its nonce', 31_000, 2],
    ['after Discord may have forgotten the nonce is found in the channel', 10 * 60_000, 1],
  ])('whose answer was lost, and comes up again %s', async (_, laterMs, requests) => {
    const world = await startWorld();
    const { ann, channel, clock, discord } = world;
    await ann.run('daily-setup', { channel });
    const lost = discord.inject({ route: 'post', status: 502, applied: true, answer: 'held' });
    clock.now += 12 * HOUR;
    await lost.struck;
    clock.now += laterMs;
    lost.release();
    await outboxIsIdle(world);
    expect(postsIn(world, channel)).toHaveLength(1);
    expect(discord.requests.filter(({ route }) => route === 'post')).toHaveLength(requests);
    expect((await ann.run('daily-setup')).text).not.toContain('didn’t confirm it');
  });

  test('is not retried in a loop when the set-up cannot be read', async () => {
    const world = await startWorld();
    const { ann, channel, server, clock, redis } = world;
    await ann.run('daily-setup', { channel });
    await redis.set(`patience:{s:${server.id}}:setup`, '{"v":99}');
    clock.now += DAY;
    await outboxIsIdle(world);
    expect(postsIn(world, channel)).toEqual([]);
    expect((await ann.run('czarina')).privateTo).toBe(ann.user);
  });

  test('to a deleted or forbidden channel is tried once, shown to managers, and holds up nobody', async () => {
    const world = await startWorld();
    const { ann, discord, channel, clock } = world;
    const [gone, locked] = ['gone', 'locked'].map((name) => {
      const server = discord.addServer({ name });
      server.addManager(ann.user);
      return { target: server.addChannel({ name }), manager: ann.in(server.addChannel({ name: 'staff' })) };
    });
    for (const { target, manager } of [gone!, locked!, { target: channel, manager: ann }])
      await manager.run('daily-setup', { channel: target });
    gone!.target.delete();
    locked!.target.denyBot('SendMessages');

    clock.now += DAY;
    await outboxIsIdle(world);
    expect(takeRefusals(world).sort()).toEqual([10003, 50013]);
    expect((await gone!.manager.run('daily-setup')).text).toContain('its channel had been deleted');
    expect((await locked!.manager.run('daily-setup')).text).toContain('I wasn’t allowed to post there');

    locked!.target.denyBot();
    clock.now += DAY;
    await outboxIsIdle(world);
    expect([channel, locked!.target].map((place) => postsIn(world, place).length)).toEqual([2, 1]);
    expect((await locked!.manager.run('daily-setup')).text).not.toContain('⚠️');
  });
});

describe('a server’s data', () => {
  async function playedWorld() {
    const world = await startWorld();
    await world.stockDailies('czarina', 2);
    await world.ann.run('daily-setup', { channel: world.channel });
    await world.ann.press(await world.ann.run('daily', { game: 'czarina' }), 'Q♣ ↑*');
    const isStored = async () => JSON.stringify(await dump(world)).includes(world.server.id);
    const isMarked = async () => (await world.store.servers.removed()).length > 0;
    return { ...world, isStored, isMarked };
  }

  test.each(['online', 'offline'])('goes 30 days after the bot is removed while %s', async (state) => {
    const { server, clock, bot, startBot, isStored, isMarked } = await playedWorld();
    if (state === 'offline') await bot.stop();
    server.removeBot();
    const running = state === 'offline' ? await startBot() : bot;
    await until(isMarked);
    clock.now += 30 * DAY - 1;
    await fullRound(running, 'removals');
    expect(await isStored()).toBe(true);
    clock.now += 1;
    await until(async () => !(await isStored()));
  });

  test('stays through an outage, and when the bot is invited back while it is offline', async () => {
    const world = await playedWorld();
    const { ann, server, channel, clock, isMarked } = world;
    const elsewhere = world.discord.addServer({ name: 'Other' }).addChannel({ name: 'cards' });
    server.setAvailable(false);
    // The gateway keeps its order, so a bot that answers this has heard of the outage.
    await ann.in(elsewhere).run('rules');
    await fullRound(world.bot, 'removals');
    expect(await isMarked()).toBe(false);
    server.setAvailable(true);

    server.removeBot();
    await until(isMarked);
    await world.bot.stop();
    server.addBot();
    clock.now += 40 * DAY;
    await world.startBot();
    await until(() => postsIn(world, channel).length === 1);
    expect((await ann.run('leaderboard', { period: 'all' })).text).toContain('2 cards home');
  });
});
