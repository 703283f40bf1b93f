import type { Logger } from 'pino';
import { warmUp } from '../render/index.ts';
import type { Database } from '../store/index.ts';
import { sharedKeys } from '../store/keys.ts';
import { english } from '../words/index.ts';
import { createBot } from './bot.ts';
import { createLog } from './log.ts';
import { addProcessMetrics } from './metrics.ts';
import { serveMonitoring } from './monitoring.ts';
import type { OnStop } from './on-stop.ts';
import { loadSettings, type Settings } from './settings.ts';
import { SetupError } from './setup-error.ts';
import { openStorage } from './storage.ts';

/** Inside the 10 s that Docker allows before it kills. */
const STOP_TIMEOUT_MS = 9000;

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
    const redis = async (): Promise<boolean> =>
      (await db.run('set', sharedKeys.health, 1, 'ex', 60)) === 'OK';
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
  const { db, fatal } = await openStorage(settings, log, onStop);
  warmUp(english);
  const { token } = settings;
  const bot =
    token === undefined
      ? await (await import('./playground.ts')).servePlayground(settings, db, log, onStop)
      : await serveDiscord({ ...settings, token }, db, log, onStop);
  return { fatal: Promise.race([bot.fatal, fatal]) };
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
