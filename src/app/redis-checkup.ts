// What the doctor reports of a Redis, and the bot at its start.
import { Cluster, type Redis } from 'ioredis';
import type { Connection } from '../store/connection.ts';
import { fail, type Finding, messageOf, ok, warn } from './finding.ts';
import { OLDEST_REDIS } from './redis-program.ts';

type Info = Partial<Record<string, string>>;

const NEARLY_FULL = 0.9;
const APPEND_ALWAYS =
  'Set "appendonly yes" and "appendfsync always"; on a running server use CONFIG SET first.';

export const INSECURE_TLS = warn(
  'REDIS_TLS_INSECURE is set, so whoever can get between the bot and Redis can read its password and data.',
  'Unset it, and name the certificate of Redis or its authority in NODE_EXTRA_CA_CERTS.',
);

const refused = (text: string, fix: string): Finding => ({ ...fail(text, fix), stopsBot: true });

/** Nothing where CONFIG is forbidden, as on most hosted Redis. */
async function configured(node: Redis, name: string): Promise<string | undefined> {
  const reply = await node.config('GET', name).catch(() => []);
  return (reply as string[])[1];
}

function version({ redis_version: number = 'of unknown version', valkey_version: valkey }: Info): Finding {
  const text = valkey ? `Valkey ${valkey}` : `Redis ${number}`;
  return parseInt(number) < OLDEST_REDIS
    ? refused(`${text} is too old.`, `Upgrade it to Redis ${OLDEST_REDIS} or later, or to Valkey.`)
    : ok(text);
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
  const fix = 'Set "maxmemory-policy noeviction" in redis.conf, or in your host\'s control panel.';
  const limit = Number(maxmemory);
  if (!policy) return warn('Redis does not tell its eviction policy.', fix);
  if (policy !== 'noeviction') {
    return limit === 0
      ? warn(`The eviction policy ${policy} will delete games if a memory limit is ever set.`, fix)
      : refused(`The eviction policy ${policy} deletes games when memory is short.`, fix);
  }
  if (limit > 0 && Number(used) > limit * NEARLY_FULL) {
    return warn('Memory is nearly full, and moves are refused when it is.', 'Raise maxmemory.');
  }
  return ok('Games are never evicted.');
}

/** A Cluster with one master works as a single server does, until it grows. */
async function clusterNode(node: Redis): Promise<Finding> {
  const state = await node.cluster('INFO').catch(() => '');
  const fix = 'Start REDIS_URL with redis+cluster://, or for TLS with rediss+cluster://.';
  return /^cluster_size:1\r?$/m.test(state)
    ? warn('This is the only master of a Cluster, and games will fail once it has another.', fix)
    : refused('This is one node of a Cluster.', fix);
}

async function examineNode(node: Redis, inCluster: boolean): Promise<Finding[]> {
  const text = await node.info().catch(() => undefined);
  if (text === undefined) {
    const hello = (await node.hello()) as string[];
    return [
      version({ redis_version: hello[hello.indexOf('version') + 1] }),
      warn('INFO is forbidden, so persistence and eviction are not known.', 'Allow +info.'),
    ];
  }
  const info: Info = Object.fromEntries(
    text.split('\r\n').map((line) => line.split(':', 2) as [string, string]),
  );
  const findings = [version(info), await persistence(node, info), eviction(info)];
  if (info.role === 'slave') {
    findings.push(refused('This is a replica.', 'Point REDIS_URL at the master.'));
  }
  if (info.cluster_enabled === '1' && !inCluster) findings.push(await clusterNode(node));
  await node.eval('return 1', 0).catch((error: unknown) => {
    findings.push(fail(`Scripts do not run: ${messageOf(error)}`, 'Allow this Redis user +@scripting.'));
  });
  return findings;
}

export async function examineMasters(connection: Connection): Promise<Finding[]> {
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
