import { expect, test } from 'vitest';
import { restore } from '../support/formats.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { Player, until } from '../support/player.ts';
import { MINUTE } from '../support/races.ts';
import { dailyPostsIn } from '../support/stock.ts';
import { DAY, HOUR, startWorld } from '../support/world.ts';

const [RESULTS, RACE, BOARD] = ['1590157954253234872', '1590157954253234890', '1590157954253234874'];

test('work that was pending in the two queues, and cards that were owed, are carried over', async () => {
  const world = await startWorld();
  const { discord, clock, redis } = world;
  const [gathering, unconfirmed, carding] = [4, 5, 6].map((n) =>
    discord
      .addServer({ name: 'Old', id: `91000000000000000${n}` })
      .addChannel({ name: 'old', id: `94000000000000000${n}` }),
  );
  const [ann, bob] = [1, 2].map(
    (n) => new Player(discord, discord.addUser({ name: 'Old hand', id: `92000000000000004${n}` }), carding!),
  );
  // The messages are not in this Discord, and must not be taken for deleted.
  discord.inject({ route: 'editMessage', code: 50013, times: Infinity });
  const lastEdit = (id: string) =>
    JSON.stringify(discord.requests.findLast(({ path }) => path.endsWith(id))?.body ?? {});
  const pass = async (ms: number) => {
    clock.now += ms;
    await outboxIsIdle(world);
  };
  await world.bot.stop();
  await restore(world, 'pending-records-1');
  const bot = await world.startBot();
  await pass(10 * MINUTE);
  expect(await redis.keys('*{[pu][op][sk]*')).toEqual([]);
  expect(lastEdit(RESULTS)).toMatch(/Ann.*Bob/);
  expect([gathering!, unconfirmed!].map((channel) => dailyPostsIn(discord, channel).length)).toEqual([0, 1]);

  for (const player of [ann!, bob!, ann!]) {
    await player.run('daily');
    await bot.idle();
  }
  expect(discord.messagesIn(carding!)).toHaveLength(2);
  await bob!.in(gathering!).run('czarina');
  await until(() => lastEdit(BOARD).includes('moved to a newer board'));

  await pass(HOUR);
  expect(lastEdit(RACE)).toContain('🥇 Ann');
  await pass(DAY);
  for (const channel of [gathering!, unconfirmed!])
    expect(dailyPostsIn(discord, channel).at(-1)!.text).toContain('7 Jan');
  await pass(5 * DAY);
  expect((await ann!.in(gathering!).run('stats')).text).toContain('🏆');
});
