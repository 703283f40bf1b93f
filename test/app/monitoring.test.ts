import { Counter, Gauge, Registry } from 'prom-client';
import { expect, onTestFinished, test } from 'vitest';
import { serveMonitoring, type MonitoringOptions } from '../../src/app/monitoring.ts';

async function serve(options: Partial<MonitoringOptions>) {
  const defaults = { port: 0, host: '127.0.0.1', checks: {}, registry: new Registry() };
  const monitoring = await serveMonitoring({ ...defaults, ...options });
  onTestFinished(() => monitoring.stop());
  const get = async (path: string) => {
    const response = await fetch(`http://127.0.0.1:${monitoring.port}${path}`);
    return [response.status, await response.text()];
  };
  return { get, port: monitoring.port };
}

test('/healthz follows its checks', async () => {
  let gateway = true;
  const { get } = await serve({ checks: { redis: () => Promise.resolve(true), gateway: () => gateway } });
  expect(await get('/healthz?probe')).toEqual([200, '{"ok":true,"checks":{"redis":true,"gateway":true}}']);
  gateway = false;
  expect(await get('/healthz')).toEqual([503, '{"ok":false,"checks":{"redis":true,"gateway":false}}']);
});

test('a check that hangs or throws has failed', async () => {
  const throws = () => {
    throw new Error('down');
  };
  const { get } = await serve({ checks: { hangs: () => new Promise(() => undefined), throws } });
  expect(await get('/healthz')).toEqual([503, '{"ok":false,"checks":{"hangs":false,"throws":false}}']);
});

test('/metrics serves the registry, and survives a metric that fails', async () => {
  const registry = new Registry();
  new Counter({ name: 'presses_total', help: 'Presses', registers: [registry] }).inc(3);
  const { get } = await serve({ registry });
  expect(await get('/metrics')).toEqual([200, expect.stringContaining('presses_total 3')]);
  new Gauge({ name: 'bad', help: 'Bad', registers: [registry], collect: () => Promise.reject(new Error()) });
  expect((await get('/metrics'))[0]).toBe(500);
  expect((await get('/'))[0]).toBe(404);
});

test('a port in use names the setting', async () => {
  const { port } = await serve({});
  await expect(serve({ port })).rejects.toThrow(/EADDRINUSE.*another PORT/);
});
