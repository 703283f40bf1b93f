import { expect, test } from 'vitest';
import { winningLine } from '../support/games.ts';
import { isRetrying, outboxIsIdle } from '../support/outbox.ts';
import { movesShown, until } from '../support/player.ts';
import {
  MINUTE,
  openRace,
  pressOnRace,
  racePostsIn,
  raceThrough,
  showing,
  UNHURRIED,
} from '../support/races.ts';
import { HOUR, startWorld } from '../support/world.ts';

const LINE = winningLine('czarina', 2);

test('a race goes on after a restart, and gets its podium even if it ended while the bot was down', async () => {
  const world = await startWorld();
  const { ann, bot, startBot, clock } = world;
  const race = await openRace(world, ann);
  const board = await raceThrough(ann, race, LINE.slice(0, 20));
  await bot.stop();
  const second = await startBot();
  expect(movesShown(await ann.move(board, LINE.slice(20, 30)))).toBe(30);
  await second.stop();
  clock.now += HOUR;
  await startBot();
  await showing(world, race, /The race is over.*🥇 Ann/s);
});

test('one process keeps up the message of a race that is played on another', async () => {
  const world = await startWorld({ bot: { sharding: { shards: [0], shardCount: 2 } } });
  const { ann, bob, discord, startBot, clock } = world;
  const foyer = discord.addServer({ name: 'Opera', id: String(1n << 22n) }).addChannel({ name: 'foyer' });
  const other = await startBot({ sharding: { shards: [1], shardCount: 2 } });
  const race = await openRace(world, ann.in(foyer));
  await Promise.all(
    [ann, bob].map((player, at) => raceThrough(player.in(foyer), race, LINE.slice(0, 30 - at * 20))),
  );
  await showing(world, race, '2 racers');
  await other.stop();
  clock.now += HOUR;
  await showing(world, race, /The race is over.*🥇 Ann/s);
  await outboxIsIdle(world);
  expect(discord.messagesIn(foyer).map(({ text }) => text.slice(0, 5))).toEqual(['## 🏁', '## 🏆']);
});

test('where the bot cannot edit the message, a press brings it up to date', async () => {
  const world = await startWorld();
  const { ann, bob, channel, discord, clock } = world;
  channel.denyBot('ViewChannel');
  const race = await openRace(world, ann);
  await raceThrough(ann, race, LINE.slice(0, 30));
  await outboxIsIdle(world);
  // Discord bans a bot for many refused requests, so 30 presses must not make 30.
  expect(discord.rejections.splice(0).map(({ route }) => route)).toEqual(['editMessage']);
  await pressOnRace(bob, race, 'Standings');
  await showing(world, race, /Ann · [1-9]\d*\/52 home/);

  clock.now += HOUR;
  await until(() => discord.rejections.splice(0).length);
  expect(discord.latest(race)!.text).toContain('Under way');
  expect((await pressOnRace(bob, race, 'Join')).text).toContain('That race is over');
  await showing(world, race, '🥇 Ann');
});

test('a race whose message is deleted can still be finished from its boards', async () => {
  const world = await startWorld();
  const { ann, discord, clock } = world;
  const race = await openRace(world, ann);
  const board = await raceThrough(ann, race, LINE.slice(0, 20));
  await showing(world, race, 'home');
  discord.deleteMessage(race);
  const over = await ann.press(board, 'End', 'Yes, end it');
  await outboxIsIdle(world);
  expect(discord.rejections.splice(0).length).toBeGreaterThan(0);
  clock.now += HOUR;
  expect((await ann.press(over, 'Standings')).text).toContain('🥇 Ann');
});

test('a start signal, a podium and next week’s race each come once, though Discord’s answers are lost', async () => {
  const world = await startWorld(UNHURRIED);
  const { ann, bob, channel, discord, clock, logs } = world;
  await world.stockDailies('czarina', 2);
  const race = await openRace(world, ann, { starts: `<t:${(clock.now + HOUR) / 1000}>`, weekly: true });
  await pressOnRace(bob, race, 'Join');
  /** The bot stays down for longer than Discord remembers a nonce. */
  const passWithLostAnswers = async (ms: number, messages: number) => {
    await outboxIsIdle(world);
    const fault = discord.inject({ route: 'post', status: 502, applied: true, times: Infinity });
    logs.length = 0;
    clock.now += ms;
    await until(() => discord.messagesIn(channel).length === messages);
    await isRetrying(world);
    await world.bot.stop();
    fault.release();
    clock.now += 10 * MINUTE;
    world.bot = await world.startBot();
    await outboxIsIdle(world);
    expect(discord.messagesIn(channel)).toHaveLength(messages);
  };
  await passWithLostAnswers(HOUR, 2);
  for (const racer of [ann, bob]) await raceThrough(racer, race, LINE.slice(0, 3));
  await passWithLostAnswers(HOUR, 4);
  const { races, starts, podiums } = racePostsIn(world, channel);
  expect([races, starts, podiums].map(({ length }) => length)).toEqual([2, 1, 1]);
});

test('a weekly race in a thread that has gone quiet reopens it, and its message catches up', async () => {
  const world = await startWorld(UNHURRIED);
  const { channel, discord, clock } = world;
  const thread = channel.addThread({ name: 'races' });
  const [ann, bob] = [world.ann.in(thread), world.bob.in(thread)];
  await world.stockDailies('czarina', 2);
  const race = await openRace(world, ann, { weekly: true });
  for (const racer of [ann, bob]) await raceThrough(racer, race, LINE.slice(0, 3));
  await outboxIsIdle(world);
  thread.setThreadState({ archived: true });
  clock.now += HOUR;
  await outboxIsIdle(world);
  clock.now += MINUTE;
  await showing(world, race, 'The race is over');
  expect(racePostsIn(world, thread)).toMatchObject({ races: { length: 2 }, podiums: { length: 1 } });
  // Its edit may have come just before the podium.
  expect(discord.rejections.splice(0).filter(({ code }) => code !== 50083)).toEqual([]);
});
