// Daily posts for many servers due at the same moment, over two processes, while people play.
import { setTimeout as sleep } from 'node:timers/promises';
import { startStandIn } from '../src/playground/index.ts';
import { launchProgram } from '../test/support/program.ts';
import { addServers, dailyPostsIn, fillDealPools, makePostsDue } from '../test/support/stock.ts';
import { Crowd, lateOf, latencyText } from './load-crowd.ts';
import { startStorage } from './load-games.ts';
import { report } from './report.ts';

const TARGET = { slowest: 27, fastest: 31, inAnySecond: 50 };
const PLAY = { players: 100, pressesPerSecond: 20, quietSeconds: 20 };
/** Leaves time to set the servers up. */
const DUE_IN_MS = 20_000;
const GIVE_UP_SECONDS = 600;

function mostInASecond(times: readonly number[]): number {
  let first = 0;
  return times.reduce((most, time, at) => {
    while ((times[first] ?? time) <= time - 1000) first++;
    return Math.max(most, at - first + 1);
  }, 0);
}

export async function measurePosts(servers: number): Promise<void> {
  const storage = await startStorage();
  const discord = await startStandIn({
    keepFiles: false,
    maxMessages: 3 * servers + 1000,
    maxLoggedRequests: 10 * servers + 10_000,
  });
  const channels = addServers(discord, servers);
  await fillDealPools(storage.store);
  const programs = ['0-4', '5-9'].map((SHARDS) =>
    launchProgram(discord, { REDIS_URL: storage.url, SHARDS, SHARD_COUNT: '10' }),
  );
  try {
    await Promise.all(programs.map((program) => program.ready()));
    const crowd = new Crowd(discord);
    await crowd.seat(storage.store, channels.slice(0, PLAY.players));
    const quiet = await crowd.atRate(PLAY.pressesPerSecond, (seconds) => seconds > PLAY.quietSeconds);
    const times: number[] = [];
    discord.on('message', ({ origin }) => origin ?? times.push(Date.now()));
    const dueAt = Date.now() + DUE_IN_MS;
    await makePostsDue(storage.store, channels, dueAt);

    if (Date.now() > dueAt) throw new Error('The posts fell due before all were set up.');
    await sleep(dueAt - Date.now());
    const busy = await crowd.atRate(
      PLAY.pressesPerSecond,
      (seconds) => times.length >= servers || seconds > GIVE_UP_SECONDS,
    );
    const shares = await Promise.all(
      programs.map((program) => program.metric('patience_daily_posts_total{result="sent"}')),
    );
    await Promise.all(programs.map((program) => program.kill('SIGTERM')));

    const posts = channels.map((channel) => dailyPostsIn(discord, channel));
    const counts = posts.map(({ length }) => length);
    const bare = posts.flat().filter(({ files }) => files.length === 0).length;
    const [missed, twice] = [
      counts.filter((count) => count === 0).length,
      counts.filter((count) => count > 1).length,
    ];
    const requests = discord.requests.filter(({ route }) => route === 'post').length;
    const seconds = ((times.at(-1) ?? NaN) - dueAt) / 1000;
    const rate = times.length / seconds;
    const most = mostInASecond(times);
    const troubled = busy.unanswered + busy.failed + lateOf(busy);
    report('Posts by each process', `${shares.join(' + ')}, in ${requests} requests`);
    report('Servers missed, or posted to twice', `${missed}, ${twice}`, 'none', missed + twice === 0);
    report('Posts without their picture', `${bare}`, 'none', bare === 0);
    report(
      'Rate',
      `${rate.toFixed(1)} a second, for ${seconds.toFixed(0)} s`,
      'about 30',
      rate >= TARGET.slowest && rate <= TARGET.fastest,
    );
    report(
      'Most in any second',
      `${most}, with ${discord.rejections.length} refused`,
      `under ${TARGET.inAnySecond}`,
      most < TARGET.inAnySecond,
    );
    report('Presses before the posts', latencyText(quiet));
    report('Presses during the posts', latencyText(busy));
    report(
      `Of those ${busy.latencies.length} presses`,
      `${troubled} unanswered or late`,
      'none',
      troubled === 0,
    );
  } finally {
    await Promise.all(programs.map((program) => program.kill()));
    await Promise.all([discord.close(), storage.stop()]);
  }
}
