import { expect, test } from 'vitest';
import { addResult } from '../support/dailies.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { until } from '../support/player.ts';
import { dailyPostsIn } from '../support/stock.ts';
import { DAY, fullRound, startWorld, type World } from '../support/world.ts';

/** Sets the clock, and waits for all that is due by it. */
async function setClock(world: World, now: number) {
  const { clock, bot } = world;
  clock.now = now;
  await fullRound(bot, 'posts');
  await outboxIsIdle(world);
}

const datesPosted = ({ discord, channel }: World) =>
  dailyPostsIn(discord, channel).map(({ text }) => /for (.*)/.exec(text)![1]);

test.each([
  [30, ['7 Jan', '6 Feb', '8 Jan', '9 Jan', '10 Jan']],
  [2, ['7 Jan', '9 Jan', '8 Jan', '10 Jan']],
  [1, ['7 Jan', '8 Jan', '9 Jan', '10 Jan']],
])('a clock briefly %d days ahead stops no post and repeats none', async (days, dates) => {
  const world = await startWorld();
  const start = world.clock.now;
  await world.ann.run('daily-setup', { channel: world.channel });
  for (const day of [1, 1 + days, 1, 2, 3, 4]) await setClock(world, start + day * DAY);
  expect(datesPosted(world)).toEqual(dates);
});

test('clocks that keep disagreeing make each date’s post once', async () => {
  const world = await startWorld();
  const start = world.clock.now;
  await world.ann.run('daily-setup', { channel: world.channel });
  for (const day of [1, 31, 1, 31, 1]) await setClock(world, start + day * DAY);
  expect(datesPosted(world)).toEqual(['7 Jan', '6 Feb']);
  expect(world.discord.requests.filter(({ route }) => route === 'post')).toHaveLength(2);
});

test('a zone changed and a daily played under a clock 30 days ahead leave today and its streak alone', async () => {
  const world = await startWorld();
  const { ann, channel, clock } = world;
  const start = clock.now;
  for (const date of ['2027-01-05', '2027-01-06', '2027-02-05']) await addResult(world, ann.user.id, 9, date);
  clock.now += 30 * DAY;
  await ann.run('daily-setup', { channel, timezone: 'Europe/Paris' });
  await setClock(world, start + DAY);
  expect((await ann.run('daily')).text).toMatch(/7 Jan.*Server streak: 2 days/s);
  expect((await ann.run('stats')).text).toContain('Streak 2 days');
  expect(datesPosted(world)).toEqual(['7 Jan']);
});

test('a server left under a clock that was ahead is still deleted after 30 days', async () => {
  const { server, clock, store, bot, ann } = await startWorld();
  await ann.run('daily-setup', { hour: 3 });
  clock.now += 30 * DAY;
  server.removeBot();
  await until(async () => (await store.servers.removed()).length > 0);
  clock.now -= 30 * DAY;
  await fullRound(bot, 'removals');
  clock.now += 30 * DAY;
  await until(async () => (await store.servers.known()).length === 0);
});
