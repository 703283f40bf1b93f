import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** What becomes of a connection once a write has gone through it. */
export type Loss = 'closed' | 'silent';

/** Every change to a game is a script that names its key. Chores run scripts too. */
const GAME_WRITE = /\r\neval(sha)?\r\n.*\}:(game|attempt):/s;

/** Stands between a client and a Redis on loopback, to delay or lose replies, and to count round trips. */
export async function startRedisProxy(redisPort: number) {
  const faults: { delayMs: number; nextWrite?: Loss | undefined } = { delayMs: 0 };
  let trips = 0;
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (client) => {
    const redis = connect({ host: '127.0.0.1', port: redisPort, noDelay: true });
    let loss: Loss | undefined;
    let isWaiting = false;
    let passing = Promise.resolve();
    for (const socket of [client, redis]) {
      sockets.add(socket);
      socket.on('error', () => socket.destroy());
      socket.on('close', () => [client, redis].forEach((each) => each.end()));
    }
    client.on('data', (request: Buffer) => {
      if (!isWaiting) trips++;
      isWaiting = true;
      if (faults.nextWrite && GAME_WRITE.test(request.toString()))
        [loss, faults.nextWrite] = [faults.nextWrite, undefined];
      redis.write(request);
    });
    redis.on('data', (reply: Buffer) => {
      if (loss === 'closed') client.destroy();
      if (loss) return;
      const due = new Promise((resolve) => setTimeout(resolve, faults.delayMs));
      passing = Promise.all([passing, due]).then(() => {
        isWaiting = false;
        client.write(reply);
      });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `redis://127.0.0.1:${(server.address() as AddressInfo).port}`,
    faults,
    /** Replies are held back, so commands sent together count once, and one that awaited a reply counts again. */
    async tripsDuring(work: () => Promise<unknown>) {
      [trips, faults.delayMs] = [0, 200];
      await work();
      faults.delayMs = 0;
      return trips;
    },
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
