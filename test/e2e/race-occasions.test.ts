import { describe, expect, test } from 'vitest';
import { nextStart } from '../../src/play/race/weekly.ts';
import type { Message, OptionValues } from '../../src/playground/index.ts';
import { deleteData, keysWith } from '../support/dailies.ts';
import { winningLine } from '../support/games.ts';
import { outboxIsIdle, timedJobs } from '../support/outbox.ts';
import { idOf, labelsOf, movesShown, type Player, until } from '../support/player.ts';
import {
  MINUTE,
  openRace,
  pressOnRace,
  racePostsIn,
  raceThrough,
  turnRacesOff,
  UNHURRIED,
} from '../support/races.ts';
import { DAY, HASTY, HOUR, startWorld } from '../support/world.ts';

const LINE = winningLine('czarina', 2);
const WEEK = 7 * DAY;
const stamp = (time: number) => `<t:${time / 1000}:F>`;

async function startRacing() {
  const world = await startWorld(UNHURRIED);
  const { clock, channel, ann } = world;
  await world.stockDailies('czarina', ...Array<number>(8).fill(2));
  const posts = () => racePostsIn(world, channel);
  return {
    ...world,
    world,
    posts,
    inAnHour: (options: OptionValues = {}) =>
      ann.run('race', { starts: stamp(clock.now + HOUR), ...options }),
    /** Lets the bot finish what it has in hand, moves the clock, and lets it finish again. */
    pass: async (ms: number) => {
      await outboxIsIdle(world);
      clock.now += ms;
      await outboxIsIdle(world);
      return posts();
    },
  };
}

const repeat = async (manager: Player, from: Message, value: 'on' | 'off') =>
  manager.choose(await manager.press(from, 'Standings'), value);

describe('the start signal', () => {
  test('comes once, pings only those who joined, and leads to the board', async () => {
    const { bob, join, discord, inAnHour, pass } = await startRacing();
    const [race, cy] = [await inAnHour(), join('Cy')];
    for (const racer of [bob, cy])
      expect((await pressOnRace(racer, race, 'Join')).text).toContain('I’ll ping you here');
    expect((await pass(HOUR - 1)).starts).toEqual([]);
    const [signal] = (await pass(1)).starts;
    expect(signal!.text).toContain('The Czarina race has started');
    expect(signal!.pinged.users.toSorted()).toEqual([bob.user.id, cy.user.id].toSorted());
    expect(signal!.pinged).toMatchObject({ roles: [], everyone: false });

    // With the race's own message gone, the signal is not taken for it.
    discord.deleteMessage(race);
    for (const racer of [bob, join('Di')]) await racer.press(signal!, 'Play', /^Draw/);
    await pass(0);
    expect(movesShown(await bob.press(signal!, 'Play'))).toBeGreaterThan(0);
    expect((await pass(MINUTE)).starts).toEqual([signal]);
    expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([10008]);

    const { starts } = await pass(HOUR);
    expect(starts.map(({ text }) => text)).toEqual(['**Czarina race**\n**The race is over.**']);
    expect(labelsOf(starts[0]!)).toEqual(['Standings']);
  });

  test('is not for a race that starts at once, is cancelled, or is half over', async () => {
    const { ann, inAnHour, pass, world } = await startRacing();
    await ann.run('race');
    await ann.press(await inAnHour({ minutes: 300 }), 'Standings', 'Cancel race', 'Yes, cancel it');
    await inAnHour();
    expect((await pass(HOUR + 16 * MINUTE)).starts).toEqual([]);
    await inAnHour({ minutes: 1440 });
    expect((await pass(2 * HOUR + MINUTE)).starts).toEqual([]);
    await inAnHour();
    expect((await pass(HOUR + 14 * MINUTE)).starts).toHaveLength(1);
    await pass(2 * DAY);
    expect(await timedJobs(world)).toEqual([]);
  });

  test('is not promised where the bot cannot post, and is tried there once', async () => {
    const { bob, channel, discord, inAnHour, pass } = await startRacing();
    channel.denyBot('SendMessages');
    const race = await inAnHour();
    expect((await pressOnRace(bob, race, 'Join')).text).toContain('Press Play or Join then');
    await pass(HOUR);
    await raceThrough(bob, race, LINE.slice(0, 3));
    await pass(HOUR);
    expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([50013]);
  });

  test('loses its mentions when a racer deletes their data', async () => {
    const { bob, join, inAnHour, pass, world } = await startRacing();
    const race = await inAnHour();
    for (const racer of [bob, join('Cy')]) await pressOnRace(racer, race, 'Join');
    await pass(HOUR);
    await deleteData(bob);
    const { starts } = await pass(0);
    expect(starts.map(({ text }) => /has started/.test(text) && !text.includes('<@'))).toEqual([true]);
    expect((await keysWith(world, bob.user.id)).filter((key) => !/:(tap|spent):/.test(key))).toEqual([]);
  });
});

