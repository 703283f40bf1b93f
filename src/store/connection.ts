import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { ConnectionError } from './errors.ts';
import { readRedisUrl, type Target } from './redis-url.ts';
import { clusterTls, serverTls } from './redis-tls.ts';

export type Connection = Redis | Cluster;

interface ConnectOptions {
  /** Hears of each kind of trouble at most once a minute. */
  readonly onError?: (error: ConnectionError) => void;
  /** Accepts any certificate. */
  readonly insecureTls?: boolean | undefined;
}

/** Leaves time to tell the player within Discord's three seconds. */
export const REPLY_WITHIN_MS = 1000;
const START_TIMEOUT_MS = 20_000;
const REPEAT_ERROR_AFTER_MS = 60_000;

const reconnectDelay = (attempt: number): number => Math.min(attempt * 50, 500);

/** A command is sent once, now, or fails. One that fails may still have been applied. */
const FAIL_FAST = {
  lazyConnect: true,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  // A backstop. `Database` keeps the real deadline, because this one also blames Redis for a busy process.
  commandTimeout: 2 * REPLY_WITHIN_MS,
  // Drops a connection that has gone silent, which TCP would take minutes to notice.
  socketTimeout: 2 * REPLY_WITHIN_MS,
  connectTimeout: 2 * REPLY_WITHIN_MS,
  disconnectTimeout: 200,
} as const satisfies RedisOptions;

function createClient(target: Target, insecureTls: boolean): Connection {
  const { topology, secure, options } = target;
  if (topology === 'cluster') {
    const { nodes, natMap } = secure ? clusterTls(target, insecureTls) : { ...target, natMap: undefined };
    return new Cluster([...nodes], {
      lazyConnect: true,
      enableOfflineQueue: false,
      clusterRetryStrategy: reconnectDelay,
      // Any other value sends a command again when its connection closed before the reply.
      retryDelayOnFailover: 0,
      retryDelayOnClusterDown: 0,
      slotsRefreshInterval: 5000,
      // Certificates are issued to names, so names must reach the TLS layer unresolved.
      dnsLookup: (host, found) => found(null, host),
      natMap,
      redisOptions: { ...FAIL_FAST, ...options },
    });
  }
  return new Redis({
    ...FAIL_FAST,
    ...options,
    ...(secure && serverTls(target, insecureTls)),
    retryStrategy: reconnectDelay,
    // A master that has become a replica: look for the new one. `true` reconnects without resending.
    reconnectOnError: (error) => error.message.startsWith('READONLY'),
    failoverDetector: true,
    sentinelRetryStrategy: reconnectDelay,
    sentinelCommandTimeout: REPLY_WITHIN_MS,
  });
}

const UNTRUSTED =
  'its TLS certificate is not trusted; NODE_EXTRA_CA_CERTS adds a private authority, and REDIS_TLS_INSECURE=1 accepts any certificate, even from an impostor';

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/sentinels.*(NOAUTH|WRONGPASS)/, 'the Sentinels need their own password, as ?sentinelPassword='],
  [/WRONGPASS/, 'it refused the user name or password'],
  [/NOAUTH/, 'it needs a password'],
  [/ECONNREFUSED|ENOENT/, 'nothing is listening there'],
  [/ENOTFOUND|EAI_AGAIN/, 'the host name is not known'],
  [/cluster support disabled/, 'it is not a Cluster, so use redis://'],
  [/No such master/, 'no Sentinel knows a master of that name'],
  [/certificate/, UNTRUSTED],
  [/ETIMEDOUT|timed out|timeout/i, 'it does not answer; check the address, and rediss:// against redis://'],
  [/ECONNRESET|is closed/, 'it closed the connection; if it expects TLS, use rediss://'],
];

/** A new error, because ioredis's own carry the failed command, and a login's holds the password. */
function explain(error: Error, { place, options, secure }: Target): ConnectionError {
  const inner =
    'lastNodeError' in error && error.lastNodeError instanceof Error ? error.lastNodeError : error;
  let detail = inner.message || ((inner as NodeJS.ErrnoException).code ?? inner.name);
  // For Clusters and Sentinels, ioredis reports a refused certificate only as a closed connection.
  const cause =
    secure && detail.includes('is closed')
      ? `either it closed the connection, or ${UNTRUSTED}`
      : CAUSES.find(([pattern]) => pattern.test(detail))?.[1];
  for (const secret of [options.password, options.sentinelPassword]) {
    if (typeof secret === 'string' && secret) detail = detail.replaceAll(secret, '***');
  }
  return new ConnectionError(`Cannot use Redis at ${place}: ${cause ? `${cause} (${detail})` : detail}.`);
}

/** A Cluster connects to a node at its first command, and refuses any others until that is done. */
async function reachMasters(cluster: Cluster): Promise<void> {
  if (cluster.status !== 'ready') return;
  const unready = cluster.nodes('master').filter(({ status }) => status !== 'ready');
  await Promise.allSettled(unready.map((node) => node.ping()));
}

async function firstConnection(client: Connection): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await new Promise((resolve, reject) => {
    const stuck = new Error('it is still loading its data, or its Cluster is down');
    timer = setTimeout(reject, START_TIMEOUT_MS, stuck);
    // The event names the cause, where `connect()` only says that the connection closed.
    client.on('error', reject);
    // `connect()` never settles if a Cluster is down at first and comes up on a later try.
    client.once('ready', resolve);
    client.connect().catch(reject);
  }).finally(() => clearTimeout(timer));
}

/**
 * Connects, or throws a `ConnectionError`. From then on it reconnects for ever, and commands fail at
 * once while Redis is away.
 */
export async function connect(
  url: string,
  { onError, insecureTls = false }: ConnectOptions = {},
): Promise<Connection> {
  const target = readRedisUrl(url);
  const client = createClient(target, insecureTls);
  try {
    await firstConnection(client);
  } catch (error) {
    client.disconnect();
    throw explain(error as Error, target);
  }

  const reportedAt = new Map<string, number>();
  const report = (error: Error): void => {
    const explained = explain(error, target);
    if (Date.now() - (reportedAt.get(explained.message) ?? 0) < REPEAT_ERROR_AFTER_MS) return;
    reportedAt.set(explained.message, Date.now());
    onError?.(explained);
  };
  client.on('error', report);
  if (client instanceof Cluster) {
    client.on('node error', report);
    for (const event of ['ready', 'refresh']) client.on(event, () => void reachMasters(client));
    await reachMasters(client);
  }
  return client;
}

/** A command waits for Redis to come back, and a silent connection outlasts a worker's longest wait for a job. */
const PATIENT = {
  enableOfflineQueue: true,
  autoResendUnfulfilledCommands: true,
  maxRetriesPerRequest: null,
  commandTimeout: undefined,
  socketTimeout: 15_000,
} as const satisfies RedisOptions;

/** Another connection to the same Redis, as BullMQ needs it. It connects at its first use. */
export const patientTwinOf = (redis: Connection): Connection =>
  redis instanceof Cluster
    ? redis.duplicate([], {
        enableOfflineQueue: true,
        redisOptions: { ...redis.options.redisOptions, ...PATIENT },
      })
    : redis.duplicate(PATIENT);
