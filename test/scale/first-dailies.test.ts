import { expect, onTestFinished, test } from 'vitest';
import { createPlay } from '../../src/play/index.ts';
import { SolverPool } from '../../src/solver/index.ts';
import { createStore, type Database, shelves } from '../../src/store/index.ts';
import { startStore } from '../support/world.ts';

const DATE = '2027-01-06';

/** What one process holds. */
function start(db: Database) {
  const [store, solver] = [createStore(db), new SolverPool()];
  onTestFinished(() => solver.close());
  return { store, play: createPlay({ store, solver, now: () => Date.parse(DATE) }) };
}

async function dealtOrder({ store, play }: ReturnType<typeof start>, server: string) {
  expect(await play.dailies.enter(server, '1', 'czarina', true)).toMatchObject({ type: 'board' });
  return (await store.dailies.day({ server, date: DATE, kind: 'czarina' }))!.order;
}

test(
  '120 servers that open their first daily together, with no deal ready, each get their own',
  { timeout: 180_000 },
  async () => {
    const running = start((await startStore()).db);
    const orders = await Promise.all(
      Array.from({ length: 120 }, (_, server) => dealtOrder(running, `${server}`)),
    );
    expect(new Set(orders).size).toBe(120);
  },
);

test('a deal that was ready at a backup is not dealt again after a restore', async () => {
  const { redis, db } = await startStore();
  const first = start(db);
  while ((await first.store.deals.count(shelves.secretDeals('czarina'))) === 0)
    await first.play.supply.restock();
  const backup = await Promise.all(
    (await redis.keys('*')).map(async (key) => [key, await redis.dumpBuffer(key)] as const),
  );
  const seen = await dealtOrder(first, '1');
  await redis.flushall();
  for (const [key, value] of backup) await redis.restore(key, 0, value);
  expect(await dealtOrder(start(db), '1')).not.toBe(seen);
});
