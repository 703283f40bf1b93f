import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { descriptorOf, holdSocket, lockFolder, visitSocket } from './folder-lock.ts';
import { findRedisServer, missingRedisAdvice } from './redis-program.ts';
import { SetupError } from './setup-error.ts';

export interface PrivateRedis {
  readonly url: string;
  stop(): Promise<void>;
}

interface Folder {
  readonly path: string;
  /** The same folder by a path short enough for a socket's address. */
  readonly short: string;
  release(): void;
}

const SOCKET = 'redis.sock';
/** Held by the server from its first instant to its last, which its own socket is not. */
const ALIVE = 'alive.sock';
const LOG = 'redis.log';
/** A socket's path ends at 103 bytes on macOS, and the longest name here takes 14. */
const MAX_FOLDER_BYTES = 88;
const STOP_TIMEOUT_MS = 15_000;
const RESTART_DELAY_MS = 1000;
const HOUR_MS = 3_600_000;

const CONFIG = {
  port: '0',
  unixsocket: SOCKET,
  unixsocketperm: '600',
  save: '',
  appendonly: 'yes',
  // With `everysec`, a busy disk makes Redis answer before it writes, so even a kill can lose a move.
  appendfsync: 'always',
  'maxmemory-policy': 'noeviction',
};

function openFolder(path: string): Folder {
  fs.mkdirSync(path, { recursive: true, mode: 0o700 });
  fs.chmodSync(path, 0o700);
  if (Buffer.byteLength(path) <= MAX_FOLDER_BYTES) return { path, short: path, release: () => undefined };

  const parent = fs.mkdtempSync(join(tmpdir().length < 60 ? tmpdir() : '/tmp', 'patience-'));
  const short = join(parent, 'redis');
  fs.symlinkSync(path, short);
  // Temporary files that look idle get swept away after some days.
  const touching = setInterval(() => fs.lutimes(short, new Date(), new Date(), () => undefined), HOUR_MS);
  const release = (): void => {
    clearInterval(touching);
    fs.rmSync(parent, { recursive: true, force: true });
  };
  return { path, short, release };
}

/** The start of the server's reply, or nothing if it gives none. */
async function send(folder: Folder, command: string): Promise<string> {
  const socket = await visitSocket(join(folder.short, SOCKET));
  if (!socket) return '';
  return new Promise<string>((answer) => {
    socket.once('data', (reply) => answer(reply.toString()));
    socket.once('close', () => answer(''));
    socket.setTimeout(1000, () => socket.destroy()).write(`${command}\r\n`);
  }).finally(() => socket.destroy());
}

/** Ends the server that a killed bot left behind, so that no two ever have the files open. */
async function retireSurvivor(folder: Folder): Promise<void> {
  const survivor = await visitSocket(join(folder.short, ALIVE));
  const deadline = Date.now() + STOP_TIMEOUT_MS;
  while (survivor && !survivor.closed) {
    if (Date.now() > deadline) {
      survivor.destroy();
      throw new SetupError(
        `An earlier Redis still has ${folder.path} open and does not answer. End it (its pid is in ${LOG} there), then start again.`,
      );
    }
    await send(folder, 'SHUTDOWN');
    await sleep(20);
  }
}

async function spawnServer(program: string, folder: Folder): Promise<ChildProcess> {
  // Closing a socket removes the name it was opened under, so the server's is opened under another.
  const draft = join(folder.short, 'draft.sock');
  fs.rmSync(draft, { force: true });
  const alive = await holdSocket(draft);
  let log: number | undefined;
  try {
    fs.renameSync(draft, join(folder.short, ALIVE));
    log = fs.openSync(join(folder.path, LOG), 'w');
    const args = Object.entries(CONFIG).flatMap(([name, value]) => [`--${name}`, value]);
    // Detached, so that Ctrl-C reaches only the bot, which has presses to finish first.
    const server = spawn(program, args, {
      cwd: folder.path,
      detached: true,
      stdio: ['ignore', log, log, descriptorOf(alive)],
    });
    await once(server, 'spawn');
    return server;
  } finally {
    alive.close();
    if (log !== undefined) fs.closeSync(log);
  }
}

