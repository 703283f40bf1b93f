import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/playground/index.ts';

async function site() {
  const playground = await startPlayground({ port: 0 });
  onTestFinished(playground.close);
  const send = async (path: string, headers = {}, body?: string) => {
    const sent = request(playground.url, { path, headers, method: body ? 'POST' : 'GET' }).end(body);
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    return response.resume().statusCode;
  };
  return { ...playground, send };
}

test('the page is served under a strict policy, and nothing beside it is', async () => {
  const { url, send } = await site();
  expect((await fetch(url)).headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(await (await fetch(`${url}main.js`)).text()).toContain('from "./command-box.js"');
  for (const path of ['/../index.js', '/%2e%2e/loopback.js', '/main.ts', '/tsconfig.json', '/files/1/2']) {
    expect(await send(path), path).toBe(404);
  }
});

test('requests from other sites and malformed actions are refused', async () => {
  const { send } = await site();
  const json = { 'content-type': 'application/json' };
  const action = JSON.stringify({ kind: 'delete', messageId: '1' });
  expect(await send('/actions', json, action)).toBe(200);
  expect(await send('/', { host: 'other.test' })).toBe(403);
  expect(await send('/actions', { ...json, origin: 'http://other.test' }, action)).toBe(403);
  expect(await send('/events', { 'sec-fetch-site': 'cross-site' })).toBe(403);
  expect(await send('/actions', { 'content-type': 'text/plain' }, action)).toBe(400);
  expect(await send('/actions', json, '{"kind":"other"}')).toBe(400);
});

test('a port that is taken is named', async () => {
  const { port } = new URL((await site()).url);
  await expect(startPlayground({ port: Number(port) })).rejects.toThrow(`cannot use port ${port}`);
});
