import { describe, expect, test } from 'vitest';
import { addResult, deleteData, playDaily } from '../support/dailies.ts';
import { buttonOf, idOf, until } from '../support/player.ts';
import { dailyPostsIn } from '../support/stock.ts';
import { DAY, dump, HOUR, startWorld, type World } from '../support/world.ts';

test('a panel drawn before the day turned never uses the new day’s attempt', async () => {
  const world = await startWorld();
  const { ann, clock, stockDailies } = world;
  await stockDailies('czarina', 2, 3);
  const unplayed = await ann.run('daily');
  await ann.press(unplayed, 'Play Czarina', /^Draw/);
  const playing = await ann.run('daily');
  clock.now += 12.5 * HOUR;
  const before = await dump(world);
  expect((await ann.press(playing, 'Continue')).text).toMatch(/6 Jan.*Drew/s);
  expect((await ann.press(unplayed, 'Play Czarina')).text).toMatch(/6 Jan.*Drew/s);
  expect((await ann.press(playing, 'Play Zerline')).text).toContain('The deals of 6 Jan have closed');
  clock.now += HOUR;
  expect((await ann.press(playing, 'Continue')).text).toMatch(/6 Jan.*The day has closed/s);
  expect(await dump(world)).toEqual(before);
});

describe('the post’s streak agrees with its yesterday', () => {
  async function withStreak() {
    const world = await startWorld();
    for (const date of ['2027-01-03', '2027-01-04', '2027-01-05']) await addResult(world, '1', 9, date);
    await world.ann.run('daily-setup', { channel: world.channel });
    return world;
  }

  async function nextPost({ clock, discord, channel }: World, hours = 12) {
    clock.now += hours * HOUR;
    await until(() => dailyPostsIn(discord, channel).length > 0);
    return dailyPostsIn(discord, channel)[0]!.text;
  }

  const NO_STREAK = /start a server streak(?!.*yesterday)/is;
  const strike = ({ bot, server }: World, player: string) =>
    bot.play.leaderboards.strike({ server: server.id, date: '2027-01-06', kind: 'czarina', player });

  test('when the day’s results are all struck, even at once', async () => {
    const world = await withStreak();
    for (const player of ['1', '2']) await addResult(world, player, 9);
    await Promise.all([strike(world, '1'), strike(world, '2')]);
    expect(await nextPost(world)).toMatch(NO_STREAK);
  });

  test('when a strike leaves a result in the other game', async () => {
    const world = await withStreak();
    await addResult(world, '1', 9);
    await addResult(world, '1', 9, '2027-01-06', 'zerline');
    await strike(world, '1');
    expect(await nextPost(world)).toMatch(/4 days.*\*\*Zerline\*\*/s);
  });

  test.each(['Asia/Tokyo', 'America/New_York'])('when the zone is changed to %s and back', async (zone) => {
    const world = await withStreak();
    for (const timezone of [zone, 'UTC']) await world.ann.run('daily-setup', { timezone });
    expect(await nextPost(world)).toMatch(NO_STREAK);
  });

  test('when a change of zone cuts the day short', async () => {
    const world = await withStreak();
    await world.ann.run('daily-setup', { timezone: 'Asia/Tokyo' });
    expect(await nextPost(world, 3)).toMatch(/3 days(?!.*yesterday)/is);
  });

  test('when the day’s only player deletes their data', async () => {
    const world = await withStreak();
    await world.stockDailies('czarina', 2);
    await playDaily(world.ann);
    await deleteData(world.ann);
    expect(await nextPost(world)).toMatch(/4 days(?!.*yesterday)/is);
  });

  test('when someone has played today before the post is made', async () => {
    const world = await withStreak();
    await addResult(world, '1', 9, '2027-01-07');
    expect(await nextPost(world)).toMatch(NO_STREAK);
  });
});

test('the day table’s footer states its tie rule', async () => {
  const world = await startWorld();
  for (const player of ['1', '2']) await addResult(world, player, 9);
  expect((await world.ann.run('leaderboard')).text).toMatch(
    /🥇 <@2>.*🥇 <@1>.*among winners, fewest moves\. Equal results share a place/s,
  );
});

test('the strike list keeps to the days that have come and are still kept', async () => {
  const world = await startWorld();
  const { ann, clock } = world;
  await addResult(world, '1', 9);
  const list = await ann.press(await ann.run('leaderboard', { private: true }), 'Strike a result');
  expect(buttonOf(list, 'Day after').disabled).toBe(true);
  expect((await ann.forge(list, idOf(list, 'Day after'))).text).toContain('6 Jan');
  const earlier = await ann.press(ann.last.message, 'Day before');
  expect(earlier.text).toContain('5 Jan');
  clock.now += 35 * DAY;
  expect(buttonOf(await ann.press(earlier, 'Day after'), 'Day before').disabled).toBe(true);
});

test('a player’s record begins with their first daily that counts', async () => {
  const world = await startWorld();
  const { players } = world.bot.play;
  expect((await players.statistics('1'))!.since).toBeUndefined();
  await addResult(world, '1', 9, '2027-01-04');
  await addResult({ ...world, server: { id: '2' } }, '1', 9, '2027-01-02', 'zerline');
  expect((await players.statistics('1'))!.since).toBe('2027-01-02');
});
