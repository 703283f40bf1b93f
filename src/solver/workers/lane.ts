import { Piscina } from 'piscina';

export type Failure = 'player-busy' | 'queue-full' | 'timed-out' | 'crashed';

export type Job<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly why: Failure };

export interface LaneOptions {
  readonly workerFile: URL;
  readonly threads: number;
  readonly maxQueue: number;
  /** From when a job is handed in, so it includes the wait. */
  readonly timeoutMs: number;
  readonly idleMs: number;
  readonly heapMb: number;
  readonly niceIncrement: number;
  readonly onCrash: (error: unknown) => void;
}

interface Ticket {
  readonly task: unknown;
  readonly quick: boolean;
  readonly stop: AbortController;
  readonly settle: (job: Job<unknown>) => void;
}

/**
 * Worker threads and the queue for them. The queue is kept here because piscina's has no priorities for jobs
 * that can time out, and stalls when its last worker dies.
 */
export class Lane {
  private readonly options: LaneOptions;
  private readonly workers: Piscina;
  private readonly waiting: Ticket[] = [];
  private readonly running = new Set<Ticket>();
  private closed = false;

  constructor(options: LaneOptions) {
    this.options = options;
    this.workers = new Piscina({
      filename: options.workerFile.href,
      minThreads: 0,
      maxThreads: options.threads,
      idleTimeout: options.idleMs,
      niceIncrement: options.niceIncrement,
      resourceLimits: { maxOldGenerationSizeMb: options.heapMb, maxYoungGenerationSizeMb: 8 },
      execArgv: [],
      recordTiming: false,
    });
    // A worker died outside any job, as it does when it cannot start.
    this.workers.on('error', (error) => {
      options.onCrash(error);
      if (this.workers.threads.length === 0)
        for (const ticket of [...this.running]) this.fail(ticket, 'crashed');
    });
  }

  /** Never rejects. A quick job goes ahead of the slow ones that are waiting. */
  run(task: unknown, quick: boolean): Promise<Job<unknown>> {
    if (this.closed) return Promise.resolve({ ok: false, why: 'crashed' });
    if (this.running.size >= this.options.threads && this.waiting.length >= this.options.maxQueue) {
      return Promise.resolve({ ok: false, why: 'queue-full' });
    }
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.fail(ticket, 'timed-out'), this.options.timeoutMs);
      const settle = (job: Job<unknown>): void => {
        clearTimeout(timer);
        if (this.waiting.includes(ticket)) this.waiting.splice(this.waiting.indexOf(ticket), 1);
        this.running.delete(ticket);
        resolve(job);
        this.startNext();
      };
      const ticket: Ticket = { task, quick, settle, stop: new AbortController() };
      const firstSlow = quick ? this.waiting.findIndex((each) => !each.quick) : -1;
      this.waiting.splice(firstSlow < 0 ? this.waiting.length : firstSlow, 0, ticket);
      this.startNext();
    });
  }

  /** Unfinished jobs end as crashed. */
  async close(): Promise<void> {
    this.closed = true;
    for (const ticket of [...this.waiting, ...this.running]) ticket.settle({ ok: false, why: 'crashed' });
    await this.workers.destroy();
  }

  private fail(ticket: Ticket, why: Failure): void {
    ticket.stop.abort();
    ticket.settle({ ok: false, why });
  }

  private startNext(): void {
    const ticket =
      this.closed || this.running.size >= this.options.threads ? undefined : this.waiting.shift();
    if (!ticket) return;
    this.running.add(ticket);
    this.workers.run(ticket.task, { signal: ticket.stop.signal }).then(
      (value: unknown) => ticket.settle({ ok: true, value }),
      (error: unknown) => {
        if (!this.running.has(ticket)) return;
        this.options.onCrash(error);
        ticket.settle({ ok: false, why: 'crashed' });
      },
    );
  }
}
