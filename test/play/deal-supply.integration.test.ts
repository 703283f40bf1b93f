import { expect, onTestFinished, test } from 'vitest';
import { GAME_KINDS, numberedDeal, writeMoves } from '../../src/engine/index.ts';
import { dealOfLevel, DealSupply, secretDeal } from '../../src/play/deal-supply.ts';
import { startersOf } from '../../src/play/deals/starters.ts';
import { SolverPool } from '../../src/solver/index.ts';
import { grade, hintedWin } from '../../src/solver/players/grade.ts';
import { LEVELS, readDeal, shelves } from '../../src/store/index.ts';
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
  expect([...new Set(jobs)]).toEqual(['hintedWin', 'puzzle', 'secretPuzzle']);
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

test.each(['easy', 'medium:2'])(
  'a deal that an earlier release kept as %s is graded again before it is dealt',
  async (name) => {
    const { context, deals, redis, supply } = await freshInstall();
    const deal = 5;
    expect(grade(numberedDeal('czarina', deal), LEVELS)).toBe('expert');
    await redis.sadd(`patience:deals:czarina:${name}`, deal);
    for (const level of LEVELS) expect((await dealOfLevel(context, 'czarina', level)).deal).not.toBe(deal);

    await fillDealPools(context.store);
    await redis.del('patience:deals:czarina:hard', 'patience:deals:czarina:hard:3');
    await deals.add(shelves.graded('czarina', 'hard'), 7);
    await supply.restock();
    expect(await redis.exists(`patience:deals:czarina:${name}`)).toBe(0);
    expect(await redis.sismember('patience:deals:czarina:hard', deal)).toBe(1);
  },
);

test.each(GAME_KINDS)('a daily or a race of %s is a medium deal, with the win of the hints', async (kind) => {
  const { context } = await freshInstall();
  const { order, line } = (await secretDeal(context, { kind }))!;
  expect(writeMoves(hintedWin(readDeal(kind, order), 'medium')!)).toBe(line);
});

// If this fails, the players have changed: run bench/solver-starters.ts, and raise the deal pool's edition.
test.each(EVERY_POOL)('the %s starters marked %s have that level', (kind, level) => {
  for (const deal of startersOf(kind, level).slice(0, 2)) {
    expect(grade(numberedDeal(kind, deal), [level])).toBe(level);
  }
});
