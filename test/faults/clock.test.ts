import { expect, test } from 'vitest';
import { addResult } from '../support/dailies.ts';
import { winningLine } from '../support/games.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { idOf, movesShown, until } from '../support/player.ts';
import { MINUTE, openRace, raceOf, racePostsIn, raceThrough, showing } from '../support/races.ts';
import { dailyPostsIn } from '../support/stock.ts';
import { DAY, fullRound, HOUR, startWorld } from '../support/world.ts';

const LINE = winningLine('czarina', 2);
const DISAGREES = 'clock disagrees with Discord’s';

/** A world whose machine's clock can be put out. Its `clock` is Discord's. */
async function startMachine() {
  const machine = { ahead: 0 };
  const world = await startWorld();
  await world.bot.stop();
  const start = () => world.startBot({ now: () => world.clock.now + machine.ahead });
  let bot = await start();
  const settle = async () => {
    await fullRound(bot, 'posts');
    await fullRound(bot, 'removals');
    await outboxIsIdle({ redis: world.redis, clock: { now: bot.context.now() } });
  };
  return {
    ...world,
    settle,
    putOut: (ahead: number) => ((machine.ahead = ahead), settle()),
    async restart(ahead: number) {
      await settle();
      await bot.stop();
      machine.ahead = ahead;
      bot = await start();
      await settle();
    },
    logged: (text: string) => world.logs.filter((line) => line.includes(text)).length,
    datesPosted: () =>
      dailyPostsIn(world.discord, world.channel).map(({ text }) => /\d+ [A-Z][a-z]{2}/.exec(text)![0]),
  };
}

test.each(['putOut', 'restart'] as const)(
  'a clock that is weeks ahead closes, reveals and crowns nothing (%s)',
  async (how) => {
    const world = await startMachine();
    const { ann, bob, channel, clock, store, server, discord } = world;
    await ann.run('daily-setup', { channel });
    await world.stockDailies('czarina', 2);
    await bob.run('settings', { autoplay: false });
    const daily = await bob.move(await bob.run('daily', { game: 'czarina' }), LINE.slice(0, 30));
    const race = await openRace(world, ann);
    const board = await raceThrough(ann, race, LINE.slice(0, 3));

    await world[how](30 * DAY);
    expect(world.logged(DISAGREES)).toBe(1);
    expect(world.datesPosted()).toEqual([]);
    expect((await store.champions.titles(server.id)).size).toBe(0);
    expect(discord.latest(race)!.text).toContain('Under way');
    expect(movesShown(await ann.move(board, LINE.slice(3, 4)))).toBe(4);
    expect(movesShown(await bob.move(daily, LINE.slice(30, 31)))).toBe(31);
    expect((await ann.forge(board, `1:replays:${raceOf(race)}`)).text).toContain(
      'nobody can still be playing',
    );
    expect((await ann.run('race', { minutes: 5 })).text).toContain('My clock is wrong');

    clock.now += DAY;
    await world.settle();
    expect(discord.latest(race)!.text).toContain('Under way');
    await world.putOut(0);
    expect(world.logged('agrees with Discord’s again')).toBe(1);
    expect(world.datesPosted()).toEqual(['7 Jan']);
    await showing(world, race, 'The race is over');
    clock.now += 5 * DAY;
    await world.settle();
    expect((await store.champions.titles(server.id)).size).toBe(1);
  },
);

