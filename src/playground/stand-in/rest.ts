import { STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { appendBounded } from './bounded.ts';
import { ApiError, apiError, httpError } from './errors.ts';
import { Fault, type FaultOptions, type SeenRequest } from './faults.ts';
import { readBody, type RequestBody } from './request-body.ts';
import { findRoute, serve, type Route, type Services } from './routes.ts';

const REMEMBERED_REJECTIONS = 1000;

export interface LoggedRequest extends SeenRequest {
  readonly status: number;
  /** Discord's error code, and the error in words. */
  readonly code?: number;
  readonly error?: string;
  /** Whether a fault matched it. */
  readonly injected: boolean;
}

interface RestOptions {
  readonly token: string;
  readonly requestsPerSecond: number;
  readonly logLimit: number;
  readonly onRejection: (request: LoggedRequest) => void;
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
  readonly #options: RestOptions;
  readonly #faults: Fault[] = [];
  #window = { endsAt: 0, used: 0 };

  constructor(services: Services, options: RestOptions) {
    this.#services = services;
    this.#options = options;
  }

  inject(options: FaultOptions): Fault {
    const fault = new Fault(options);
    this.#faults.push(fault);
    return fault;
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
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
    if (fault?.options.delayMs) await sleep(fault.options.delayMs, undefined, { ref: false });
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
    appendBounded(this.requests, logged, this.#options.logLimit);
    if (error && !forced) {
      appendBounded(this.rejections, logged, REMEMBERED_REJECTIONS);
      this.#options.onRejection(logged);
    }

    fault?.markStruck();
    if (fault?.options.answer === 'held') await fault.released;
    if (fault?.options.answer === 'reset') request.socket.resetAndDestroy();
    else if (fault?.options.answer === 'closed') request.socket.destroy();
    else respond(response, outcome);
  }

  #perform(
    request: IncomingMessage,
    route: Route | undefined,
    query: URLSearchParams,
    body: RequestBody | ApiError,
  ): Outcome {
    if (!route) return failure(httpError(404, 'Not Found'));
    if (route.params.token === undefined) {
      if (request.headers.authorization !== `Bot ${this.#options.token}`)
        return failure(httpError(401, 'Unauthorized'));
      const waitMs = this.#globalWaitMs();
      if (waitMs > 0) return rateLimited(waitMs, 'global');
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
    return ++this.#window.used > this.#options.requestsPerSecond ? Math.ceil(this.#window.endsAt - now) : 0;
  }
}

function onlyApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}

function failure(error: ApiError): Outcome {
  return { status: error.status, json: error.body, error };
}

function forcedOutcome({ status, code, retryAfterMs = 50 }: FaultOptions): Outcome | undefined {
  const error = code === undefined ? undefined : apiError(code);
  const finalStatus = status ?? error?.status;
  if (finalStatus === undefined) return undefined;
  if (finalStatus === 429) return rateLimited(retryAfterMs, 'user', error);
  return {
    ...failure(error ?? httpError(finalStatus, STATUS_CODES[finalStatus] ?? 'Error')),
    status: finalStatus,
  };
}

function rateLimited(
  waitMs: number,
  scope: 'user' | 'global',
  error = new ApiError(429, 0, 'You are being rate limited.'),
): Outcome {
  const seconds = waitMs / 1000;
  const global = scope === 'global';
  const limit: Outcome['headers'] = global
    ? { 'x-ratelimit-global': 'true' }
    : { 'x-ratelimit-limit': '5', 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': String(seconds) };
  return {
    status: 429,
    json: { ...error.body, retry_after: seconds, global },
    headers: { ...limit, 'retry-after': String(seconds), 'x-ratelimit-scope': scope },
    error,
  };
}

function respond(response: ServerResponse, { status, json, headers }: Outcome): void {
  if (json) response.setHeader('content-type', 'application/json');
  response.writeHead(status, headers).end(json && JSON.stringify(json));
}
