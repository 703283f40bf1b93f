import { expect, onTestFinished, test } from 'vitest';
import { createPlay } from '../../src/play/index.ts';
import { SolverPool } from '../../src/solver/index.ts';
import { createStore } from '../../src/store/index.ts';
import { CZARINA } from '../support/dailies.ts';
import { addServers } from '../support/stock.ts';
import { startStore, startWorld } from '../support/world.ts';

test(
  '120 servers that open their first daily together, with no deal ready, each get their own',
  { timeout: 180_000 },
  async () => {
    // Discord waits 15 minutes for a deferred answer.
    const { discord, join } = await startWorld({ discord: { afterDeferralMs: 150_000 } });
    const players = addServers(discord, 120).map((channel) => join('Player').in(channel));
    const boards = await Promise.all(players.map((player) => player.run('daily', CZARINA)));
    expect(boards.filter(({ pictures }) => pictures.length === 0).map(({ text }) => text)).toEqual([]);
    expect(new Set(boards.map(({ pictures }) => pictures[0]!.alt)).size).toBe(120);
  },
);

test('no deal that is dealt after a backup is dealt again once it is restored', async () => {
  const { redis, db } = await startStore();
  const solver = new SolverPool({ threads: 1 });
  onTestFinished(() => solver.close());
  const day = { server: '1', date: '2027-01-06', kind: 'zerline' } as const;
  const start = () => {
    const store = createStore(db);
    return { store, play: createPlay({ store, solver, now: () => Date.parse(day.date) }) };
  };
  const deal = async ({ store, play }: ReturnType<typeof start>) => {
    await play.dailies.enterOn(day, '2');
    return (await store.dailies.day(day))!.order;
  };

  const first = start();
  while ((await first.store.deals.countDaily('zerline')) === 0) await first.play.supply.restock();
  const backup = await Promise.all(
    (await redis.keys('*')).map(async (key) => [key, await redis.dumpBuffer(key)] as const),
  );
  const seen = await deal(first);
  await redis.flushall();
  for (const [key, value] of backup) await redis.restore(key, 0, value);
  expect(await deal(start())).not.toBe(seen);
});
