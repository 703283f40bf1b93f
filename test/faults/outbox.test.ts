import { describe, expect, test } from 'vitest';
import { readMoves } from '../../src/engine/index.ts';
import { StoreUnavailable } from '../../src/store/index.ts';
import { addResult, deleteData, finishDaily, keysWith, postedIn } from '../support/dailies.ts';
import { isRetrying, outboxIsIdle } from '../support/outbox.ts';
import { buttonOf, until } from '../support/player.ts';
import { MINUTE, openRace, raceThrough, showing } from '../support/races.ts';
import { addServers, dailyPostsIn, makePostsDue } from '../support/stock.ts';
import { DAY, HOUR, startWorld } from '../support/world.ts';

const MONDAY = Date.parse('2027-01-11T00:00Z');

async function withDailyChannel() {
  const world = await startWorld();
  const { ann, server, discord, clock } = world;
  const daily = server.addChannel({ name: 'daily' });
  await world.stockDailies('czarina', 2);
  await ann.run('daily-setup', { channel: daily });
  await outboxIsIdle(world);
  return {
    ...world,
    daily,
    textsIn: (channel = daily) => dailyPostsIn(discord, channel).map(({ text }) => text),
    requestsTo: (name: string) => discord.requests.filter(({ route }) => route === name).length,
    pass: async (ms: number) => {
      clock.now += ms;
      await outboxIsIdle(world);
    },
  };
}

describe('a post whose answer was lost', () => {
  test('is found after four minutes of 502s, and a deleted player’s name leaves it', async () => {
    const world = await withDailyChannel();
    const { ann, bob, discord, textsIn, pass, clock } = world;
    discord.inject({ route: 'post', status: 502, applied: true });
    const outage = discord.inject({ route: ['post', 'getMessages'], status: 502, times: Infinity });
    await finishDaily(bob, '1f');
    await isRetrying(world);
    await finishDaily(ann, 'd');
    clock.now += 4 * MINUTE;
    await until(() => world.requestsTo('getMessages') > 0);
    outage.release();
    await pass(0);
    expect(textsIn()).toEqual([expect.stringMatching(/Bob.*Ann/s)]);
    await deleteData(bob);
    await pass(0);
    expect(textsIn()).toEqual([expect.not.stringContaining('Bob')]);
    expect(await keysWith(world, bob.user.id)).toEqual([expect.stringContaining(':spent:')]);
  });

  test.each([
    ['arrived', true, true, false],
    ['did not arrive', false, true, false],
    ['did not arrive in a quiet channel that cannot be read', false, false, false],
    ['may have arrived in a channel that cannot be read', true, false, true],
  ])('and %s is there once, ten minutes on', async (_, applied, isReadable, warns) => {
    const world = await withDailyChannel();
    const { ann, discord, daily, clock, textsIn, pass } = world;
    if (!isReadable) daily.denyBot('ReadMessageHistory');
    const lost = discord.inject({ route: 'post', status: 502, applied, answer: 'held' });
    clock.now += 12 * HOUR;
    await lost.struck;
    clock.now += 10 * MINUTE;
    lost.release();
    await pass(0);
    expect(textsIn()).toEqual([expect.stringContaining('7 Jan')]);
    expect((await ann.run('daily-setup')).text.includes('didn’t confirm it')).toBe(warns);
  });
});

test('a passing 40333 loses no post, final results, podium or champion', async () => {
  const world = await withDailyChannel();
  const { ann, server, discord, clock, textsIn, pass } = world;
  server.letBotManageRoles();
  server.letManageRoles(ann.user);
  const role = server.addRole({ name: 'Champions' });
  await ann.run('daily-setup', { champions: role });
  await finishDaily(ann, '1f');
  const race = await openRace(world, ann);
  await raceThrough(ann, race, readMoves('1f'));
  await pass(0);
  const paths = new Set<string>();
  const shutOut = discord.inject({
    route: ['post', 'editMessage', 'giveRole'],
    code: 40333,
    times: Infinity,
    when: ({ path }) => !paths.has(path) && Boolean(paths.add(path)),
  });
  await pass(MONDAY + HOUR - clock.now);
  expect(shutOut.hits).toBe(4);
  expect(textsIn()).toEqual(
    ['Final results', '11 Jan', 'champions\n**Czarina** · Ann'].map((words): unknown =>
      expect.stringContaining(words),
    ),
  );
  expect(discord.latest(race)!.text).toContain('🥇 Ann');
  expect(server.rolesOf(ann.user)).toContain(role);
});

test.each(['while the bot is there', 'unheard'])(
  'a race in an archived thread gets its podium if that reopens %s',
  async (how) => {
    const world = await startWorld();
    const { discord, channel, clock } = world;
    const thread = channel.addThread({ name: 'races' });
    const ann = world.ann.in(thread);
    const race = await openRace(world, ann);
    await raceThrough(ann, race, readMoves('1f'));
    await outboxIsIdle(world);
    thread.setThreadState({ archived: true });
    clock.now += HOUR;
    await outboxIsIdle(world);
    expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([50083]);
    if (how === 'unheard') {
      thread.archived = false;
      clock.now += MINUTE;
    } else thread.setThreadState({ archived: false });
    await showing(world, race, '🥇 Ann');
  },
);

