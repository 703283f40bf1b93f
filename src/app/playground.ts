import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Logger } from 'pino';
import { closingOf } from '../play/daily/calendar.ts';
import { seasonOf } from '../play/daily/seasons.ts';
import { startPlayground } from '../playground/index.ts';
import type { Database } from '../store/index.ts';
import { sharedKeys } from '../store/keys.ts';
import { type Bot, createBot } from './bot.ts';
import type { OnStop } from './on-stop.ts';
import { rivalsPlay, rivalsRace } from './playground-rivals.ts';
import type { Settings } from './settings.ts';
import { SetupError } from './setup-error.ts';

const HOUR_MS = 60 * 60 * 1000;

function howToGetAToken(): string {
  const envFile = resolve('.env');
  const looked = existsSync(envFile) ? `or from ${envFile}` : `and no file ${envFile}`;
  return `There is no DISCORD_TOKEN from the environment ${looked}, so this is the playground.
To play on Discord itself:
  create an application at https://discord.com/developers/applications, then Bot > Reset Token;
  put DISCORD_TOKEN=<the token> in that file, and start again.`;
}

/** Runs the unchanged bot against the playground's stand-in, on a clock that its page can move. */
export async function servePlayground(
  settings: Settings,
  db: Database,
  log: Logger,
  onStop: OnStop,
): Promise<Bot> {
  // It is stored, or a restart would go back to a day already played.
  let ahead = Number(await db.run('get', sharedKeys.clockAhead));
  const now = (): number => Date.now() + ahead;
  const skip = async (ms: number): Promise<void> => {
    ahead = await db.run<number>('incrby', sharedKeys.clockAhead, ms);
  };
  const nextDay = async (): Promise<string> => {
    await skip((await bot.play.servers.state(playground.serverId)).open.closesAt - now());
    return 'A new day has begun. Yesterday’s attempts have one more hour.';
  };
  const nextHour = async (): Promise<string> => {
    await skip(HOUR_MS);
    return 'An hour has passed.';
  };

  const nextWeek = async (): Promise<string> => {
    const { setup, open } = await bot.play.servers.state(playground.serverId);
    await skip(closingOf(setup.calendar, seasonOf('week', open.date).last, now()) - now());
    return 'It is Monday. Last week’s titles are given once its last hour is over.';
  };
  const othersPlay = async (): Promise<string> => {
    const scene = { ...bot, server: playground.serverId };
    const raced = await rivalsRace(scene, playground.rivals);
    const attempts = await rivalsPlay(scene, playground.rivals);
    return `The others made ${attempts} more of today’s attempts, and ${raced} in races. See /leaderboard.`;
  };

  const playground = await startPlayground({
    port: settings.port,
    now,
    suggest: ['czarina', 'zerline', 'rules', 'daily'],
    controls: [
      { label: 'Others play', run: othersPlay },
      { label: 'Next day', run: nextDay },
      { label: 'Next week', run: nextWeek },
      { label: '+1 hour', run: nextHour },
    ],
  }).catch((error: unknown) => {
    throw new SetupError(`${(error as Error).message} Choose another PORT, or unset it.`);
  });
  onStop(playground.close);

  const bot = createBot({
    token: playground.discord.token,
    apiUrl: playground.discord.apiUrl,
    sharding: { shards: 'auto' },
    pressesPerMinute: settings.pressesPerMinute,
    solver: { threads: settings.solverThreads },
    db,
    // The terminal is for the lines below.
    log: settings.logLevel === 'info' ? log.child({}, { level: 'warn' }) : log,
    now,
  });
  onStop(() => bot.stop());
  await bot.start();
  console.log(`${howToGetAToken()}\n\nPlay at ${playground.url}`);
  return bot;
}
