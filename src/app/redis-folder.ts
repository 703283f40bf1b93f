import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';

export interface RedisFolder {
  readonly path: string;
  /** The server's socket, by a path short enough for a socket's address. */
  readonly socket: string;
  release(): void;
}

export const SOCKET = 'redis.sock';
/** A socket's path ends at 103 bytes on macOS. */
const MAX_FOLDER_BYTES = 88;
const HOUR_MS = 3_600_000;

export function openFolder(path: string): RedisFolder {
  fs.mkdirSync(path, { recursive: true, mode: 0o700 });
  fs.chmodSync(path, 0o700);
  if (Buffer.byteLength(path) <= MAX_FOLDER_BYTES) {
    return { path, socket: join(path, SOCKET), release: () => undefined };
  }

  const parent = fs.mkdtempSync(join(tmpdir().length < 60 ? tmpdir() : '/tmp', 'patience-'));
  const short = join(parent, 'redis');
  fs.symlinkSync(path, short);
  // Temporary files that look idle get swept away after some days.
  const touching = setInterval(() => fs.lutimes(short, new Date(), new Date(), () => undefined), HOUR_MS);
  const release = (): void => {
    clearInterval(touching);
    fs.rmSync(parent, { recursive: true, force: true });
  };
  return { path, socket: join(short, SOCKET), release };
}

export const lockPath = ({ path }: RedisFolder): string => join(path, 'bot.lock');

/** Gives the way to unlock, or rejects with ELOCKED. The retries outlast the lock of a killed bot. */
export function lockFolder(folder: RedisFolder, onLost: () => void): Promise<() => Promise<void>> {
  return lock(folder.path, {
    lockfilePath: lockPath(folder),
    stale: 5000,
    update: 1000,
    retries: { retries: 25, factor: 1, minTimeout: 250, randomize: true },
    onCompromised: onLost,
  });
}