const isRunning = (server: ChildProcess): boolean => server.exitCode === null && server.signalCode === null;

function lastWords(folder: Folder): string {
  const path = join(folder.path, LOG);
  const lines = fs.existsSync(path) ? fs.readFileSync(path, 'utf8').trim().split('\n') : [];
  return [`The end of ${path}:`, ...lines.slice(-4)].join('\n  ');
}

/** Owns the server: starts it, starts it again whenever it dies, and stops it. */
class Supervisor {
  readonly #program: string;
  readonly #folder: Folder;
  readonly #stopping = new AbortController();
  #server: ChildProcess | undefined;
  #watching: Promise<void> | undefined;

  constructor(program: string, folder: Folder) {
    this.#program = program;
    this.#folder = folder;
  }

  async start(onError?: (error: Error) => void): Promise<void> {
    process.once('exit', this.#terminate);
    await this.#launch();
    this.#watching = this.#watch(onError);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#watching;
    process.off('exit', this.#terminate);
    const server = this.#server;
    if (!server || !isRunning(server)) return;
    // Every write is on disk already, so a server that will not stop can be killed.
    const impatience = setTimeout(() => server.kill('SIGKILL'), STOP_TIMEOUT_MS);
    this.#terminate();
    await once(server, 'exit');
    clearTimeout(impatience);
  }

  readonly #terminate = (): void => void this.#server?.kill('SIGTERM');

  async #launch(): Promise<void> {
    await retireSurvivor(this.#folder);
    const server = (this.#server = await spawnServer(this.#program, this.#folder));
    // No deadline: loading takes as long as the data is large.
    while (!this.#stopping.signal.aborted && !(await send(this.#folder, 'PING')).startsWith('+PONG')) {
      if (!isRunning(server)) throw new SetupError(`Redis did not start. ${lastWords(this.#folder)}`);
      await sleep(20);
    }
  }

  async #watch(onError?: (error: Error) => void): Promise<void> {
    const { signal } = this.#stopping;
    for (let failures = 0; ;) {
      try {
        if (this.#server && isRunning(this.#server)) await once(this.#server, 'exit', { signal });
        if (failures > 0) await sleep(RESTART_DELAY_MS * Math.min(failures, 30), undefined, { signal });
        else onError?.(new Error(`The private Redis ended; starting it again. ${lastWords(this.#folder)}`));
        await this.#launch();
        failures = 0;
      } catch (error) {
        if (!signal.aborted) onError?.(error as Error);
        failures++;
      }
      if (signal.aborted) return;
    }
  }
}

/**
 * Runs a Redis for this process alone, with its files in `dataDir`/redis and no open port. Throws a
 * `SetupError` if it cannot. `onError` hears when the server has died and is being started again.
 */
export async function startPrivateRedis(
  dataDir: string,
  { onError }: { onError?: (error: Error) => void } = {},
): Promise<PrivateRedis> {
  const program = findRedisServer();
  if (!program) throw new SetupError(missingRedisAdvice(process.getuid?.() === 0));

  const undo: (() => unknown)[] = [];
  const unwind = async (): Promise<void> => {
    for (const step of undo.reverse()) await step();
  };
  try {
    const folder = openFolder(resolve(dataDir, 'redis'));
    undo.push(() => folder.release());
    const lock = await lockFolder(folder.short);
    if (!lock) {
      throw new SetupError(
        `Another Patience is running on ${dataDir}. Stop it, or give this one its own DATA_DIR. To share games, give both one REDIS_URL.`,
      );
    }
    undo.push(() => lock.close());
    const supervisor = new Supervisor(program, folder);
    undo.push(() => supervisor.stop());
    await supervisor.start(onError);

    let stopped: Promise<void> | undefined;
    return { url: `unix://${encodeURI(join(folder.short, SOCKET))}`, stop: () => (stopped ??= unwind()) };
  } catch (error) {
    await unwind();
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `Cannot run Redis in ${dataDir}: ${(error as Error).message}. Set DATA_DIR to a folder you own on a local disk, or set REDIS_URL.`,
    );
  }
}
