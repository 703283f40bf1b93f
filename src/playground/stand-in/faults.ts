import { setTimeout as sleep } from 'node:timers/promises';
import type { RouteName } from './routes.ts';

/** A REST request, as faults match it and the log keeps it. */
export interface SeenRequest {
  readonly route: RouteName | 'unknown';
  readonly method: string;
  /** Without `/api/v10` and the query. */
  readonly path: string;
  /** The JSON, or a form's `payload_json`. */
  readonly body: unknown;
  /** Arrival, on the stand-in's clock. */
  readonly at: number;
}

export interface FaultOptions {
  /** Which requests: those on these routes that pass `when`. By default, all. */
  readonly route?: RouteName | readonly RouteName[];
  readonly when?: (request: SeenRequest) => boolean;
  /** How many of them; 1 by default, and `Infinity` until released. */
  readonly times?: number;
  /** Waits this long before doing anything else. A list gives the waits in turn, over and over. */
  readonly delayMs?: number | readonly number[];
  /** Likewise, but waits until `release()`, so that later requests are sure to overtake. */
  readonly stall?: boolean;
  /** Answers with this HTTP status, such as 429 or 500, without doing what was asked. */
  readonly status?: number;
  /** Likewise with one of Discord's error codes, such as 10062, under its usual status. */
  readonly code?: number;
  /** For a 429; 50 by default. */
  readonly retryAfterMs?: number;
  /** Does what was asked in spite of `status` or `code`. */
  readonly applied?: boolean;
  /**
   * Does what was asked, but the answer is lost to a `reset` connection (which discord.js retries) or a
   * `closed` one (which it does not), or is `held` until `release()`.
   */
  readonly answer?: 'reset' | 'closed' | 'held';
}

export class Fault {
  readonly options: FaultOptions;
  /** Resolves once the first matching request has arrived. */
  readonly reached: Promise<void>;
  /** Resolves once the first matching request has been dealt with, before its answer is sent. */
  readonly struck: Promise<void>;
  readonly released: Promise<void>;
  /** How many requests it has matched. */
  hits = 0;
  #ended = false;
  #onReached: (() => void) | undefined;
  #onStruck: (() => void) | undefined;
  #onReleased: (() => void) | undefined;

  constructor(options: FaultOptions) {
    this.options = options;
    this.reached = new Promise((resolve) => (this.#onReached = resolve));
    this.struck = new Promise((resolve) => (this.#onStruck = resolve));
    this.released = new Promise((resolve) => (this.#onReleased = resolve));
  }

  /** Stops matching, and lets stalled requests and held answers go. */
  release(): void {
    this.#ended = true;
    this.#onReleased?.();
  }

  /** Counts the request as a hit if it is one. */
  claims(request: SeenRequest): boolean {
    const { route, when, times = 1 } = this.options;
    if (this.#ended || this.hits >= times) return false;
    if (route && ![route].flat().some((name) => name === request.route)) return false;
    if (when && !when(request)) return false;
    this.hits++;
    return true;
  }

  /** The wait of the request it has just claimed. */
  async holdUp(): Promise<void> {
    const delays = [this.options.delayMs ?? 0].flat();
    const delay = delays[(this.hits - 1) % delays.length];
    this.#onReached?.();
    if (delay) await sleep(delay, undefined, { ref: false });
    if (this.options.stall) await this.released;
  }

  markStruck(): void {
    this.#onStruck?.();
  }
}