describe('the podium', () => {
  test('is posted afresh with a picture, names and Rematch, and follows deletions', async () => {
    const { ann, bob, join, pass, discord, channel } = await startRacing();
    const race = await ann.run('race');
    const racers = [ann, bob, join('Cy'), join('Di')];
    for (const [at, racer] of racers.entries())
      await raceThrough(racer, race, LINE.slice(0, [1000, 40, 25, 1][at]));
    expect((await pass(29 * MINUTE)).podiums).toEqual([]);
    const [podium] = (await pass(MINUTE)).podiums;
    expect(podium!.text).toMatch(
      /podium\n🥇 Ann · won in \d+ moves\n🥈 \\\*\\\*Bob.*\n🥉 Cy.*\n-# And 1 more.*Par was/,
    );
    expect(podium).toMatchObject({ files: [{ name: 'podium.png' }], pinged: { users: [], everyone: false } });
    expect((await bob.press(podium!, 'Replays')).text).toContain('played by Ann');

    await Promise.all(
      [ann, ann, bob].map(({ user }) => discord.press(user, podium!, idOf(podium!, 'Rematch'), HASTY)),
    );
    expect((await pass(0)).races).toHaveLength(2);

    await deleteData(ann);
    const { podiums } = await pass(0);
    expect(podiums.map(({ id }) => id)).toEqual([podium!.id]);
    expect(podiums[0]!.text).toMatch(/podium\n🥇 \\\*\\\*Bob/);
    expect(podiums[0]!.files[0]!.bytes.equals(podium!.files[0]!.bytes)).toBe(false);
    for (const racer of racers.slice(1)) await deleteData(racer);
    await pass(0);
    expect(discord.latest(podium!)!.files).toEqual([]);
    expect(discord.messagesIn(channel).filter(({ text }) => /Ann|Bob|Cy|Di/.test(text))).toEqual([]);
  });

  test('takes two results and a race that was not cancelled', async () => {
    const { ann, bob, pass } = await startRacing();
    const [alone, cancelled] = [await ann.run('race'), await ann.run('race', { minutes: 30 })];
    await raceThrough(ann, alone, LINE.slice(0, 3));
    await pressOnRace(bob, alone, 'Join');
    for (const racer of [ann, bob]) await raceThrough(racer, cancelled, LINE.slice(0, 3));
    await ann.press(cancelled, 'Standings', 'Cancel race', 'Yes, cancel it');
    expect((await pass(HOUR)).podiums).toEqual([]);
  });

  test('goes in words without Attach Files, and stays away once deleted', async () => {
    const { ann, bob, channel, discord, pass } = await startRacing();
    channel.denyBot('AttachFiles');
    const race = await ann.run('race');
    for (const racer of [ann, bob]) await raceThrough(racer, race, LINE.slice(0, 20));
    const [podium] = (await pass(HOUR)).podiums;
    expect(podium).toMatchObject({ files: [], text: expect.stringMatching(/🥇 Ann.*home$/s) as string });
    discord.deleteMessage(podium!);
    await deleteData(bob);
    expect((await pass(0)).podiums).toEqual([]);
    expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([10008]);
  });
});

