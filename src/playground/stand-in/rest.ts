import { STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { appendBounded } from './bounded.ts';
import { ApiError, apiError, httpError, RateLimit } from './errors.ts';
import { Fault, type FaultOptions, type SeenRequest } from './faults.ts';
import type { Settings } from './options.ts';
import { readBody, type RequestBody } from './request-body.ts';
import { findRoute, serve, type Route } from './routes.ts';
import type { Services } from './services.ts';

const REMEMBERED_REJECTIONS = 1000;

export interface LoggedRequest extends SeenRequest {
  readonly status: number;
  /** Discord's error code, and the error in words. */
  readonly code?: number;
  readonly error?: string;
  /** Whether a fault matched it. */
  readonly injected: boolean;
}

interface Outcome {
  readonly status: number;
  readonly json?: object | undefined;
  readonly headers?: Readonly<Record<string, string>>;
  readonly error?: ApiError;
}

/** The HTTP side of the API: authorization, the global rate limit, faults and the log. */
export class Rest {
  readonly requests: LoggedRequest[] = [];
  readonly rejections: LoggedRequest[] = [];
  readonly #services: Services;
  readonly #settings: Settings;
  readonly #onRejection: (request: LoggedRequest) => void;
  readonly #faults: Fault[] = [];
  readonly #openSockets = new Set<Socket>();
  #opened = 0;
  #window = { endsAt: 0, used: 0 };

  constructor(services: Services, settings: Settings, onRejection: (request: LoggedRequest) => void) {
    this.#services = services;
    this.#settings = settings;
    this.#onRejection = onRejection;
  }

  get connections(): { opened: number; open: number } {
    return { opened: this.#opened, open: this.#openSockets.size };
  }

  inject(options: FaultOptions): Fault {
    const fault = new Fault(options);
    this.#faults.push(fault);
    return fault;
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    this.#count(request.socket);
    const { method = '', url = '' } = request;
    const [rawPath = '', query] = url.split('?');
    const path = rawPath.replace(/^\/api(\/v10)?/, '').replace('%40', '@');
    const route = findRoute(method, path);
    const body = await readBody(request).catch(onlyApiError);
    const json = body instanceof ApiError ? undefined : body.json;
    const seen: SeenRequest = {
      route: route?.name ?? 'unknown',
      method,
      path,
      body: json,
      at: this.#services.world.now(),
    };

    const fault = this.#faults.find((candidate) => candidate.claims(seen));
    if (fault) await fault.holdUp();
    const forced = fault && forcedOutcome(fault.options);
    const perform = (): Outcome => this.#perform(request, route, new URLSearchParams(query), body);
    if (forced && fault.options.applied) perform();
    const outcome = forced ?? perform();

    const { status, error } = outcome;
    const logged = {
      ...seen,
      status,
      injected: Boolean(fault),
      ...(error && { code: error.code, error: error.summary }),
    };
    appendBounded(this.requests, logged, this.#settings.maxLoggedRequests);
    if (error && !forced) {
      appendBounded(this.rejections, logged, REMEMBERED_REJECTIONS);
      this.#onRejection(logged);
    }

    fault?.markStruck();
    if (fault?.options.answer === 'held') await fault.released;
    if (fault?.options.answer === 'reset') request.socket.resetAndDestroy();
    else if (fault?.options.answer === 'closed') request.socket.destroy();
    else respond(response.setHeader('date', new Date(this.#services.world.now()).toUTCString()), outcome);
  }

  #count(socket: Socket): void {
    if (this.#openSockets.has(socket)) return;
    this.#opened++;
    this.#openSockets.add(socket.once('close', () => this.#openSockets.delete(socket)));
  }

  #perform(
    request: IncomingMessage,
    route: Route | undefined,
    query: URLSearchParams,
    body: RequestBody | ApiError,
  ): Outcome {
    if (!route) return failure(httpError(404, 'Not Found'));
    if (route.params.token === undefined) {
      if (request.headers.authorization !== `Bot ${this.#settings.token}`)
        return failure(httpError(401, 'Unauthorized'));
      const waitMs = this.#globalWaitMs();
      if (waitMs > 0) return failure(new RateLimit(waitMs, 'global'));
    }
    if (body instanceof ApiError) return failure(body);
    try {
      const json = serve(this.#services, route, query, body);
      return { status: json ? 200 : 204, json };
    } catch (error) {
      return failure(onlyApiError(error));
    }
  }

  #globalWaitMs(): number {
    const now = performance.now();
    if (now >= this.#window.endsAt) this.#window = { endsAt: now + 1000, used: 0 };
    return ++this.#window.used > this.#settings.requestsPerSecond ? Math.ceil(this.#window.endsAt - now) : 0;
  }
}

function onlyApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}

function failure(error: ApiError): Outcome {
  return {
    status: error.status,
    json: error.body,
    error,
    ...(error instanceof RateLimit && { headers: error.headers }),
  };
}

function forcedOutcome({ status, code, retryAfterMs = 50 }: FaultOptions): Outcome | undefined {
  const error = code === undefined ? undefined : apiError(code);
  const finalStatus = status ?? error?.status;
  if (finalStatus === undefined) return undefined;
  if (finalStatus === 429) return failure(new RateLimit(retryAfterMs, 'user', code));
  return {
    ...failure(error ?? httpError(finalStatus, STATUS_CODES[finalStatus] ?? 'Error')),
    status: finalStatus,
  };
}

function respond(response: ServerResponse, { status, json, headers }: Outcome): void {
  if (json) response.setHeader('content-type', 'application/json');
  response.writeHead(status, headers).end(json && JSON.stringify(json));
}
