import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/** Resolves to the port, which the system picks when `port` is 0. */
export async function listenOnLoopback(server: Server, port: number): Promise<number> {
  // A load test opens a thousand connections in the same instant.
  server.listen({ port, host: LOOPBACK, backlog: 4096 });
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

export function closeServer(server: Server): Promise<void> {
  return new Promise((resolve) => {
    server.close(() => resolve());
    server.closeAllConnections();
  });
}
