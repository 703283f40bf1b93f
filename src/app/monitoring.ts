import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Registry } from 'prom-client';
import { SetupError } from './setup-error.ts';

type Check = () => boolean | Promise<boolean>;

export interface MonitoringOptions {
  readonly port: number;
  readonly host: string;
  readonly checks: Readonly<Record<string, Check>>;
  readonly registry: Registry;
}

export interface Monitoring {
  readonly port: number;
  stop(): Promise<void>;
}

interface Answer {
  readonly status: number;
  readonly body: string;
  readonly type?: string;
}

const CHECK_TIMEOUT_MS = 1500;

/** A check that throws or takes too long has failed. */
function passes(check: Check): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, CHECK_TIMEOUT_MS, false);
    void Promise.resolve()
      .then(check)
      .then(resolve, () => resolve(false))
      .finally(() => clearTimeout(timer));
  });
}

async function health(checks: MonitoringOptions['checks']): Promise<Answer> {
  const results = await Promise.all(
    Object.entries(checks).map(async ([name, check]) => [name, await passes(check)] as const),
  );
  const ok = results.every(([, passed]) => passed);
  const body = JSON.stringify({ ok, checks: Object.fromEntries(results) });
  return { status: ok ? 200 : 503, body, type: 'application/json' };
}

async function answer(
  { method, url }: IncomingMessage,
  { checks, registry }: MonitoringOptions,
): Promise<Answer> {
  const path = method === 'GET' || method === 'HEAD' ? url?.split('?')[0] : undefined;
  if (path === '/healthz') return health(checks);
  if (path !== '/metrics') return { status: 404, body: 'Try GET /healthz or GET /metrics.\n' };
  try {
    return { status: 200, body: await registry.metrics(), type: registry.contentType };
  } catch {
    return { status: 500, body: 'A metric could not be collected.\n' };
  }
}

/** Serves /healthz and /metrics, or throws a `SetupError` if the address cannot be had. */
export async function serveMonitoring(options: MonitoringOptions): Promise<Monitoring> {
  const server = createServer((request, response) => {
    void answer(request, options).then(({ status, body, type = 'text/plain' }) => {
      response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
    });
  });
  try {
    await once(server.listen(options.port, options.host), 'listening');
  } catch (error) {
    throw new SetupError(
      `Cannot serve health and metrics (${(error as Error).message}). Choose another PORT or HOST, or unset PORT.`,
    );
  }
  return {
    port: (server.address() as AddressInfo).port,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
