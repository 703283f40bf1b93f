// Presses a second, latency and bytes per game, with the real program in a process of its own.
import { startStandIn } from '../src/playground/index.ts';
import { launchProgram, type Program } from '../test/support/program.ts';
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
const WARM_UP_PRESSES = 2000;
const ROUNDS = 5;
const SECONDS = { round: 2, half: 15 };

const counted = (count: number): string => count.toLocaleString('en');

function reportBytes(what: string, bytes: number): void {
  report(
    what,
    `${counted(Math.round(bytes))} bytes`,
    `at most ${counted(TARGET.bytes)}`,
    bytes <= TARGET.bytes,
  );
}

/** One size: a bot of its own, its crowd, and the totals of its rounds at peak. */
interface Rig {
  readonly name: string;
  readonly storage: Storage;
  readonly program: Program;
  readonly crowd: Crowd;
  readonly total: { presses: number; seconds: number; botMs: number; redisMs: number };
}

type OnStop = (step: () => Promise<unknown>) => void;

async function* startRigs(games: number, onStop: OnStop): AsyncGenerator<Rig> {
  const storage = await startStorage();
  onStop(() => storage.stop());
  await fillDealPools(storage.store);
  const bytes = await bytesEach(storage, games, (at) => storeTypicalGame(storage.store, at));
  reportBytes(`One of ${counted(games)} stored games`, bytes);

  for (const players of PLAYERS) {
    const discord = await startStandIn({ keepFiles: false, maxLoggedRequests: 100, afterDeferralMs: 60_000 });
    onStop(() => discord.close());
    const channels = addServers(discord, players);
    const program = launchProgram(discord, { REDIS_URL: storage.url });
    onStop(() => program.kill());
    await program.ready();
    const crowd = new Crowd(discord);
    await crowd.seat(storage.store, channels);
    // Seating is a picture for each player, and every bot should have drawn as many before it is timed.
    for (let drawn = players; drawn < WARM_UP_PRESSES;) drawn += (await crowd.flatOut(1)).latencies.length;
    const name = `${counted(players)} players, ${counted(games)} stored games`;
    yield { name, storage, program, crowd, total: { presses: 0, seconds: 0, botMs: 0, redisMs: 0 } };
  }
}

async function playRound({ storage, program, crowd, total }: Rig): Promise<void> {
  const cpuSeconds = (): Promise<[number, number]> =>
    Promise.all([
      program.metric('process_cpu_seconds_total'),
      infoOf(storage, 'used_cpu_sys', 'used_cpu_user'),
    ]);
  const [before, began] = [await cpuSeconds(), performance.now()];
  const { latencies, unanswered, failed } = await crowd.flatOut(SECONDS.round);
  total.seconds += (performance.now() - began) / 1000;
  const after = await cpuSeconds();
  if (unanswered + failed > 0) throw new Error('Presses failed, so the peak means nothing.');
  total.presses += latencies.length;
  total.botMs += 1000 * (after[0] - before[0]);
  total.redisMs += 1000 * (after[1] - before[1]);
}

const costOf = ({ total }: Rig): number => (total.botMs + total.redisMs) / total.presses;

async function measureLatency(rig: Rig): Promise<void> {
  const { name, program, crowd, total } = rig;
  const peak = total.presses / total.seconds;
  const each = (ms: number): string => `${(ms / total.presses).toFixed(2)} ms`;
  console.log(name);
  report('  CPU for a press', `bot ${each(total.botMs)}, Redis ${each(total.redisMs)}`);
  report('  Presses a second', `${(1000 / costOf(rig)).toFixed(0)} per core, ${peak.toFixed(0)} at peak`);

  const half = await crowd.atRate(peak / 2, (seconds) => seconds > SECONDS.half);
  const [lost, late] = [half.unanswered + half.failed, lateOf(half)];
  report('  Latency at half of peak', latencyText(half));
  report(
    `  Of those ${counted(half.latencies.length)} presses`,
    `${lost} unanswered, ${late} late`,
    'none',
    lost + late === 0,
  );
  report(
    '  Memory (RSS)',
    `${((await program.metric('process_resident_memory_bytes')) / 1e6).toFixed(0)} MB`,
  );

  const burst = await crowd.allAtOnce();
  const fates = `${burst.deferred} deferred, ${burst.unanswered} unanswered, ${burst.failed} failed`;
  report('  All in the same instant', `${latencyText(burst)}; ${fates}`);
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
  const steps: (() => Promise<unknown>)[] = [];
  try {
    const rigs: Rig[] = [];
    for (const games of STORED)
      for await (const rig of startRigs(games, (step) => steps.push(step))) rigs.push(rig);
    // The sizes take turns, so a machine whose speed drifts slows them alike.
    for (let round = 0; round < ROUNDS; round++) for (const rig of rigs) await playRound(rig);
    for (const rig of rigs) await measureLatency(rig);
    const spread = Math.max(...rigs.map(costOf)) / Math.min(...rigs.map(costOf));
    report(
      'Dearest press over cheapest',
      `${spread.toFixed(2)} times`,
      `flat (at most ${TARGET.spread})`,
      spread <= TARGET.spread,
    );
  } finally {
    for (const step of steps.reverse()) await step();
  }
}
