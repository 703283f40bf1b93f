import { join } from 'node:path';
import type { Logger } from 'pino';
import { connect } from '../store/connection.ts';
import { ConnectionError, Database } from '../store/index.ts';
import { createBot } from './bot.ts';
import { createLog } from './log.ts';
import { addProcessMetrics } from './metrics.ts';
import { serveMonitoring } from './monitoring.ts';
import type { OnStop } from './on-stop.ts';
import { startPrivateRedis } from './private-redis.ts';
import { loadSettings, type Settings } from './settings.ts';
import { SetupError } from './setup-error.ts';

/** Inside the 10 s that Docker allows before it kills. */
const STOP_TIMEOUT_MS = 9000;

async function openDatabase(settings: Settings, log: Logger, onStop: OnStop): Promise<Database> {
  const onError = (error: Error): void => log.warn({ err: error }, 'Redis has trouble');
  // The playground's games are kept apart: in a folder of their own, or under their own prefix.
  const isPlayground = settings.token === undefined;
  let url = settings.redisUrl;
  if (url === undefined) {
    const folder = isPlayground ? join(settings.dataDir, 'playground') : settings.dataDir;
    const server = await startPrivateRedis(folder, { onError });
    onStop(() => server.stop());
    url = server.url;
  }
  const redis = await connect(url, { onError }).catch((error: unknown) => {
    throw error instanceof ConnectionError ? new SetupError(error.message) : error;
  });
  onStop(() => redis.disconnect());
  return new Database(redis, isPlayground ? 'playground' : 'patience');
}

/** Gives a promise that resolves, with the cause, if the bot cannot go on. */
async function serveDiscord(
  settings: Settings & { token: string },
  db: Database,
  log: Logger,
  onStop: OnStop,
): Promise<{ fatal: Promise<string> }> {
  const bot = createBot({ ...settings, db, log, solver: { threads: settings.solverThreads } });
  if (settings.port !== undefined) {
    addProcessMetrics(bot.registry);
    // A write, because a Redis that is full or read-only still answers a ping.
    const redis = async (): Promise<boolean> => (await db.run('set', 'health', 1, 'ex', 60)) === 'OK';
    const checks = { redis, gateway: bot.isConnected };
    const monitoring = await serveMonitoring({
      ...settings,
      port: settings.port,
      checks,
      registry: bot.registry,
    });
    onStop(() => monitoring.stop());
    log.info({ port: monitoring.port }, 'Serving /healthz and /metrics');
  }
  onStop(() => bot.stop());
  const invite = await bot.start();
  log.info({ invite }, 'Ready');
  if (process.stdout.isTTY) console.log(`\nAdd the bot to a server: ${invite}\n`);
  return bot;
}

async function serve(settings: Settings, log: Logger, onStop: OnStop): Promise<{ fatal: Promise<string> }> {
  const db = await openDatabase(settings, log, onStop);
  const { token } = settings;
  if (token !== undefined) return serveDiscord({ ...settings, token }, db, log, onStop);
  const { servePlayground } = await import('./playground.ts');
  return servePlayground(settings, db, log, onStop);
}

/** Runs the bot, or without a token the playground, until a signal or a fatal close. */
export async function run(): Promise<void> {
  const settings = loadSettings();
  const log = createLog(settings.logLevel);
  const steps: (() => unknown)[] = [];
  // `on`, not `once`: npm passes on a Ctrl-C that the terminal has already sent.
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve(undefined));
  });
  process.on('unhandledRejection', (error) =>
    log.error({ err: error }, 'A promise failed with nobody waiting'),
  );

  try {
    const serving = serve(settings, log, (step) => steps.push(step));
    const cause = await Promise.race([signalled, serving.then(({ fatal }) => fatal)]);
    if (cause) throw new SetupError(cause);
  } finally {
    setTimeout(() => {
      log.error('Stopping took too long');
      process.exit(1);
    }, STOP_TIMEOUT_MS).unref();
    for (let step = steps.pop(); step; step = steps.pop()) await step();
  }
}
