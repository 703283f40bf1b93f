import { createServer, type Server } from 'node:http';
import { WebSocketServer } from 'ws';
import { closeServer } from '../loopback.ts';
import type { Gateway } from './gateway.ts';
import type { Rest } from './rest.ts';

/** It never closes an idle connection and sends no hint about one, so a client's own timeout shows. */
export function createHttpServer(): Server {
  return createServer({ keepAliveTimeout: 0 });
}

/** Serves the API and the gateway on one port, and returns the way to stop. */
export function serveOn(http: Server, rest: Rest, gateway: Gateway): () => Promise<void> {
  http.on('request', (request, response) => {
    rest.handle(request, response).catch((error: unknown) => {
      // A bot that is killed in mid-request is no fault of the stand-in's.
      if (request.complete) throw error;
    });
  });
  const sockets = new WebSocketServer({
    server: http,
    verifyClient: (_, decide) => decide(gateway.admits(), 503),
  }).on('connection', (socket) => gateway.accept(socket));
  return () => {
    for (const socket of sockets.clients) socket.terminate();
    sockets.close();
    return closeServer(http);
  };
}
