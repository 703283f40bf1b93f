import { expect, onTestFinished, test } from 'vitest';
import { type RaceStandings, createPlay } from '../../src/play/index.ts';
import { SolverPool } from '../../src/solver/index.ts';
import { presser } from '../support/controls.ts';
import { warmThreads } from '../support/solver.ts';
import { startStore } from '../support/world.ts';

const idOf = (at: number) => `${10n ** 17n + BigInt(at)}`;

/** A race whose racers are stored as be24e92 stored them, with no list of the unplaced. Every other one has moved. */
async function raceOf(racers: number) {
  const { store, redis, stockDailies } = await startStore();
  const solver = new SolverPool({ startThreads: warmThreads });
  onTestFinished(() => solver.close());
  const { races } = createPlay({ store, solver, now: () => Date.parse('2027-01-06') });
  await stockDailies('czarina', 2);
  const host = idOf(0);
  const opened = await races.open({
    server: '1',
    channel: '2',
    locale: 'en',
    host,
    kind: 'czarina',
    minutes: 30,
  });
  if (opened.type !== 'opened') throw new Error(opened.type);
  const id = { server: '1', race: opened.race.race };
  const players = Array.from({ length: racers }, (_, at) => idOf(at));
  const placed = players.filter((_, at) => at % 2 === 0);
  await redis.hset(
    `patience:{s:1}:racers:${id.race}`,
    ...players.flatMap((player) => [player, `Racer ${player}`]),
  );
  await redis.sadd(`patience:{s:1}:finishers:${id.race}`, ...placed);
  await redis.zadd(
    `patience:{s:1}:standings:czarina:race-${id.race}`,
    ...placed.flatMap((player, at) => [(10 + (at % 25)) * 2 ** 34, player]),
  );
  const standings = async (page: number) =>
    (await races.standings(id, page, { player: host, isManager: false, channel: '2' })) as RaceStandings;
  // As a press on the race's message does.
  const join = async (at: number) => {
    const joined = await races.join(id, { ...presser(idOf(at)), channel: '2' });
    await races.table(id);
    return joined.type;
  };
  const sent = async () => Number(/total_net_output_bytes:(\d+)/.exec(await redis.info('stats'))![1]);
  const bytesRead = async (work: () => Promise<unknown>) => {
    const [idle, before] = [await sent(), await sent()];
    await work();
    return (await sent()) - before - (before - idle);
  };
  return { players, standings, join, bytesRead };
}

test('Join and Standings read as little from Redis at 5,000 racers as at 50', async () => {
  const costs = async (racers: number) => {
    const { standings, join, bytesRead } = await raceOf(racers);
    return [await bytesRead(() => join(racers)), await bytesRead(() => standings(0))];
  };
  const [few, many] = [await costs(50), await costs(5000)];
  for (const at of [0, 1]) {
    expect(few[at]).toBeGreaterThan(1000);
    // Counts have more digits.
    expect(many[at]).toBeLessThan(few[at]! * 1.1);
  }
});

test('300 who join a crowded race at once all get a board', async () => {
  const { standings, join } = await raceOf(5000);
  const joined = await Promise.all(Array.from({ length: 300 }, (_, at) => join(5000 + at)));
  expect(joined).toEqual(Array(300).fill('board'));
  expect(await standings(0)).toMatchObject({ racers: 5300, finishers: 2500 });
});

test('the pages list every racer once, those who have moved first', async () => {
  const { players, standings, join } = await raceOf(50);
  await join(50);
  const rows = (await Promise.all([0, 1, 2].map(standings))).flatMap((page) => page.rows);
  expect(rows.map(({ player }) => player).sort()).toEqual([...players, idOf(50)]);
  expect(rows.map(({ hasFinished }) => hasFinished)).toEqual(rows.map((_, at) => at < 25));
  expect(rows.filter(({ name }) => name === undefined)).toEqual([]);
});
