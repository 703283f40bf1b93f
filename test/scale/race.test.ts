import { expect, test } from 'vitest';
import { winningLine } from '../support/games.ts';
import { buttonOf } from '../support/player.ts';
import { openRace, raceThrough, showing } from '../support/races.ts';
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
    expect(discord.messagesIn(channel)).toHaveLength(1);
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
