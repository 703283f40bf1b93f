import { expect, test } from 'vitest';
import type { Context } from '../../src/play/context.ts';
import { entrantAt } from '../../src/play/contest/standings.ts';
import { addResult, deleteData, exportOf, keysWith, playDaily } from '../support/dailies.ts';
import { until } from '../support/player.ts';
import { dailyPostsIn } from '../support/stock.ts';
import { DAY, startWorld } from '../support/world.ts';

const BOB = String.raw`\*\*Bob\*\* \@everyone`;

test('every list names its players as the server knows them, with no mention', async () => {
  const { ann, bob, server, channel, discord, clock, stockDailies } = await startWorld();
  await stockDailies('czarina', 2);
  server.setNickname(ann.user, 'Annushka');
  await ann.run('daily-setup', { channel });
  for (const player of [ann, bob]) await playDaily(player);
  clock.now += DAY;
  await until(() => dailyPostsIn(discord, channel).length > 0);

  const table = await ann.run('leaderboard', { period: 'yesterday', private: true });
  const strikes = await ann.press(table, 'Strike a result');
  const post = dailyPostsIn(discord, channel)[0]!.text;
  expect([post.includes(`${BOB} and 1 other · `), post.includes('<@')]).toEqual([true, false]);
  for (const { text } of [table, strikes, await ann.press(strikes, 'Strike')]) {
    expect(text).toContain('Annushka · ');
    expect(text).toContain(`${BOB} · `);
    expect(text).not.toContain('<@');
  }
  expect((await ann.run('stats', { player: bob.user })).text).toContain(`**Record of** ${BOB}`);
});

test('a result stored without a name has a mention until its player is next seen, and follows a new name', async () => {
  const world = await startWorld();
  const { ann, bob, server } = world;
  await addResult(world, ann.user.id, 9);
  expect((await bob.run('leaderboard')).text).toContain(`🥇 ${ann.mention} · 9/52 home`);
  await ann.run('daily');
  expect((await bob.run('leaderboard')).text).toContain('🥇 Ann · 9/52 home');
  server.setNickname(ann.user, 'Anya');
  expect((await ann.run('leaderboard')).text).toContain('🥇 Anya · 9/52 home');
});

test('a name is stored only with a daily, is exported, and goes with its player or its server', async () => {
  const world = await startWorld();
  const { ann, bob, server, store, stockDailies } = world;
  await stockDailies('czarina', 2);
  for (const command of ['daily', 'leaderboard', 'stats']) await ann.run(command);
  expect(await keysWith(world, 'Ann')).toEqual([]);

  for (const player of [ann, bob]) await playDaily(player);
  expect(await exportOf(ann)).toMatchObject({ servers: [{ server: server.id, name: 'Ann' }] });
  await deleteData(ann);
  await ann.run('leaderboard');
  expect(await keysWith(world, 'Ann')).toEqual([]);
  expect(await keysWith(world, 'Bob')).toHaveLength(1);
  await store.personalData.eraseServer(server.id);
  expect(await keysWith(world, 'Bob')).toEqual([]);
});

test('a day’s winner is the first in its table who has not been struck', async () => {
  const world = await startWorld();
  const { ann, server, bot } = world;
  const day = { server: server.id, date: '2027-01-06', kind: 'czarina' } as const;
  const winner = () => entrantAt({ store: world.store } as Context, day, 0);
  expect(await winner()).toBeUndefined();
  await addResult(world, '7', 30);
  await addResult(world, ann.user.id, 20);
  await ann.run('daily');
  expect(await winner()).toEqual({ player: '7', name: undefined });
  await bot.play.leaderboards.strike({ ...day, player: '7' });
  expect(await winner()).toEqual({ player: ann.user.id, name: 'Ann' });
});
