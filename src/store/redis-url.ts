import type { RedisOptions } from 'ioredis';
import { ConnectionError } from './errors.ts';

export interface Address {
  readonly host: string;
  readonly port: number;
}

export interface Target {
  /** Where the server is, fit to print. */
  readonly place: string;
  readonly topology?: string | undefined;
  readonly secure: boolean;
  readonly nodes: readonly Address[];
  readonly options: Pick<
    RedisOptions,
    | 'host'
    | 'port'
    | 'path'
    | 'db'
    | 'family'
    | 'username'
    | 'password'
    | 'name'
    | 'sentinels'
    | 'sentinelUsername'
    | 'sentinelPassword'
  >;
}

// The login and the list of hosts are split off before `URL` reads the rest: it takes one host only, and
// ends a pasted password at its first #, / or ?. ioredis's own parser throws on such a password.
const URL_FORM =
  /^redis(?<secure>s)?(?:\+(?<topology>sentinel|cluster))?:\/\/(?:(?<login>.*)@)?(?<hosts>[^/?]*)(?<rest>.*)$/i;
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
  const url = URL.parse(`redis://${text.trim()}`);
  if (!url?.hostname || url.port === '0' || url.hash) {
    throw new ConnectionError('needs a host and a port from 1 to 65535, as in redis://localhost:6379.');
  }
  return { host: url.hostname.replace(/^\[|\]$/g, ''), port: Number(url.port || defaultPort) };
}

function readDatabase(text = ''): number {
  if (!/^\d*$/.test(text)) throw new ConnectionError('may end only in a database number, such as /0.');
  return Number(text);
}

function readQuery(query: URLSearchParams): Target['options'] {
  const options: Target['options'] = {};
  for (const [key, value] of query) {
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
    return { place: path, secure: false, nodes: [], options: { ...readLogin(socket.login), path } };
  }
  const parts = URL_FORM.exec(url)?.groups;
  if (!parts) {
    throw new ConnectionError(
      'must start with redis://, rediss://, unix://, redis+sentinel:// or redis+cluster://, as in redis://localhost:6379.',
    );
  }
  const { login, hosts = '', rest = '' } = parts;
  const topology = parts.topology?.toLowerCase();
  const nodes = hosts.split(',').map((host) => readAddress(host, topology === 'sentinel' ? 26_379 : 6379));
  const place = nodes.map(({ host, port }) => `${host}:${port}`).join(', ');
  const { pathname, searchParams } = new URL(`redis://host${rest.replace(/[#+]/g, encodeURIComponent)}`);
  const path = pathname.slice(1);
  const options = { ...readLogin(login), ...readQuery(searchParams) };
  const target = { place, topology, secure: Boolean(parts.secure), nodes, options };

  if (topology === 'cluster') {
    if (readDatabase(path) !== 0) throw new ConnectionError('names a database, but a Cluster has only 0.');
    return target;
  }
  if (topology === 'sentinel') {
    const [name, database] = path.split('/');
    if (!name) throw new ConnectionError("needs the master's name, as in redis+sentinel://host:26379/name.");
    const master = { sentinels: nodes, name: unescaped(name), db: readDatabase(database) };
    return { ...target, options: { ...options, ...master } };
  }
  if (nodes.length > 1) {
    throw new ConnectionError('lists several hosts, so it must start redis+cluster:// or redis+sentinel://.');
  }
  return { ...target, options: { ...options, ...nodes[0], db: readDatabase(path) } };
}
