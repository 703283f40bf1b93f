import type { Redis } from 'ioredis';
import { expect, test } from 'vitest';
import { addFinished, addResult } from '../support/dailies.ts';
import { idOf, labelsOf, until } from '../support/player.ts';
import { DAY, startWorld } from '../support/world.ts';

test('cards home rank first, then a winner’s moves, and equal results share a place across pages', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  await Promise.all([
    addFinished(world, '1', { home: 52, moves: 120 }),
    addFinished(world, '2', { home: 52, moves: 99 }),
    addFinished(world, '3', { home: 52, moves: 120 }),
    addResult(world, '4', 51),
  ]);
  for (let player = 10; player < 20; player++) await addResult(world, `${player}`, 30);
  await addResult(world, bob.user.id, 2);

  const first = await bob.run('leaderboard');
  expect(first.text).toContain(
    '🥇 <@2> · won in 99 moves\n🥈 <@3> · won in 120 moves\n🥈 <@1> · won in 120 moves\n**4.** <@4> · 51/52 home',
  );
  expect(first.text).toContain('everyone is 15th of 15');
  const second = await bob.press(first, 'Next');
  expect(second.id).toBe(first.id);
  expect(second.text.match(/\*\*\d+\./g)).toEqual(['**5.', '**15.']);
  expect((await bob.choose(second, 'yesterday')).text).toContain('Nobody played.');

  const own = await ann.press(first, 'Next');
  expect(own).toMatchObject({
    privateTo: ann.user,
    text: expect.stringContaining('Ann has no result') as string,
  });
});

test('a page of 10,000 entrants takes no more Redis commands than a page of ten', async () => {
  const world = await startWorld();
  const commandsForPage = async () => {
    const monitor = await (world.redis as Redis).monitor();
    const seen: string[][] = [];
    monitor.on('monitor', (_time: string, words: string[]) => seen.push(words));
    const { text } = await world.bob.run('leaderboard');
    await world.redis.echo('done');
    await until(() => seen.some(([command]) => command === 'echo'));
    monitor.disconnect();
    // Counting those who share a place takes one for each place on the page.
    const reads = seen.filter(([command, key]) => key?.includes(':standings:') && command !== 'zcount');
    expect(reads).not.toEqual([]);
    return { text, commands: reads.map(([command]) => command).sort() };
  };
  const crowd = async (from: number, to: number) => {
    for (let at = from; at < to; at += 10)
      await Promise.all(
        Array.from({ length: 10 }, (_, n) => addResult(world, `${at + n}`, 2 + ((at + n) % 50))),
      );
  };
  await addResult(world, world.bob.user.id, 1);
  await crowd(0, 10);
  const few = await commandsForPage();
  await crowd(10, 10_000);
  const many = await commandsForPage();
  expect(many.commands).toEqual(few.commands);
  expect(many.text).toContain('is 10001st of 10,001');
});

test('a manager can strike a result from every table, and nobody else can', async () => {
  const world = await startWorld();
  const { ann, bob, clock, stockDailies } = world;
  await stockDailies('czarina', 2, 3);
  await bob.press(await bob.run('daily', { game: 'czarina' }), 'Q♣ ↑*');
  clock.now += DAY;
  const board = await bob.press(await bob.run('daily', { game: 'czarina' }), 'Draw*');
  expect(labelsOf(await bob.run('leaderboard', { private: true }))).not.toContain('Strike a result');
  const shared = await ann.run('leaderboard');
  expect([shared, await ann.press(shared, 'Zerline', 'Czarina')].flatMap(labelsOf)).not.toContain(
    'Strike a result',
  );

  const table = await ann.run('leaderboard', { private: true });
  expect((await bob.forge(board, idOf(table, 'Strike a result'))).text).toContain('Manage Server');
  const asking = await ann.press(table, 'Strike a result', 'Strike');
  expect((await bob.forge(board, idOf(asking, 'Yes, strike it'))).text).toContain('Manage Server');
  const list = await ann.press(asking, 'Yes, strike it');
  expect((await ann.run('leaderboard', { period: 'today' })).text).toContain('Nobody has played');
  expect((await ann.run('leaderboard', { period: 'all' })).text).toContain('2 cards home');
  expect((await bob.press(board, 'Draw*')).text).toContain('struck this result');
  expect((await bob.run('daily', { game: 'czarina' })).text).toContain('struck this result');

  await ann.press(list, 'Day before', 'Strike', 'Yes, strike it');
  expect((await ann.run('leaderboard', { period: 'all' })).text).toContain('Nobody has played');
  expect((await bob.run('stats')).text).not.toContain('played');
});

test('strikes and a deletion that race with other changes leave no trace behind', async () => {
  const world = await startWorld();
  const { store, server, ann } = world;
  const dates = ['2027-01-05', '2027-01-06'];
  for (const date of dates) await addResult(world, '1', 30, date);
  await Promise.all(
    dates.map((date) => store.dailies.strike({ server: server.id, date, kind: 'czarina', player: '1' })),
  );
  expect((await ann.run('leaderboard', { period: 'all' })).text).toContain('Nobody has played');

  const erasing = store.personalData.eraseDailies(server.id, '1', { date: '2027-01-07', remainingMs: DAY });
  await Promise.all([addResult(world, '1', 30, '2027-01-07'), erasing]);
  await world.bot.play.players.eraseData('1');
  expect(await world.redis.keys('*:attempt:*')).toEqual([]);
});

test('standings and a record are public unless asked for in private', async () => {
  const { ann } = await startWorld();
  for (const command of ['leaderboard', 'stats']) {
    expect((await ann.run(command)).privateTo).toBeUndefined();
    expect((await ann.run(command, { private: true })).privateTo).toBe(ann.user);
  }
  await ann.run('settings', { private: true });
  expect((await ann.run('stats')).privateTo).toBe(ann.user);
  expect((await ann.run('stats', { private: false })).privateTo).toBeUndefined();
});

test('the card that Czarina deals home earns no medal, however many days it adds up over', async () => {
  const world = await startWorld();
  for (const date of ['2027-01-04', '2027-01-05', '2027-01-06']) await addResult(world, '1', 1, date);
  await addResult(world, '2', 2);
  const table = async (period: string) => (await world.ann.run('leaderboard', { period })).text;
  expect(await table('today')).toContain('🥇 <@2> · 2/52 home\n**2.** <@1>');
  for (const period of ['week', 'month', 'all'])
    expect(await table(period)).toContain('**1.** <@1> · 3 cards home\n🥈 <@2>');
});

test('what autoplay sends home earns a medal only once the player has moved a card', async () => {
  const { ann, bob, stockDailies } = await startWorld();
  await stockDailies('zerline', 2);
  await bob.press(await bob.run('daily', { game: 'zerline' }), /^Draw/);
  const board = await ann.press(await ann.run('daily', { game: 'zerline' }), /^Draw/);
  const table = async (period: string) => (await ann.run('leaderboard', { period })).text;
  expect(await table('today')).toMatch(/\*\*1\.\*\* Ann · [1-9]\d*\/104 home/);
  for (const period of ['today', 'week', 'all']) expect(await table(period)).not.toContain('🥇');
  await ann.choose(board, board.menus[0]!.options.find(({ value }) => !value.endsWith(':d'))!.value);
  for (const period of ['today', 'week', 'all'])
    expect((await table(period)).match(/[🥇🥈] \S+/gu)).toEqual(['🥇 Ann']);
});