describe('a weekly race', () => {
  test('runs for three weeks through a change of the clocks, with two processes and restarts', async () => {
    const { world, ann, bob, clock, pass, posts, discord, channel } = await startRacing();
    const STARTS = ['03-19T19:00Z', '03-26T19:00Z', '04-02T18:00Z', '04-09T18:00Z'].map((time) =>
      Date.parse(`2027-${time}`),
    );
    // It holds no server's shard, so it answers no press, and takes its share of the jobs.
    const idle = { sharding: { shards: [1 - Number((BigInt(world.server.id) >> 22n) % 2n)], shardCount: 2 } };
    let other = await world.startBot(idle);
    clock.now = STARTS[0]! - DAY;
    await ann.run('daily-setup', { timezone: 'Europe/Berlin' });
    await ann.run('race', { starts: '2027-03-19 20:00', weekly: true });

    for (const [week, startsAt] of STARTS.slice(0, 3).entries()) {
      const race = posts().races[week]!;
      expect(race.text).toContain(`${stamp(startsAt)}, and lasts 30 minutes.\n🔁 It repeats every week.`);
      await pressOnRace(bob, race, 'Join');
      const { starts } = await pass(startsAt - clock.now);
      expect(starts).toHaveLength(week + 1);
      expect(starts[week]!.pinged.users).toEqual([bob.user.id]);
      await Promise.all([world.bot.stop(), other.stop()]);
      [world.bot, other] = await Promise.all([world.startBot(), world.startBot(idle)]);
      for (const racer of [ann, bob]) await racer.press(starts[week]!, 'Play', /^Draw/);
      await pass(30 * MINUTE);
    }
    const { races, starts, podiums } = await pass(DAY);
    expect(discord.messagesIn(channel)).toEqual(
      races.flatMap((race, week) => [race, starts[week] ?? [], podiums[week] ?? []].flat()),
    );
    expect([races, starts, podiums].map(({ length }) => length)).toEqual([4, 3, 3]);
    expect(races[3]!.text).toContain(stamp(STARTS[3]!));
  });

  test.for([
    [
      'a skipped time is back the week after',
      'America/New_York',
      '03-07T02:30-05:00',
      '03-14T03:30-04:00',
      '03-21T02:30-04:00',
    ],
    [
      'a doubled time comes once',
      'Europe/Berlin',
      '10-24T02:30+02:00',
      '10-31T02:30+02:00',
      '11-07T02:30+01:00',
    ],
  ])('%s', ([, zone, ...times]) => {
    const [first, ...rest] = times.map((time) => Date.parse(`2027-${time}`));
    const after = (startsAt: number) =>
      nextStart(first!, zone!, { startsAt, minutes: 5 }, startsAt + 5 * MINUTE);
    expect([after(first!), after(rest[0]!)]).toEqual(rest);
  });

  test('ends once nobody has come three times running', async () => {
    const { ann, bob, pass, world } = await startRacing();
    await ann.run('race', { weekly: true });
    await pass(HOUR);
    await pressOnRace(bob, (await pass(WEEK)).races[2]!, 'Join');
    for (const count of [4, 5, 6, 6, 6]) expect((await pass(WEEK)).races).toHaveLength(count);
    expect((await pass(0)).races.map(({ text }) => text.includes('Nobody came 3 times running'))).toEqual([
      ...Array<boolean>(5).fill(false),
      true,
    ]);
    expect(await timedJobs(world)).toEqual([]);
  });

  test('skips the weeks for which the bot was down', async () => {
    const { ann, clock, pass } = await startRacing();
    const first = clock.now;
    await ann.run('race', { weekly: true });
    const { races, starts } = await pass(4 * WEEK + HOUR);
    expect([races.length, starts.length]).toEqual([2, 0]);
    expect(races[1]!.text).toContain(stamp(first + 5 * WEEK));
  });

  test('is for a manager to begin, and only where the bot can post', async () => {
    const { ann, bob, server, pass } = await startRacing();
    expect((await bob.run('race', { weekly: true, starts: 'soon' })).text).toContain('Manage Server');
    const race = await bob.run('race');
    const own = await bob.press(race, 'Standings');
    expect(own.menus).toEqual([]);
    const panel = await ann.press(race, 'Standings');
    await bob.forge(own, panel.menus[0]!.custom_id, 'on');
    expect((await bob.followUp()).text).toContain('Manage Server');
    expect((await ann.choose(panel, 'on')).text).toContain('repeats every week');
    expect((await pass(0)).races[0]!.text).toContain('repeats every week');
    expect(labelsOf(await bob.press(race, 'Standings'))).toEqual(['Refresh']);

    const quiet = server.addChannel({ name: 'quiet' });
    quiet.denyBot('SendMessages');
    expect((await ann.in(quiet).run('race', { weekly: true })).text).toContain(
      'I need View Channel and Send',
    );
    const typed = await ann.run('race', { weekly: true, starts: 'friday 8pm' });
    await ann.press(await ann.choose(typed, typed.menus[0]!.options.at(-2)!.value), 'Open the race');
    await until(async () => (await pass(0)).races[1]?.text.includes('repeats every week'));
  });

  test('outlives its manager’s data, and is found and stopped with its message gone', async () => {
    const { ann, discord, pass, world } = await startRacing();
    await ann.run('race', { weekly: true });
    await deleteData(ann);
    discord.deleteMessage((await pass(HOUR)).races[1]!);
    expect((await keysWith(world, ann.user.id)).filter((key) => !key.includes(':tap'))).toEqual([]);
    const list = await ann.run('race');
    expect(list.text).toContain('repeats every week');
    expect((await ann.press(list, 'Standings', 'Cancel race')).text).toContain('It will not repeat');
    expect((await repeat(ann, list, 'off')).text).not.toContain('repeats');
    expect((await pass(WEEK - HOUR)).starts).toHaveLength(1);
    expect((await pass(HOUR)).races).toHaveLength(1);
    expect(await timedJobs(world)).toEqual([]);
    expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([10008]);
  });

  test('keeps its room in a full server, and takes none of its manager’s', async () => {
    const { ann, bob, join, pass, world } = await startRacing();
    await ann.run('race', { weekly: true });
    for (let at = 0; at < 9; at++) await openRace(world, at < 2 ? ann : join(`Host ${at}`), { minutes: 600 });
    expect((await pass(HOUR)).races).toHaveLength(11);
    for (const player of [ann, bob])
      expect((await player.run('race', { minutes: 5 })).text).toContain('A server can have 10');
  });

  type Racing = Awaited<ReturnType<typeof startRacing>>;
  test.for<[string, (racing: Racing, race: Message) => unknown]>([
    ['is cancelled', ({ ann }, race) => ann.press(race, 'Standings', 'Cancel race', 'Yes, cancel it')],
    ['finds races turned off', ({ ann }) => turnRacesOff(ann)],
    ['loses its channel', ({ channel }) => channel.delete()],
    [
      'loses its server',
      ({ server, redis }) => (server.removeBot(), until(() => redis.zscore('patience:removed', server.id))),
    ],
  ])('ends when it %s', async ([, happen]) => {
    const racing = await startRacing();
    const { ann, pass, store, server, clock, discord, bot } = racing;
    const race = await ann.run('race', { weekly: true });
    await pass(0);
    await happen(racing, race);
    await pass(HOUR);
    expect((await store.races.open(server.id, clock.now)).races).toEqual([]);
    // Nothing brings it back.
    await bot.play.servers.change(server.id, { races: true });
    await deleteData(ann.in(discord.dm(ann.user)));
    await pass(0);
    expect((await store.races.open(server.id, clock.now)).races).toEqual([]);
    // Its message and next week's may each be refused, once.
    expect(discord.rejections.splice(0).length).toBeLessThan(3);
  });
});
