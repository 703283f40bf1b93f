import { isIP } from 'node:net';
import { Cluster, Redis, type RedisOptions } from 'ioredis';

export type Connection = Redis | Cluster;

/** A URL that cannot be used or a Redis that cannot be reached. The message never holds a password. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';
}

interface Address {
  readonly host: string;
  readonly port: number;
}

interface Target {
  /** Where the server is, fit to print. */
  readonly place: string;
  readonly options: Pick<
    RedisOptions,
    | 'host'
    | 'port'
    | 'path'
    | 'db'
    | 'family'
    | 'username'
    | 'password'
    | 'tls'
    | 'name'
    | 'sentinels'
    | 'sentinelUsername'
    | 'sentinelPassword'
    | 'sentinelTLS'
    | 'enableTLSForSentinelMode'
  >;
  readonly clusterNodes?: Address[];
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

// Read by hand: `URL` takes one host only, and ends a pasted password at its first #, / or ?.
const URL_FORM =
  /^redis(?<secure>s)?(?:\+(?<topology>sentinel|cluster))?:\/\/(?:(?<login>.*)@)?(?<hosts>[^/?]*)\/?(?<path>[^?]*)(?:\?(?<query>.*))?$/i;
const SOCKET_FORM = /^(?:unix:\/\/(?:(?<login>[^/]*)@)?)?(?<path>\/.+)$/i;

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function readLogin(login = ''): Target['options'] {
  const [username = '', ...rest] = login.split(':');
  if (username && rest.length === 0) {
    throw new ConnectionError('needs a colon before the password, as in redis://:password@host:6379.');
  }
  return { username: unescaped(username) || undefined, password: unescaped(rest.join(':')) || undefined };
}

function readAddress(text: string, defaultPort: number): Address {
  const [, name, ipv6, digits] = /^(?:([\w.-]+)|\[([\da-f:.]+)\])(?::(\d+))?$/i.exec(text.trim()) ?? [];
  const host = name ?? ipv6;
  const port = Number(digits ?? defaultPort);
  if (!host || port < 1 || port > 65_535) {
    throw new ConnectionError('needs a host and a port from 1 to 65535, as in redis://localhost:6379.');
  }
  return { host, port };
}

function readDatabase(text = ''): number {
  if (!/^\d*$/.test(text)) throw new ConnectionError('may end only in a database number, such as /0.');
  return Number(text);
}

function readQuery(query = ''): Target['options'] {
  const options: Target['options'] = {};
  for (const [key, value] of new URLSearchParams(query.replaceAll('+', '%2B'))) {
    if (key === 'sentinelPassword' || key === 'sentinelUsername') options[key] = value;
    else if (key === 'family' && /^[046]$/.test(value)) options.family = Number(value);
    else throw new ConnectionError('takes only sentinelUsername, sentinelPassword and family after the ?.');
  }
  return options;
}

/** Throws a `ConnectionError` whose message completes the sentence "The URL …". */
export function readRedisUrl(url: string): Target {
  const socket = SOCKET_FORM.exec(url)?.groups;
  if (socket?.path) {
    const path = url.startsWith('/') ? url : unescaped(socket.path);
    return { place: path, options: { ...readLogin(socket.login), path } };
  }
  const parts = URL_FORM.exec(url)?.groups;
  if (!parts) {
    throw new ConnectionError(
      'must start with redis://, rediss://, unix://, redis+sentinel:// or redis+cluster://, as in redis://localhost:6379.',
    );
  }
  const { secure, login, hosts = '', path = '', query } = parts;
  const topology = parts.topology?.toLowerCase();
  const nodes = hosts.split(',').map((host) => readAddress(host, topology === 'sentinel' ? 26_379 : 6379));
  const place = nodes.map(({ host, port }) => `${host}:${port}`).join(', ');
  const tls = secure ? {} : undefined;
  const options = { ...readLogin(login), ...readQuery(query), tls };

  if (topology === 'cluster') {
    if (readDatabase(path) !== 0) throw new ConnectionError('names a database, but a Cluster has only 0.');
    return { place, options, clusterNodes: nodes };
  }
  if (topology === 'sentinel') {
    const [name, database] = path.split('/');
    if (!name) throw new ConnectionError("needs the master's name, as in redis+sentinel://host:26379/name.");
    const sentinel = { sentinels: nodes, sentinelTLS: tls, enableTLSForSentinelMode: Boolean(secure) };
    return { place, options: { ...options, ...sentinel, name: unescaped(name), db: readDatabase(database) } };
  }
  const [node, ...others] = nodes;
  if (!node || others.length > 0) {
    throw new ConnectionError('lists several hosts, so it must start redis+cluster:// or redis+sentinel://.');
  }
  // Hosted Redis is often routed by the name in the TLS greeting, which Node sends only when asked.
  const named = secure && !isIP(node.host) ? { tls: { servername: node.host } } : {};
  return { place, options: { ...options, ...node, ...named, db: readDatabase(path) } };
}

function createClient({ options, clusterNodes }: Target): Connection {
  if (clusterNodes) {
    return new Cluster(clusterNodes, {
      lazyConnect: true,
      enableOfflineQueue: false,
      clusterRetryStrategy: reconnectDelay,
      // Any other value sends a command again when its connection closed before the reply.
      retryDelayOnFailover: 0,
      retryDelayOnClusterDown: 0,
      slotsRefreshInterval: 5000,
      // Certificates are issued to names, so names must reach the TLS layer unresolved.
      dnsLookup: (host, found) => found(null, host),
      redisOptions: { ...FAIL_FAST, ...options },
    });
  }
  return new Redis({
    ...FAIL_FAST,
    ...options,
    retryStrategy: reconnectDelay,
    // A master that has become a replica: look for the new one. `true` reconnects without resending.
    reconnectOnError: (error) => error.message.startsWith('READONLY'),
    failoverDetector: true,
    sentinelRetryStrategy: reconnectDelay,
    sentinelCommandTimeout: REPLY_WITHIN_MS,
  });
}

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/sentinels.*(NOAUTH|WRONGPASS)/, 'the Sentinels need their own password, as ?sentinelPassword='],
  [/WRONGPASS/, 'it refused the user name or password'],
  [/NOAUTH/, 'it needs a password'],
  [/ECONNREFUSED|ENOENT/, 'nothing is listening there'],
  [/ENOTFOUND|EAI_AGAIN/, 'the host name is not known'],
  [/cluster support disabled/, 'it is not a Cluster, so use redis://'],
  [/No such master/, 'no Sentinel knows a master of that name'],
  [/certificate/, 'its TLS certificate is not trusted; NODE_EXTRA_CA_CERTS adds a private authority'],
  [/ETIMEDOUT|timed out|timeout/i, 'it does not answer; check the address, and rediss:// against redis://'],
  [/ECONNRESET|is closed/, 'it closed the connection; if it expects TLS, use rediss://'],
];

/** A new error, because ioredis's own carry the failed command, and a login's holds the password. */
function explain(error: Error, { place, options }: Target): ConnectionError {
  const inner =
    'lastNodeError' in error && error.lastNodeError instanceof Error ? error.lastNodeError : error;
  let detail = inner.message || ((inner as NodeJS.ErrnoException).code ?? inner.name);
  const cause = CAUSES.find(([pattern]) => pattern.test(detail))?.[1];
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
 * once while Redis is away. `onError` hears of each kind of trouble at most once a minute.
 */
export async function connect(
  url: string,
  { onError }: { onError?: (error: ConnectionError) => void } = {},
): Promise<Connection> {
  const target = readRedisUrl(url);
  const client = createClient(target);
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
