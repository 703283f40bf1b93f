import { join } from 'node:path';
import type { Logger } from 'pino';
import { connect, type Connection } from '../store/connection.ts';
import { ConnectionError, Database } from '../store/index.ts';
import { keepErasing } from './erasure.ts';
import { messageOf } from './finding.ts';
import type { OnStop } from './on-stop.ts';
import { startPrivateRedis } from './private-redis.ts';
import { examineMasters, INSECURE_TLS } from './redis-checkup.ts';
import type { Settings } from './settings.ts';
import { SetupError } from './setup-error.ts';

const LOCALHOST_IN_DOCKER =
  ' In Docker, localhost is the container itself. To use the Redis of compose.yaml, take REDIS_URL out of .env.';

export interface Storage {
  readonly db: Database;
  /** Resolves, with the cause, if the storage is lost for good. */
  readonly fatal: Promise<string>;
}

/** Refuses a Redis on which games could not be played or would be evicted, and warns of lesser faults. */
async function checkUp(redis: Connection, log: Logger): Promise<void> {
  const findings = await examineMasters(redis).catch((error: unknown) => {
    throw new SetupError(`Cannot use Redis: ${messageOf(error)}.`);
  });
  for (const { verdict, text, fix = '', stopsBot } of findings) {
    if (stopsBot) throw new SetupError(`Cannot use the Redis of REDIS_URL. ${text} ${fix}`);
    if (verdict !== 'ok') log.warn({ fix }, `Redis: ${text}`);
  }
}

/** Connects to the operator's Redis, or starts the private one. */
export async function openStorage(settings: Settings, log: Logger, onStop: OnStop): Promise<Storage> {
  const { redisUrl, insecureTls, dataDir, inDocker } = settings;
  const onError = (error: Error): void => log.warn({ err: error }, 'Redis has trouble');
  const open = async (url: string): Promise<Connection> => {
    const redis = await connect(url, { onError, insecureTls }).catch((error: unknown) => {
      if (!(error instanceof ConnectionError)) throw error;
      const isItself = inDocker && /at (localhost|127\.0\.0\.1|::1):/.test(error.message);
      throw new SetupError(error.message + (isItself ? LOCALHOST_IN_DOCKER : ''));
    });
    onStop(() => redis.disconnect());
    return redis;
  };
  // The playground's games are kept apart: in a folder of their own, or under their own prefix.
  const isPlayground = settings.token === undefined;
  const namespace = isPlayground ? 'playground' : 'patience';

  if (redisUrl !== undefined) {
    if (insecureTls) log.warn({ fix: INSECURE_TLS.fix }, INSECURE_TLS.text);
    const redis = await open(redisUrl);
    await checkUp(redis, log);
    return { db: new Database(redis, namespace), fatal: new Promise(() => undefined) };
  }
  const server = await startPrivateRedis(isPlayground ? join(dataDir, 'playground') : dataDir, { onError });
  onStop(() => server.stop());
  const redis = await open(server.url);
  onStop(await keepErasing(redis, server.folder, log));
  return { db: new Database(redis, namespace), fatal: server.fatal };
}
