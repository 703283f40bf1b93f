// Presses a second, latency and bytes per game, with the real program in a process of its own.
import { startStandIn } from '../src/playground/index.ts';
import { launchProgram } from '../test/support/program.ts';
import { addServers, fillDealPools } from '../test/support/stock.ts';
import { Crowd, lateOf, latencyText } from './load-crowd.ts';
import {
  bytesEach,
  infoOf,
  knownWin,
  snowflake,
  startStorage,
  type Storage,
  storeGame,
  storeTypicalGame,
} from './load-games.ts';
import { report } from './report.ts';

const TARGET = { bytes: 2000, spread: 1.25 };
const STORED = [10_000, 100_000];
const PLAYERS = [100, 1000];
const SECONDS = { warmUp: 6, peak: 10, half: 15 };

const counted = (count: number): string => count.toLocaleString('en');

function reportBytes(what: string, bytes: number): void {
  report(
    what,
    `${counted(Math.round(bytes))} bytes`,
    `at most ${counted(TARGET.bytes)}`,
    bytes <= TARGET.bytes,
  );
}

/** Gives the CPU time of one press, the bot's and Redis's together. */
async function measureCrowd(storage: Storage, players: number): Promise<number> {
  const discord = await startStandIn({ keepFiles: false, maxLoggedRequests: 100, afterDeferralMs: 60_000 });
  const channels = addServers(discord, players);
  const program = launchProgram(discord, { REDIS_URL: storage.url });
  const cpuSeconds = (): Promise<[number, number]> =>
    Promise.all([
      program.metric('process_cpu_seconds_total'),
      infoOf(storage, 'used_cpu_sys', 'used_cpu_user'),
    ]);
  try {
    await program.ready();
    const crowd = new Crowd(discord);
    await crowd.seat(storage.store, channels);
    await crowd.flatOut(SECONDS.warmUp);

    const [before, began] = [await cpuSeconds(), performance.now()];
    const flatOut = await crowd.flatOut(SECONDS.peak);
    const presses = flatOut.latencies.length;
    const peak = (1000 * presses) / (performance.now() - began);
    const after = await cpuSeconds();
    const [bot, redis] = [
      (1000 * (after[0] - before[0])) / presses,
      (1000 * (after[1] - before[1])) / presses,
    ];
    if (flatOut.unanswered + flatOut.failed > 0)
      throw new Error('Presses failed, so the peak means nothing.');
    console.log(`  ${counted(players)} players`);
    report('    CPU for a press', `bot ${bot.toFixed(2)} ms, Redis ${redis.toFixed(2)} ms`);
    report(
      '    Presses a second',
      `${(1000 / (bot + redis)).toFixed(0)} per core, ${peak.toFixed(0)} at peak`,
    );

    const half = await crowd.atRate(peak / 2, (seconds) => seconds > SECONDS.half);
    const [lost, late] = [half.unanswered + half.failed, lateOf(half)];
    report('    Latency at half of peak', latencyText(half));
    report(
      `    Of those ${counted(half.latencies.length)} presses`,
      `${lost} unanswered, ${late} late`,
      'none',
      lost + late === 0,
    );
    report(
      '    Memory (RSS)',
      `${((await program.metric('process_resident_memory_bytes')) / 1e6).toFixed(0)} MB`,
    );

    const burst = await crowd.allAtOnce();
    report(
      '    All in the same instant',
      `${latencyText(burst)}; ${burst.deferred} deferred, ${burst.unanswered} unanswered, ${burst.failed} failed`,
    );
    return bot + redis;
  } finally {
    await program.kill();
    await discord.close();
  }
}

async function measureStored(games: number): Promise<number[]> {
  const storage = await startStorage();
  try {
    await fillDealPools(storage.store);
    reportBytes(
      `One of ${counted(games)} stored games`,
      await bytesEach(storage, games, (at) => storeTypicalGame(storage.store, at)),
    );
    const costs = [];
    for (const players of PLAYERS) costs.push(await measureCrowd(storage, players));
    return costs;
  } finally {
    await storage.stop();
  }
}

/** The longest usual game: its record, and then with a whole profile and index to itself. */
async function measureWonZerline(): Promise<void> {
  const storage = await startStorage();
  try {
    const alone = await bytesEach(storage, 10_000, (at) => {
      const win = knownWin('zerline', at);
      return storeGame(storage.store, snowflake(at), 'zerline', win, win.line.length);
    });
    const keys = await storage.redis.keys('*:game:*');
    let records = 0;
    for (const key of keys) records += Number(await storage.redis.memory('USAGE', key));
    reportBytes('A won Zerline’s record', records / keys.length);
    report('  with a profile and index to itself', `${counted(Math.round(alone))} bytes`);
  } finally {
    await storage.stop();
  }
}

export async function measurePlay(): Promise<void> {
  await measureWonZerline();
  const costs: number[] = [];
  for (const games of STORED) costs.push(...(await measureStored(games)));
  const spread = Math.max(...costs) / Math.min(...costs);
  report(
    'Dearest press over cheapest',
    `${spread.toFixed(2)} times`,
    `flat (at most ${TARGET.spread})`,
    spread <= TARGET.spread,
  );
}