test('the daily post takes in a winner from the last hour, and loses a struck one', async () => {
  const world = await withDailyChannel();
  const { ann, bob, bot, server, daily, discord, pass } = world;
  await finishDaily(ann, '1f');
  const late = await bob.run('daily', { game: 'czarina' });
  await pass(12 * HOUR);
  const post = await postedIn(world, daily, /7 Jan.*🥇 Ann/s);
  await bob.press(late, 'Q♣ ↑*', 'K♦ ↑*');
  await pass(HOUR);
  expect(discord.latest(post)!.text).toMatch(/🥇 [^\n]*Bob/);
  await bot.play.leaderboards.strike({
    server: server.id,
    date: '2027-01-06',
    kind: 'czarina',
    player: bob.user.id,
  });
  await pass(0);
  expect(discord.latest(post)!.text).toContain('🥇 Ann');
  expect(discord.latest(post)!.text).not.toContain('Bob');
});

test('moving the daily channel and back strands nothing and doubles nothing', async () => {
  const world = await withDailyChannel();
  const { ann, bob, join, server, daily, textsIn, pass } = world;
  await pass(12 * HOUR);
  await finishDaily(ann, '1f');
  await pass(0);
  const other = server.addChannel({ name: 'other' });
  await ann.run('daily-setup', { channel: other });
  await finishDaily(bob, 'd');
  await pass(0);
  expect([textsIn()[1], ...textsIn(other)]).toEqual(Array(2).fill(expect.stringMatching(/Ann.*Bob/s)));

  await ann.forge(await ann.run('daily-setup', { channel: daily }), '1:post-now');
  await finishDaily(join('Cy'), 'd');
  await pass(0);
  expect(textsIn()).toEqual([expect.stringContaining('7 Jan'), expect.stringContaining('Cy')]);
  expect(textsIn(other)).toEqual([textsIn()[1]]);
  expect(buttonOf(await ann.run('daily-setup'), 'Post now').disabled).toBe(true);
});

test('a strike whose process stops just after saving it is still redrawn', async () => {
  const world = await withDailyChannel();
  const { ann, bot, server, textsIn, pass, clock } = world;
  await finishDaily(ann, '1f');
  await pass(0);
  const { dailies } = bot.context.store;
  const strike = dailies.strike.bind(dailies);
  dailies.strike = (id) => strike(id).then(() => Promise.reject(new StoreUnavailable('cut short')));
  const id = { server: server.id, date: '2027-01-06', kind: 'czarina', player: ann.user.id } as const;
  await expect(bot.play.leaderboards.strike(id)).rejects.toThrow('cut short');
  await bot.stop();
  clock.now += MINUTE;
  await world.startBot();
  await pass(0);
  expect(textsIn()).toEqual([expect.not.stringContaining('Ann')]);
});

test('a message that would read the same is not sent again, and a score in play follows within a minute', async () => {
  const world = await withDailyChannel();
  const { ann, bob, textsIn, requestsTo, pass } = world;
  await finishDaily(ann, 'd');
  await pass(0);
  await ann.run('daily-setup', { language: 'en' });
  await pass(0);
  expect(requestsTo('editMessage')).toBe(0);
  await bob.press(await bob.run('daily', { game: 'czarina' }), 'Q♣ ↑*');
  await pass(0);
  await pass(MINUTE);
  expect(textsIn()).toEqual([expect.stringMatching(/Bob.*still playing/)]);
});

test('a podium goes ahead of the posts that fell due before it', async () => {
  const world = await startWorld();
  const { ann, discord, store, clock } = world;
  const race = await openRace(world, ann);
  await outboxIsIdle(world);
  await makePostsDue(store, addServers(discord, 200), clock.now + 1);
  const posts = () => discord.requests.filter(({ route }) => route === 'post').length;
  clock.now += 1;
  await until(posts);
  clock.now += HOUR;
  await showing(world, race, 'The race is over');
  expect(posts()).toBeLessThan(150);
});

test('the role passes to many tied champions on two readings of the standings', async () => {
  const world = await startWorld();
  const { ann, join, server, bot, clock } = world;
  server.letBotManageRoles();
  server.letManageRoles(ann.user);
  const role = server.addRole({ name: 'Champions' });
  const tied = Array.from({ length: 15 }, () => join('Tied').user);
  for (const { id } of tied) await addResult(world, id, 9);
  await ann.run('daily-setup', { champions: role });
  await outboxIsIdle(world);
  const { champions } = bot.play;
  const crown = champions.crown.bind(champions);
  let crownings = 0;
  champions.crown = (id) => (crownings++, crown(id));
  clock.now = MONDAY + DAY;
  await outboxIsIdle(world);
  expect(tied.filter((user) => server.rolesOf(user).includes(role))).toEqual(tied);
  expect(crownings).toBe(2);
});

test('a player who plays in private gets no card, and is still ranked', async () => {
  const world = await startWorld();
  const { ann, bob, discord, channel } = world;
  await world.stockDailies('czarina', 2);
  await bob.run('settings', { private: true });
  await finishDaily(bob, '1f');
  await bob.run('daily');
  await outboxIsIdle(world);
  expect(discord.messagesIn(channel)).toEqual([]);
  expect((await ann.run('leaderboard')).text).toContain('Bob');
});
