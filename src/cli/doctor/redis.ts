import { accessSync, constants, existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { connect, type Connection } from '../../store/connection.ts';
import { fail, messageOf, ok, type Finding } from '../../app/finding.ts';
import { startPrivateRedis } from '../../app/private-redis.ts';
import { examineMasters, INSECURE_TLS } from '../../app/redis-checkup.ts';
import type { Settings } from '../../app/settings.ts';

async function examineUrl(url: string, insecureTls = false): Promise<Finding[]> {
  let connection: Connection | undefined;
  try {
    connection = await connect(url, { insecureTls });
    return [...(await examineMasters(connection)), ...(insecureTls ? [INSECURE_TLS] : [])];
  } catch (error) {
    return [
      fail(messageOf(error), 'Start Redis or correct REDIS_URL. Unset, the bot runs a Redis of its own.'),
    ];
  } finally {
    connection?.disconnect();
  }
}

function dataFolder(dataDir: string): Finding {
  let nearest = join(dataDir, 'redis');
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  try {
    accessSync(nearest, constants.W_OK | constants.X_OK);
    if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is not a folder`);
    return ok(`The bot runs its own Redis, in ${dataDir}.`);
  } catch (error) {
    return fail(
      `Games cannot be kept in ${dataDir}: ${messageOf(error)}.`,
      'Set DATA_DIR to a folder you own.',
    );
  }
}

/** Tries the private Redis in an empty folder, so that a running bot and its files are left alone. */
async function examinePrivate(): Promise<Finding[]> {
  const trial = mkdtempSync(join(tmpdir(), 'patience-'));
  try {
    const server = await startPrivateRedis(trial);
    return await examineUrl(server.url).finally(() => server.stop());
  } catch (error) {
    return [fail(messageOf(error))];
  } finally {
    rmSync(trial, { recursive: true, force: true });
  }
}

export async function examineRedis({
  redisUrl,
  insecureTls,
  dataDir,
}: Pick<Settings, 'redisUrl' | 'insecureTls' | 'dataDir'>): Promise<Finding[]> {
  return redisUrl ? examineUrl(redisUrl, insecureTls) : [dataFolder(dataDir), ...(await examinePrivate())];
}
