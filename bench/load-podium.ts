// How long a race's podium takes while every other server's week turns, and while a player in many of them leaves.
import { setTimeout as sleep } from 'node:timers/promises';
import { seasonBefore } from '../src/play/daily/seasons.ts';
import { startStandIn } from '../src/playground/index.ts';
import { changeFormat } from '../src/store/index.ts';
import { addResult, deleteData } from '../test/support/dailies.ts';
import { Player, until } from '../test/support/player.ts';
import { launchProgram } from '../test/support/program.ts';
import { raceOf, racePostsIn } from '../test/support/races.ts';
import { addServers, fillDealPools, makePostsDue } from '../test/support/stock.ts';
import { startStorage } from './load-games.ts';
import { report } from './report.ts';

const TARGET_MS = 5000;
/** After the turn. The first ends in the same instant, and the last two after the deletion has begun. */
const ENDS_AFTER_MS = [0, 1500, 5000, 12_000, 16_000];
const DELETES_AFTER_MS = 8000;
const SERVERS_OF_LEAVER = 1000;
const AT_ONCE = 100;

export async function measurePodium(servers: number): Promise<void> {
  const storage = await startStorage();
  const { store, redis, url } = storage;
  const discord = await startStandIn({ keepFiles: false, maxMessages: 3 * servers });
  const channels = addServers(discord, servers);
  const tracks = addServers(discord, ENDS_AFTER_MS.length);
  const [host, leaver] = [discord.addUser({ name: 'Host' }), discord.addUser({ name: 'Leaver' })];
  await fillDealPools(store);
  const lastSunday = seasonBefore('week', new Date(Date.now() - 86_400_000).toISOString().slice(0, 10)).last;
  for (let first = 0; first < servers; first += AT_ONCE)
    await Promise.all(
      channels.slice(first, first + AT_ONCE).map(async ({ server }, at) => {
        if (server)
          await addResult(
            { store, server },
            first < SERVERS_OF_LEAVER ? leaver.id : `${first + at}`,
            9,
            lastSunday,
          );
      }),
    );
  // Or the bot would take this for an earlier release's data, and crown everyone as it starts.
  await redis.set('patience:{outbox}:carried-over', 1);
  const program = launchProgram(discord, { REDIS_URL: url });
  try {
    await program.ready();
    const players = tracks.map((track) => new Player(discord, host, track));
    const messages = [];
    for (const player of players) {
      const race = await player.run('race');
      messages.push(race);
      // It takes two results for the podium to be posted afresh.
      for (const name of ['Ann', 'Bob'])
        await new Player(discord, discord.addUser({ name }), player.channel).press(race, 'Join', /^Draw/);
    }
    const turnAt = Date.now() + 10_000 + 3 * servers;
    await makePostsDue(store, channels, turnAt);
    // Titles come an hour after the posts. Here they follow at once, which is worse.
    for (let first = 0; first < servers; first += AT_ONCE)
      await Promise.all(
        channels
          .slice(first, first + AT_ONCE)
          .map(({ server }) => store.jobs.put(`champions:${server?.id}`, turnAt + 1)),
      );

    const waits = messages.map(async (message, at) => {
      const [id, endsAt] = [
        { server: message.channel.server?.id ?? '', race: raceOf(message) },
        turnAt + (ENDS_AFTER_MS[at] ?? 0),
      ];
      const race = await store.races.find(id);
      if (!race) throw new Error('A race did not open.');
      await store.races.close(race, { endsAt }, undefined);
      await store.changes.put(changeFormat.write({ type: 'race', ...id }));
      await sleep(endsAt - Date.now());
      await until(() => discord.latest(message)?.text.includes('The race is over'), 300_000);
      await until(() => racePostsIn({ discord }, message.channel).podiums.length, 300_000);
      return Date.now() - endsAt;
    });
    if (Date.now() > turnAt) throw new Error('The week turned before all was set up.');
    await sleep(turnAt + DELETES_AFTER_MS - Date.now());
    deleteData(new Player(discord, leaver, discord.dm(leaver))).catch(() => undefined);
    const times = await Promise.all(waits);
    const posts = await program.metric('patience_daily_posts_total{result="sent"}');
    report('Posts made by the last podium', `${posts} of ${servers}`, 'some', posts > 0);
    report(
      'Seconds to each podium',
      times.map((ms) => (ms / 1000).toFixed(1)).join(', '),
      'under 5',
      Math.max(...times) < TARGET_MS,
    );
  } finally {
    await program.kill();
    await Promise.all([discord.close(), storage.stop()]);
  }
}
