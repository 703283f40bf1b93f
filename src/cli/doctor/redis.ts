import { accessSync, constants, existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Cluster, type Redis } from 'ioredis';
import { connect, type Connection } from '../../store/connection.ts';
import { fail, messageOf, ok, warn, type Finding } from './finding.ts';
import { startPrivateRedis } from '../../app/private-redis.ts';
import type { Settings } from '../../app/settings.ts';

type Info = Partial<Record<string, string>>;

const OLDEST_MAJOR = 7;
const NEARLY_FULL = 0.9;
const APPEND_ALWAYS =
  'Set "appendonly yes" and "appendfsync always"; on a running server use CONFIG SET first.';

/** Nothing where CONFIG is forbidden, as on most hosted Redis. */
async function configured(node: Redis, name: string): Promise<string | undefined> {
  const reply = await node.config('GET', name).catch(() => []);
  return (reply as string[])[1];
}

function version({ redis_version: number = 'unknown', valkey_version: valkey }: Info): Finding {
  const text = valkey ? `Valkey ${valkey}` : `Redis ${number}`;
  if (parseInt(number) >= OLDEST_MAJOR) return ok(text);
  return fail(`${text} is too old.`, `Install Redis ${OLDEST_MAJOR} or later, or Valkey.`);
}

async function persistence(node: Redis, info: Info): Promise<Finding> {
  if (info.aof_last_write_status === 'err' || info.rdb_last_bgsave_status === 'err') {
    return fail('Redis cannot write to its disk.', "Free some space, and read Redis's log.");
  }
  if (info.aof_enabled === '1') {
    const sync = await configured(node, 'appendfsync');
    if (sync === 'always') return ok('Every move is on disk before it is shown.');
    if (!sync) return ok('Moves are appended to disk. CONFIG is forbidden, so how soon is not known.');
    return warn(`With appendfsync ${sync}, a crash can lose the last seconds of moves.`, APPEND_ALWAYS);
  }
  const snapshots = await configured(node, 'save');
  if (snapshots === '') return fail('Nothing is saved: a restart of Redis loses every game.', APPEND_ALWAYS);
  return warn(
    'The append-only file is off: a crash loses all moves since the last snapshot, if any.',
    APPEND_ALWAYS,
  );
}

function eviction({ maxmemory_policy: policy, maxmemory, used_memory: used }: Info): Finding {
  const fix = 'Set "maxmemory-policy noeviction".';
  const limit = Number(maxmemory);
  if (!policy) return warn('Redis does not tell its eviction policy.', fix);
  if (policy !== 'noeviction') {
    return limit === 0
      ? warn(`The eviction policy ${policy} will delete games if a memory limit is ever set.`, fix)
      : fail(`The eviction policy ${policy} deletes games when memory is short.`, fix);
  }
  if (limit > 0 && Number(used) > limit * NEARLY_FULL) {
    return warn('Memory is nearly full, and moves are refused when it is.', 'Raise maxmemory.');
  }
  return ok('Games are never evicted.');
}

async function examineNode(node: Redis, inCluster: boolean): Promise<Finding[]> {
  const text = await node.info().catch(() => undefined);
  if (text === undefined) {
    await node.ping();
    return [warn('INFO is forbidden, so version, persistence and eviction are not known.', 'Allow +info.')];
  }
  const info: Info = Object.fromEntries(
    text.split('\r\n').map((line) => line.split(':', 2) as [string, string]),
  );
  const findings = [version(info), await persistence(node, info), eviction(info)];
  if (info.role === 'slave') findings.push(fail('This is a replica.', 'Point REDIS_URL at the master.'));
  if (info.cluster_enabled === '1' && !inCluster) {
    findings.push(fail('This is one node of a Cluster.', 'Start REDIS_URL with redis+cluster://.'));
  }
  await node.eval('return 1', 0).catch((error: unknown) => {
    findings.push(fail(`Scripts do not run: ${messageOf(error)}`, 'Allow this Redis user +@scripting.'));
  });
  return findings;
}

async function examineMasters(connection: Connection): Promise<Finding[]> {
  if (!(connection instanceof Cluster)) return examineNode(connection, false);
  const perMaster = connection.nodes('master').map(async (node) => {
    const place = `${node.options.host ?? ''}:${node.options.port ?? ''}`;
    const findings = await examineNode(node, true).catch((error: unknown) => [
      fail(`No answer (${messageOf(error)}).`, 'Start this master, or fail over to its replica.'),
    ]);
    return findings.map((finding) => ({ ...finding, text: `${place}: ${finding.text}` }));
  });
  return (await Promise.all(perMaster)).flat();
}

async function examineUrl(url: string): Promise<Finding[]> {
  let connection: Connection | undefined;
  try {
    connection = await connect(url);
    return await examineMasters(connection);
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
  dataDir,
}: Pick<Settings, 'redisUrl' | 'dataDir'>): Promise<Finding[]> {
  return redisUrl ? examineUrl(redisUrl) : [dataFolder(dataDir), ...(await examinePrivate())];
}
