import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';

const HOLD_MS = 100;

/**
 * A proxy for a Redis on loopback that counts round trips. It holds each reply back, so commands sent
 * together count once, and a command that had to wait for a reply counts again.
 */
export async function countRoundTrips(redisPort: number) {
  const counter = { trips: 0, isCounting: false };
  const proxy = createServer((client) => {
    const redis = connect(redisPort, '127.0.0.1');
    let isWaiting = false;
    client.on('data', (chunk) => {
      if (!isWaiting) counter.trips++;
      isWaiting = true;
      redis.write(chunk);
    });
    redis.on('data', (chunk) => {
      const pass = () => {
        isWaiting = false;
        client.write(chunk);
      };
      setTimeout(pass, counter.isCounting ? HOLD_MS : 0);
    });
    for (const socket of [client, redis])
      socket.on('error', () => undefined).on('close', () => [client, redis].map((each) => each.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `redis://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    async during(work: () => Promise<unknown>) {
      Object.assign(counter, { trips: 0, isCounting: true });
      await work();
      counter.isCounting = false;
      return counter.trips;
    },
  };
}
