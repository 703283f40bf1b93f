import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findRedisServer, missingRedisAdvice } from '../../src/app/redis-program.ts';

export interface RedisOptions {
  /** Append every write to disk, so that data outlives `kill()` and `restart()`. */
  persistent?: boolean;
  password?: string;
  /** More lines for redis.conf. */
  config?: string[];
  sentinel?: boolean;
}

export type TestRedis = Awaited<ReturnType<typeof startRedis>>;

let program: string | undefined;
const running = new Set<ChildProcess>();
process.once('exit', () => running.forEach((server) => server.kill('SIGKILL')));

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

function launch(dir: string, port: number, { sentinel }: RedisOptions) {
  program ??= findRedisServer();
  if (!program) throw new Error(missingRedisAdvice(process.getuid?.() === 0));
  const args = ['redis.conf', '--port', String(port), ...(sentinel ? ['--sentinel'] : [])];
  const server = spawn(program, args, { cwd: dir, stdio: ['ignore', 'pipe', 'pipe'] });
  running.add(server);
  return new Promise<ChildProcess>((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer) => {
      output = output.slice(-2000) + chunk.toString();
      if (/ready to accept connections|\+monitor/i.test(output)) resolve(server);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.once('error', reject);
    server.once('exit', () => running.delete(server));
    server.once('close', () => reject(new Error(`Redis did not start:\n${output}`)));
  });
}

/** Another test may take a port between our finding it free and Redis binding it. */
async function launchOnFreePort(dir: string, options: RedisOptions) {
  for (let attempt = 1; ; attempt++) {
    const port = await freePort();
    try {
      return { port, server: await launch(dir, port, options) };
    } catch (error) {
      if (attempt === 5 || !String(error).includes('already in use')) throw error;
    }
  }
}

/** A real, throw-away Redis on loopback. */
export async function startRedis(options: RedisOptions = {}) {
  const { persistent, password, config = [] } = options;
  const dir = mkdtempSync(join(tmpdir(), 'patience-redis-'));
  const lines = [
    'bind 127.0.0.1',
    'save ""',
    ...(persistent ? ['appendonly yes', 'appendfsync always'] : []),
    ...(password ? [`requirepass ${JSON.stringify(password)}`] : []),
    ...config,
  ];
  writeFileSync(join(dir, 'redis.conf'), lines.join('\n') + '\n');
  const first = await launchOnFreePort(dir, options);
  const { port } = first;
  let { server } = first;

  const kill = async () => {
    if (!running.has(server)) return;
    server.kill('SIGKILL');
    await once(server, 'exit');
  };
  return {
    url: `redis://${password ? `:${encodeURIComponent(password)}@` : ''}127.0.0.1:${port}`,
    port,
    dir,
    /** `kill -9`. */
    kill,
    /** Kills the server if it is running, then starts it on the same files and port. */
    restart: async () => {
      await kill();
      server = await launch(dir, port, options);
    },
    /** Hangs the server: connections stay open and nothing is answered. */
    pause: () => void server.kill('SIGSTOP'),
    resume: () => void server.kill('SIGCONT'),
    stop: async () => {
      await kill();
      rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
