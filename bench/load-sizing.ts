// The other unit costs of a large installation: the gateway's cache, stored dailies and stocking deals.
import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_KINDS, type GameKind, numberedOrder } from '../src/engine/index.ts';
import { type StandIn, startStandIn } from '../src/playground/index.ts';
import { SolverPool } from '../src/solver/index.ts';
import { LEVELS } from '../src/store/index.ts';
import { launchProgram } from '../test/support/program.ts';
import { fillDealPools } from '../test/support/stock.ts';
import { bytesEach, kindAt, knownWin, snowflake, startStorage, type Storage } from './load-games.ts';
import { report } from './report.ts';

const SERVERS = 10_000;
const EACH_SERVER = { channels: 30, roles: 20, overwritesPerChannel: 2 };
/** Lets the garbage of logging in be collected. */
const SETTLE_MS = 20_000;
const DAYS = 10;
const PLAYERS_PER_SERVER = 3;
const DEALS = 500;

function addTypicalServer(discord: StandIn): void {
  const server = discord.addServer({ name: 'A typical server' });
  const roles = Array.from({ length: EACH_SERVER.roles }, (_, at) => server.addRole({ name: `Role ${at}` }));
  for (let at = 0; at < EACH_SERVER.channels; at++) {
    const channel = server.addChannel({ name: `channel-${at}` });
    for (const role of roles.slice(0, EACH_SERVER.overwritesPerChannel))
      channel.setPermissions(role, { allow: ['SendMessages'] });
  }
}

async function megabytesWith(storage: Storage, servers: number): Promise<number> {
  const discord = await startStandIn();
  for (let at = 0; at < servers; at++) addTypicalServer(discord);
  const program = launchProgram(discord, { REDIS_URL: storage.url });
  try {
    await program.ready();
    await sleep(SETTLE_MS);
    return (await program.metric('process_resident_memory_bytes')) / 1e6;
  } finally {
    await program.kill();
    await discord.close();
  }
}

async function measureCache(storage: Storage): Promise<void> {
  await fillDealPools(storage.store);
  const [few, many] = await Promise.all([megabytesWith(storage, 1), megabytesWith(storage, SERVERS)]);
  report(`RSS with 1 and ${SERVERS} servers`, `${few.toFixed(0)} and ${many.toFixed(0)} MB`);
  report('Gateway cache for a server', `${((1000 * (many - few)) / SERVERS).toFixed(0)} KB`);
}

/** Both games in 200 servers, day after day, each won by the same few players. */
async function measureDailies(storage: Storage): Promise<void> {
  const { dailies, contests } = storage.store;
  const dayAt = (at: number): { server: string; date: string; kind: GameKind } => ({
    kind: kindAt(at),
    server: snowflake((at >> 1) % 200),
    date: `2027-01-${10 + (Math.floor(at / 400) % DAYS)}`,
  });
  const deal = await bytesEach(storage, 400 * DAYS, (at) => {
    const { order, line } = knownWin(kindAt(at), at >> 1);
    return dailies.addDay(dayAt(at), { order, line: line.join(' ') }, Date.now());
  });
  const attempt = await bytesEach(storage, 400 * DAYS * PLAYERS_PER_SERVER, (at) => {
    const { line, order } = knownWin(kindAt(at), at >> 1);
    const progress = { presses: line.join(' '), cursor: line.length, revision: line.length, assisted: false };
    const result = { home: order.length / 2, moves: line.length, assisted: false };
    const player = snowflake(((at >> 1) % 200) * PLAYERS_PER_SERVER + Math.floor(at / (400 * DAYS)));
    return contests.join({ ...dayAt(at), player }, { ...progress, result, finished: true });
  });
  report('Redis for a daily deal, a won attempt', `${deal.toFixed(0)} and ${attempt.toFixed(0)} bytes`);
}

/** The CPU seconds, workers included, that a job takes for all the deals, and what it gave for each. */
async function timed<Result>(job: (deal: number) => Promise<Result>): Promise<[number, Result[]]> {
  await job(DEALS + 1);
  const before = process.cpuUsage();
  const results: Result[] = [];
  for (let deal = 1; deal <= DEALS; deal++) results.push(await job(deal));
  const { user, system } = process.cpuUsage(before);
  return [(user + system) / 1e6, results];
}

async function measureStocking(solver: SolverPool, kind: GameKind): Promise<void> {
  const [playing, wins] = await timed((deal) =>
    solver.hintedWin(kind, numberedOrder(kind, deal), 'medium', { urgent: false }),
  );
  const won = wins.filter((job) => job.ok && job.value).length;
  report(
    `${kind}: CPU for a daily deal`,
    `${(playing / won).toFixed(2)} s (${won} of ${DEALS} deals will do)`,
  );
  const each: string[] = [];
  for (const level of LEVELS) {
    const [grading, grades] = await timed((deal) => solver.grade(kind, numberedOrder(kind, deal), [level]));
    const found = grades.filter((job) => job.ok && job.value).length;
    each.push(`${level} ${(grading / found).toFixed(2)} s (${found})`);
  }
  report(`${kind}: CPU for a graded deal`, each.join(', '));
}

export async function measureSizing(): Promise<void> {
  const solver = new SolverPool();
  for (const kind of GAME_KINDS) await measureStocking(solver, kind);
  await solver.close();
  const storage = await startStorage();
  try {
    await measureDailies(storage);
    await measureCache(storage);
  } finally {
    await storage.stop();
  }
}
