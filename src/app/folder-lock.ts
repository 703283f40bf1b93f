// Node has no flock, and a process id in a file can outlive its process and be reused. A listening
// Unix socket cannot: it answers for exactly as long as some process holds it.
import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, rmSync } from 'node:fs';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const ATTEMPTS = 8;

export async function holdSocket(path: string): Promise<Server> {
  const server = createServer((visitor) => visitor.destroy()).listen(path);
  await once(server, 'listening');
  return server;
}

/** For handing the socket to a child process. Node has no public way to ask. */
export function descriptorOf(server: Server): number {
  return (server as Server & { _handle: { fd: number } })._handle.fd;
}

/** A connection to the socket, or nothing if no process holds it. */
export function visitSocket(path: string): Promise<Socket | undefined> {
  return new Promise((resolve, reject) => {
    const socket = connect(path, () => resolve(socket.resume()));
    socket.on('error', (error: NodeJS.ErrnoException) => {
      if (['ENOENT', 'ECONNREFUSED', 'ECONNRESET'].includes(error.code ?? '')) resolve(undefined);
      else reject(error);
    });
  });
}

/**
 * Takes the folder for this process until the returned server closes, or returns nothing if another
 * has it. Each contender puts up its own socket before looking for others, so of two that race at
 * least one sees the other and steps back.
 */
export async function lockFolder(dir: string): Promise<Server | undefined> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const name = `${randomBytes(4).toString('hex')}.lock`;
    const lock = await holdSocket(join(dir, name));
    const others = readdirSync(dir).filter((other) => /^[\da-f]{8}\.lock$/.test(other) && other !== name);
    const visits = await Promise.all(others.map((other) => visitSocket(join(dir, other)))).catch(
      (error: unknown) => {
        lock.close();
        throw error;
      },
    );
    for (const visit of visits) visit?.destroy();
    if (!visits.some(Boolean)) {
      for (const stale of others) rmSync(join(dir, stale), { force: true });
      return lock;
    }
    lock.close();
    await sleep(randomInt(10, 150));
  }
  return undefined;
}
