import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type RedisFolder, SOCKET } from './redis-folder.ts';
import { SetupError } from './setup-error.ts';

const LOG = 'redis.log';
const STOP_TIMEOUT_MS = 15_000;
/** The pause before a restart doubles from the first to the longest, until a server lives that long. */
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 30_000;
const FULL_BELOW_BYTES = 1_000_000;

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

/** Sends a command to whichever server has the folder, or gives nothing if none does. */
function send(folder: RedisFolder, command: string): Promise<Socket | undefined> {
  return new Promise((resolve) => {
    const socket = connect(folder.socket, () => socket.write(`${command}\r\n`, () => resolve(socket)));
    socket.on('error', () => resolve(undefined));
  });
}

async function isServing(folder: RedisFolder): Promise<boolean> {
  const socket = await send(folder, 'PING');
  if (!socket || socket.destroyed) return false;
  return new Promise<boolean>((answer) => {
    socket.once('data', (reply) => answer(reply.toString().startsWith('+PONG')));
    socket.once('close', () => answer(false));
    socket.setTimeout(1000, () => socket.destroy());
  }).finally(() => socket.destroy());
}

/** Ends the server that a killed bot left behind, so that no two ever have the files open. */
async function retireSurvivor(folder: RedisFolder): Promise<void> {
  // Even a hung server takes the connection, and it closes only when the server has gone.
  const survivor = (await send(folder, 'SHUTDOWN'))?.resume();
  const deadline = Date.now() + STOP_TIMEOUT_MS;
  while (survivor && !survivor.closed) {
    if (Date.now() > deadline) {
      survivor.destroy();
      throw new SetupError(
        `An earlier Redis still has ${folder.path} open and does not answer. End it (its pid is in ${LOG} there), then start again.`,
      );
    }
    await sleep(20);
  }
}

async function spawnServer(program: string, folder: RedisFolder): Promise<ChildProcess> {
  const log = fs.openSync(join(folder.path, LOG), 'w');
  try {
    const args = Object.entries(CONFIG).flatMap(([name, value]) => [`--${name}`, value]);
    // Detached, so that Ctrl-C reaches only the bot, which has presses to finish first.
    const server = spawn(program, args, { cwd: folder.path, detached: true, stdio: ['ignore', log, log] });
    await once(server, 'spawn');
    return server;
  } finally {
    fs.closeSync(log);
  }
}

const isRunning = (server: ChildProcess): boolean => server.exitCode === null && server.signalCode === null;

/** The disk is asked too, because on a full one Redis cannot write its log either. */
function whyItEnded({ path }: RedisFolder): string {
  const logPath = join(path, LOG);
  const log = fs.existsSync(logPath) ? fs.readFileSync(logPath, 'utf8') : '';
  const lastLines = log.trim().split('\n').slice(-4).join('\n  ');
  const { bavail, bsize } = fs.statfsSync(path);
  return bavail * bsize < FULL_BELOW_BYTES || /No space left|quota exceeded/i.test(lastLines)
    ? `The disk that holds ${path} is full, so no move can be saved. Free some space.`
    : `The end of ${logPath}:\n  ${lastLines}`;
}

/** Owns the server: starts it, starts it again whenever it dies, and stops it. */
export class Supervisor {
  readonly #program: string;
  readonly #folder: RedisFolder;
  readonly #stopping = new AbortController();
  #server: ChildProcess | undefined;
  #watching: Promise<void> | undefined;

  constructor(program: string, folder: RedisFolder) {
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
    while (!this.#stopping.signal.aborted && !(await isServing(this.#folder))) {
      if (!isRunning(server)) throw new SetupError(`Redis did not start. ${whyItEnded(this.#folder)}`);
      await sleep(20);
    }
  }

  /** On a full disk Redis starts well and dies at its first write, so a start alone does not end the pauses. */
  async #watch(onError?: (error: Error) => void): Promise<void> {
    const { signal } = this.#stopping;
    const report = (error: unknown): void => {
      if (!signal.aborted) onError?.(error as Error);
    };
    for (let pause = FIRST_PAUSE_MS; !signal.aborted; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        if (this.#server && isRunning(this.#server)) {
          const since = performance.now();
          await once(this.#server, 'exit', { signal });
          if (performance.now() - since > LONGEST_PAUSE_MS) pause = FIRST_PAUSE_MS;
          const why = whyItEnded(this.#folder);
          report(new Error(`The private Redis ended, and starts again in ${pause / 1000} s. ${why}`));
        }
        await sleep(pause, undefined, { signal });
        await this.#launch();
      } catch (error) {
        report(error);
      }
    }
  }
}
