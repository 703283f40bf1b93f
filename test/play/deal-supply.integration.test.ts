import { expect, onTestFinished, test } from 'vitest';
import { GAME_KINDS, numberedDeal } from '../../src/engine/index.ts';
import { dealOfLevel, DealSupply } from '../../src/play/deal-supply.ts';
import { startersOf } from '../../src/play/deals/starters.ts';
import { SolverPool } from '../../src/solver/index.ts';
import { grade } from '../../src/solver/players/grade.ts';
import { LEVELS, shelves } from '../../src/store/index.ts';
import { fillDealPools } from '../support/stock.ts';
import { startStore } from '../support/world.ts';

const EVERY_POOL = GAME_KINDS.flatMap((kind) => LEVELS.map((level) => [kind, level] as const));

async function freshInstall() {
  const { store, redis } = await startStore();
  const jobs: string[] = [];
  const solver = new SolverPool({ onJob: ({ name }) => jobs.push(name) });
  onTestFinished(() => solver.close());
  const context = { store, solver, now: Date.now };
  return { redis, jobs, context, deals: store.deals, supply: new DealSupply(context) };
}

test('a fresh install deals every level at once, and grades nothing', async () => {
  const { context, supply, jobs } = await freshInstall();
  for (const [kind, level] of EVERY_POOL) {
    const dealt = await dealOfLevel(context, kind, level);
    expect(dealt.level).toBe(level);
    expect(startersOf(kind, level)).toContain(dealt.deal);
  }
  expect(jobs).toEqual([]);
  await supply.restock();
  expect(jobs).toEqual([...GAME_KINDS.map(() => 'fairWin'), 'puzzle', 'secretPuzzle']);
});

test('with full pools, it finds the daily puzzles of today and tomorrow and then rests', async () => {
  const { context, supply, jobs } = await freshInstall();
  await fillDealPools(context.store);
  expect([await supply.restock(), await supply.restock(), await supply.restock()]).toEqual([
    true,
    true,
    false,
  ]);
  expect(jobs).toEqual(['secretPuzzle', 'secretPuzzle']);
});

test('an empty pool borrows nothing from a harder one', async () => {
  const { context, deals } = await freshInstall();
  await deals.add(shelves.graded('czarina', 'hard'), 7);
  expect((await dealOfLevel(context, 'czarina', 'easy')).level).toBe('easy');
  expect(await dealOfLevel(context, 'czarina', 'hard')).toEqual({ deal: 7, level: 'hard' });
});

test('an easy deal from an earlier release is graded again before it is dealt', async () => {
  const { context, deals, redis, supply } = await freshInstall();
  const deal = 5;
  const { level } = grade(numberedDeal('czarina', deal));
  expect(level).toBe('hard');
  await redis.sadd('patience:deals:czarina:easy', deal);
  expect((await dealOfLevel(context, 'czarina', 'easy')).deal).not.toBe(deal);

  await supply.restock();
  await deals.take(shelves.graded('czarina', 'easy'));
  await supply.restock();
  expect(await redis.exists('patience:deals:czarina:easy')).toBe(0);
  expect(await redis.sismember('patience:deals:czarina:hard', deal)).toBe(1);
});

// If this fails, the players have changed: run bench/solver-starters.ts, and raise the deal pool's edition.
test.each(EVERY_POOL)('the %s starters marked %s have that level', (kind, level) => {
  for (const deal of startersOf(kind, level).slice(0, 3)) {
    expect(grade(numberedDeal(kind, deal)).level).toBe(level);
  }
});
