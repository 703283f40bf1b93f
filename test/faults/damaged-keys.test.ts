import { describe, expect, test } from 'vitest';
import { addResult, deleteData, exportOf, keysWith, playDaily } from '../support/dailies.ts';
import { movesShown, until } from '../support/player.ts';
import { dailyPostsIn } from '../support/stock.ts';
import { DAY, startWorld } from '../support/world.ts';

const UNREADABLE = 'can’t read what is stored for that';

/** Ann has a casual game and two days of dailies. `S` and `P` in the key stand for the server and for her. */
async function damaged(pattern: string, text?: string) {
  const world = await startWorld();
  const { ann, server, channel, redis, stockDailies, logs } = world;
  await stockDailies('czarina', 2, 3);
  await stockDailies('zerline', 1);
  await ann.run('daily-setup', { channel });
  await ann.run('czarina', { deal: 2 });
  await addResult(world, ann.user.id, 9, '2027-01-05');
  const board = await playDaily(ann);
  const key = `patience:${pattern.replace(/\bS\b/, server.id).replace(/\bP\b/, ann.user.id)}`;
  await redis.del(key);
  await (text === undefined ? redis.rpush(key, 'wrong') : redis.set(key, text));
  const timesNamed = () =>
    logs.filter((line) => line.includes('A key is damaged') && line.includes(`"${key}"`)).length;
  return { ...world, board, key, timesNamed };
}

test.each([undefined, 'not JSON'])(
  'a set-up that holds %j stops only its own server’s dailies',
  async (text) => {
    const { ann, discord, timesNamed } = await damaged('{s:S}:setup', text);
    expect((await ann.run('daily')).text).toContain(UNREADABLE);
    for (const player of [ann, ann.in(discord.dm(ann.user))])
      expect((await player.run('stats')).text).toContain('**Dailies:** 2 played');
    expect(timesNamed()).toBe(1);
  },
);

test('a table of the wrong type is left out of a move, which counts in every other', async () => {
  const { ann, bob, timesNamed } = await damaged('{s:S}:standings:czarina:2027-W1');
  const board = await bob.press(await bob.run('daily', { game: 'czarina' }), 'Q♣ ↑*');
  expect(movesShown(board)).toBeGreaterThan(0);
  for (const period of ['today', 'month', 'all'])
    expect((await bob.run('leaderboard', { period })).text).toMatch(/Bob[^\n]* · 2\D/);
  expect((await ann.run('leaderboard', { period: 'week' })).text).toContain(UNREADABLE);
  expect(timesNamed()).toBe(1);
});

test('one damaged result leaves the player’s others, and is exported as it is', async () => {
  const world = await startWorld();
  const { ann, server, redis, logs } = world;
  await addResult(world, ann.user.id, 9);
  const key = `patience:{s:${server.id}}:results:${ann.user.id}`;
  await redis.hset(key, '2027-01-05:czarina', 'noise');
  expect((await ann.run('stats')).text).toContain('**Dailies:** 1 played');
  expect(await exportOf(ann)).toMatchObject({ servers: [{ dailies: [{ result: 'noise' }, { home: 9 }] }] });
  expect(logs.join()).toContain(key);
});

describe.each([
  '{s:S}:standings:czarina:2027-01-06',
  '{s:S}:standings:czarina:all',
  '{s:S}:names',
  '{s:S}:dates',
  '{s:S}:players',
  '{s:S}:results:P',
  '{s:S}:attempt:2027-01-06:czarina:P',
  '{p:P}:servers',
  '{p:P}:games',
  '{p:P}:deals',
  '{p:P}:challengers',
  '{p:P}:challenged',
  'servers',
  'spent-days',
])('with %s of the wrong type', (pattern) => {
  test('panels, other players, the post, the export and deletion all work, and the log names it once', async () => {
    const world = await damaged(pattern);
    const { ann, bob, discord, channel, clock, timesNamed } = world;
    for (const command of ['daily', 'stats']) expect((await ann.run(command)).text).not.toContain(UNREADABLE);
    expect(movesShown(await playDaily(bob))).toBeGreaterThan(0);
    expect((await bob.run('daily', { game: 'zerline' })).pictures).toHaveLength(1);
    expect(await exportOf(ann)).toMatchObject({ player: ann.user.id });
    expect((await deleteData(ann)).text).toContain('Your data is deleted');
    expect(await keysWith(world, ann.user.id)).toEqual([expect.stringContaining(':spent:2027-01-06')]);
    clock.now += DAY;
    await until(() => dailyPostsIn(discord, channel).length > 0);
    expect(dailyPostsIn(discord, channel)[0]!.text).not.toContain('Nobody played');
    expect(timesNamed()).toBe(1);
  });
});

test.each(['jobs', 'changes'])(
  'a damaged timetable of %s stops no set-up, and is named once',
  async (name) => {
    const { ann, timesNamed } = await damaged(`{outbox}:${name}`);
    expect((await ann.run('daily-setup', { hour: 3 })).text).toContain('03:00');
    await until(timesNamed);
    expect(timesNamed()).toBe(1);
  },
);

test('a damaged pool of deals is named once, and its level is still dealt', async () => {
  const { ann, redis, logs, startBot, bot } = await startWorld();
  await bot.stop();
  await redis.rpush('patience:deals:zerline:hard', 'noise');
  await startBot({ rhythm: { posts: DAY, removals: DAY, deals: 50 } });
  expect((await ann.run('zerline', { level: 'hard' })).text).toContain('Hard deal');
  await until(() => logs.some((line) => line.includes('patience:deals:zerline:hard')));
  expect(logs.filter((line) => line.includes('A key is damaged'))).toHaveLength(1);
});
