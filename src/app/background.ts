import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

const AFTER_FAILURE_MS = 5000;

/** Work that runs beside the main flow: a failure is logged, and stopping waits for what is under way. */
export class Background {
  readonly #log: Logger;
  readonly #running = new Set<Promise<unknown>>();
  readonly #stopping = new AbortController();

  constructor(log: Logger) {
    this.#log = log;
  }

  run(what: string, work: Promise<unknown>): void {
    const running = work
      .catch((error: unknown) => this.#log.warn({ err: error }, `Could not ${what}`))
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
  }

  /** Runs `step` until stopped. It gives the milliseconds to wait before the next time. */
  repeat(what: string, step: () => Promise<number>): void {
    const { signal } = this.#stopping;
    const loop = async (): Promise<void> => {
      while (!signal.aborted) {
        const pause = await step().catch((error: unknown) => {
          this.#log.warn({ err: error }, `Could not ${what}`);
          return AFTER_FAILURE_MS;
        });
        await sleep(pause, undefined, { signal }).catch(() => undefined);
      }
    };
    this.run(what, loop());
  }

  stop(): Promise<void> {
    this.#stopping.abort();
    return this.idle();
  }

  /** Resolves once nothing is under way. */
  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
