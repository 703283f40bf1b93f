import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { numberedOrder } from '../../src/engine/index.ts';
import { createPlay } from '../../src/play/index.ts';
import { SolverPool } from '../../src/solver/index.ts';
import { shelves, writeOrder } from '../../src/store/index.ts';
import { presser } from '../support/controls.ts';
import { startStore } from '../support/world.ts';

const DAYS = 731;

// Each hour is one that its zone's clocks skip or repeat, where they do.
test.each([
  ['America/New_York', 2],
  ['America/New_York', 1],
  ['Australia/Lord_Howe', 2],
  ['Asia/Kathmandu', 0],
  ['UTC', 0],
])('two years in %s, turning at %d: one deal a date, and streaks intact', async (zone, hour) => {
  const { store } = await startStore();
  let now = DateTime.fromISO('2027-01-01T12:00', { zone }).toMillis();
  const play = createPlay({ store, solver: new SolverPool(), now: () => now });
  // The calendar is set the day before, so that the first day played is a whole one.
  await play.servers.change('1', { zone, hour });
  const dealtAt = async (time: number) => {
    now = time;
    const entered = await play.dailies.enter('1', '3', 'czarina', false);
    if (entered.type !== 'board' || entered.board.facts.mode !== 'daily') return undefined;
    await play.referee.act(presser('3', '1'), { game: entered.board.facts, revision: 0 }, { type: 'skip' });
    return entered.board.facts.date;
  };

  let { closesAt } = (await play.servers.state('1')).open;
  const dates = [];
  for (let day = 1; day <= DAYS; day++) {
    await store.deals.add(shelves.secretDeals('czarina'), {
      order: writeOrder(numberedOrder('czarina', day)),
      line: 'd',
    });
    const date = await dealtAt(closesAt);
    const local = DateTime.fromMillis(now, { zone });
    expect(local.toISODate()).toBe(date);
    expect([hour, hour + 1]).toContain(local.hour);
    ({ closesAt } = (await play.servers.state('1')).open);
    expect(await dealtAt(closesAt - 1)).toBe(date);
    expect(await store.deals.count(shelves.secretDeals('czarina'))).toBe(0);
    dates.push(date);
  }

  const first = DateTime.fromISO(String(dates[0]), { zone: 'utc' });
  expect(dates).toEqual(dates.map((_, days) => first.plus({ days }).toISODate()));
  expect((await play.dailies.overview('1', '3')).serverStreak).toBe(DAYS);
  const [czarina] = (await play.players.statistics('3'))!.games;
  expect(czarina!.daily).toMatchObject({ played: DAYS, streaks: { current: DAYS, best: DAYS } });
});