test.each(['the machine’s', 'the machine’s, over a restart', 'Discord’s too'])(
  'a finished race, day and week stay closed when a clock is set back: %s',
  async (whose) => {
    const world = await startMachine();
    const { ann, bob, clock, store, server } = world;
    await world.stockDailies('czarina', 2);
    const race = await openRace(world, ann);
    const board = await raceThrough(ann, race, LINE.slice(0, 3));
    const daily = await ann.move(await ann.run('daily', { game: 'czarina' }), LINE.slice(0, 30));
    clock.now += 5 * DAY;
    await until(async () => (await store.champions.titles(server.id)).size === 1);

    if (whose === 'Discord’s too') clock.now -= 5 * DAY;
    else await world[whose.includes('restart') ? 'restart' : 'putOut'](-5 * DAY);
    await world.settle();
    expect(world.logged(whose === 'Discord’s too' ? 'The clock has gone back' : DISAGREES)).toBe(1);
    expect((await bob.forge(race, idOf(race, 'Join'))).text).toContain('That race is over');
    expect(movesShown(await ann.move(board, LINE.slice(3, 4)))).toBe(3);
    expect(movesShown(await ann.move(daily, LINE.slice(30, 31)))).toBe(30);
    expect((await ann.run('daily')).text).toContain('11 Jan');
    expect((await store.champions.titles(server.id)).size).toBe(1);
  },
);

test('a clock that is weeks ahead signals no start, and uses up no weekly race', async () => {
  const world = await startMachine();
  const { ann, channel, clock } = world;
  await openRace(world, ann, { starts: `<t:${(clock.now + HOUR) / 1000}>`, weekly: true });
  await world.putOut(30 * DAY);
  expect(world.discord.messagesIn(channel)).toHaveLength(1);
  clock.now += HOUR;
  await world.putOut(0);
  expect(racePostsIn(world, channel)).toMatchObject({ races: { length: 1 }, starts: { length: 1 } });
});

test('a clock that is two minutes out is trusted, but takes back no ending', async () => {
  const world = await startMachine();
  const { ann, bob, clock } = world;
  const race = await openRace(world, ann);
  clock.now += 30 * MINUTE;
  await showing(world, race, 'The race is over');
  await world.putOut(-2 * MINUTE);
  expect((await bob.forge(race, idOf(race, 'Join'))).text).toContain('That race is over');
  expect(world.logged('clock')).toBe(0);
});

test('after a jump, nothing falls due until Discord has told the time', async () => {
  const world = await startWorld();
  const { ann, discord, clock } = world;
  const race = await openRace(world, ann);
  await outboxIsIdle(world);
  const silence = discord.inject({ route: 'me', answer: 'held' });
  clock.now += HOUR;
  await silence.struck;
  expect(discord.latest(race)!.text).toContain('Under way');
  silence.release();
  await showing(world, race, 'The race is over');
});

test.each([30, 2, 1])('a clock briefly %d days ahead stops no post and repeats none', async (days) => {
  const world = await startMachine();
  await world.ann.run('daily-setup', { channel: world.channel });
  for (const ahead of [days * DAY, 0, days * DAY]) {
    world.clock.now += DAY;
    await world.settle();
    await world.putOut(ahead);
    await world.putOut(0);
  }
  expect(world.datesPosted()).toEqual(['7 Jan', '8 Jan', '9 Jan']);
});

test('a zone changed under a clock 30 days ahead, and a result dated by one, leave today and its streak alone', async () => {
  const world = await startMachine();
  const { ann, channel, clock } = world;
  for (const date of ['2027-01-05', '2027-01-06', '2027-02-05']) await addResult(world, ann.user.id, 9, date);
  await world.putOut(30 * DAY);
  await ann.run('daily-setup', { channel, timezone: 'Europe/Paris' });
  clock.now += DAY;
  await world.putOut(0);
  expect((await ann.run('daily')).text).toMatch(/7 Jan.*Server streak: 2 days/s);
  expect((await ann.run('stats')).text).toContain('Streak 2 days');
  expect(world.datesPosted()).toEqual(['7 Jan']);
});

test('a removed server is erased after 30 real days, whatever the clock says meanwhile', async () => {
  const world = await startMachine();
  const { server, clock, store, ann } = world;
  await ann.run('daily-setup', { hour: 3 });
  await world.putOut(30 * DAY);
  server.removeBot();
  await until(async () => (await store.servers.removed()).length > 0);
  await world.putOut(90 * DAY);
  expect(await store.servers.known()).toHaveLength(1);
  await world.putOut(0);
  clock.now += 30 * DAY;
  await until(async () => (await store.servers.known()).length === 0);
});
