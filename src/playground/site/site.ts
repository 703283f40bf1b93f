import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApiError } from '../stand-in/errors.ts';
import { readBody } from '../stand-in/request-body.ts';
import { actionSchema, perform } from './actions.ts';
import { pageAsset, type Asset } from './assets.ts';
import { seatOf, type Seat, type Stage } from './stage.ts';
import { viewOf } from './view.ts';

const HEADERS = new Map([
  [
    'content-security-policy',
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  ],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'same-origin'],
  ['cache-control', 'no-cache'],
]);

const UNKNOWN_MESSAGE = 10008;

/** The page's web server: its files, a stream of what a seat sees, and the actions taken from it. */
export class Site {
  readonly #stage: Stage;
  readonly #watchers = new Map<ServerResponse, Seat>();

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.discord.on('message', () => this.#broadcast()).on('commands', () => this.#broadcast());
    stage.discord.on('rejection', ({ code, error }) => {
      // No fault of the bot's: a player deleted the message, or the playground forgot it when it stopped.
      if (code === UNKNOWN_MESSAGE) return;
      for (const response of this.#watchers.keys()) sendEvent(response, 'rejection', error);
    });
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(HEADERS);
    try {
      if (isOurOwn(request)) await this.#route(request, response);
      else fail(response, 403, 'The playground answers only its own page, at localhost.');
    } catch (error) {
      fail(
        response,
        error instanceof ApiError ? error.status : 500,
        error instanceof Error ? error.message : String(error),
      );
    }
  }

  async #route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
    const seat = seatOf(this.#stage.cast, searchParams.get('user'), searchParams.get('channel'));
    if (request.method === 'POST' && pathname === '/actions') {
      await this.#act(seat, request, response);
    } else if (request.method === 'GET' && pathname === '/events') {
      this.#watch(seat, response);
    } else {
      const asset = this.#upload(pathname) ?? (await pageAsset(pathname));
      if (asset) response.writeHead(200, { 'content-type': asset.type }).end(asset.body);
      else fail(response, 404, 'Not found.');
    }
  }

  async #act(seat: Seat, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const action = actionSchema.safeParse((await readBody(request)).json).data;
    if (!action) throw new ApiError(400, 0, 'That is not an action the playground knows.');
    const result = await perform(this.#stage, seat, action);
    // The clock, a language or a role may have changed, with no message written.
    if (action.kind !== 'autocomplete') this.#broadcast();
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(result));
  }

  #watch(seat: Seat, response: ServerResponse): void {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 1000\n');
    this.#watchers.set(response, seat);
    response.on('close', () => this.#watchers.delete(response));
    sendEvent(response, 'view', viewOf(this.#stage, seat));
  }

  #broadcast(): void {
    for (const [response, seat] of this.#watchers) sendEvent(response, 'view', viewOf(this.#stage, seat));
  }

  #upload(path: string): Asset | undefined {
    const [, id = '', fileId] = /^\/files\/(\d+)\/(\d+)$/.exec(path) ?? [];
    const file = this.#stage.discord.latest({ id })?.files.find((candidate) => candidate.id === fileId);
    return file && { type: file.dimensions ? 'image/png' : 'application/octet-stream', body: file.bytes };
  }
}

/** Host stops a site that points its own name at this machine; the rest stop one that calls across. */
function isOurOwn({ headers }: IncomingMessage): boolean {
  const { host = '', origin } = headers;
  if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host)) return false;
  if (origin !== undefined) return origin === `http://${host}`;
  return (
    headers['sec-fetch-mode'] === 'navigate' || !/^(cross|same)-site$/.test(headers['sec-fetch-site'] ?? '')
  );
}

function sendEvent(response: ServerResponse, name: string, data: unknown): void {
  response.write(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
}

function fail(response: ServerResponse, status: number, error: string): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error }));
}
