import { expect, test } from 'vitest';
import { winningLine } from '../support/games.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { buttonOf, until } from '../support/player.ts';
import { openRace, racePostsIn, raceThrough, showing, UNHURRIED } from '../support/races.ts';
import { HOUR, startWorld } from '../support/world.ts';

const RACERS = 500;
const AT_ONCE = 10;

test(
  '500 racers with the longest names share one message, and each can find their place',
  { timeout: 300_000 },
  async () => {
    const world = await startWorld();
    const { ann, join, discord, channel, clock } = world;
    const race = await openRace(world, ann);
    await raceThrough(ann, race, winningLine('czarina', 2));
    let edits = 0;
    discord.on('message', ({ id }) => void (edits += Number(id === race.id)));
    // Every character of these needs an escape.
    const crowd = Array.from({ length: RACERS - 1 }, (_, at) => join(`${at}`.padStart(32, '_')));
    for (let at = 0; at < crowd.length; at += AT_ONCE)
      await Promise.all(
        crowd
          .slice(at, at + AT_ONCE)
          .map(async (racer) => racer.press(await racer.press(race, 'Join'), /^Draw/)),
      );
    expect((await showing(world, race, '500 racers · 1 finished')).text).toContain('And 480 more');
    expect(edits).toBeLessThan(2 * RACERS);

    clock.now += HOUR;
    await showing(world, race, /The race is over.*🥇 Ann/s);
    await outboxIsIdle(world);
    expect(discord.messagesIn(channel)).toHaveLength(2);
    expect(racePostsIn(world, channel).podiums[0]!.text).toContain('And 480 more');
    const last = crowd.at(-1)!;
    let page = await last.press(race, 'Standings');
    expect(page.text).toContain('is 2nd of 500');
    const names = new Set<string>();
    for (;;) {
      for (const [name] of page.text.matchAll(/(?<=\\_)\d+(?= ·)/g)) names.add(name);
      if (buttonOf(page, /Next/).disabled) break;
      page = await last.press(page, /Next/);
    }
    expect(names.size).toBe(RACERS - 1);
    expect((await last.choose(page, '499')).text).toContain('Move 0 of');
  },
);

test(
  '500 who joined early are each pinged once, even if an answer is lost',
  { timeout: 300_000 },
  async () => {
    const world = await startWorld(UNHURRIED);
    const { ann, join, discord, channel, clock } = world;
    const race = await openRace(world, ann, { starts: `<t:${(clock.now + HOUR) / 1000}>` });
    const crowd = Array.from({ length: RACERS }, (_, at) => join(`Racer ${at}`));
    for (let at = 0; at < crowd.length; at += AT_ONCE)
      await Promise.all(crowd.slice(at, at + AT_ONCE).map((racer) => racer.press(race, 'Join')));
    await outboxIsIdle(world);
    const pinged: string[] = [];
    const seen = new Set<string>();
    discord.on('message', ({ id, pinged: { users } }) => {
      if (!seen.has(id)) pinged.push(...users);
      seen.add(id);
    });
    let posts = 0;
    discord.inject({ route: 'post', when: () => ++posts === 3, status: 502, applied: true });
    clock.now += HOUR;
    await until(() => pinged.length);
    await join('Late').press(race, 'Join');
    await outboxIsIdle(world);
    expect(pinged.toSorted()).toEqual(crowd.map(({ user }) => user.id).toSorted());
    expect(racePostsIn(world, channel).starts).toHaveLength(5);

    clock.now += HOUR;
    await outboxIsIdle(world);
    expect(discord.messagesIn(channel).filter(({ text }) => text.includes('<@'))).toEqual([]);
  },
);

test('300 who press Join at the same moment all get a board', { timeout: 300_000 }, async () => {
  // The deadline is widened because this one process also plays Discord's part for all of them.
  const world = await startWorld({ discord: { acknowledgeMs: 60_000, afterDeferralMs: 60_000 } });
  const race = await openRace(world, world.ann);
  const crowd = Array.from({ length: 300 }, (_, at) => world.join(`Racer ${at}`));
  const boards = await Promise.all(crowd.map((racer) => racer.press(race, 'Join')));
  expect(boards.filter(({ files }) => files.length !== 1).map(({ text }) => text)).toEqual([]);
  expect(boards.map(({ privateTo }) => privateTo)).toEqual(crowd.map(({ user }) => user));
  await showing(world, race, '300 racers');
});
