import type { Piscina } from 'piscina';
import type { Task, TaskName } from './worker.ts';

/** `queue-full` is also the answer, at once, to a job that would not finish in time. */
export type Failure = 'player-busy' | 'queue-full' | 'timed-out' | 'crashed';

export type Job<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly why: Failure };

export interface JobReport {
  readonly name: TaskName;
  readonly outcome: 'done' | Failure;
  readonly waitMs: number;
  readonly durationMs: number;
}

export type Threads = Pick<Piscina, 'run' | 'on' | 'threads' | 'destroy'>;
export type StartThreads = (options: ConstructorParameters<typeof Piscina>[0]) => Threads;

export interface LaneOptions {
  readonly startThreads: StartThreads;
  readonly workerFile: URL;
  readonly threads: number;
  readonly maxQueue: number;
  /** From when a job is handed in, so it includes the wait. */
  readonly timeoutMs: number;
  /** How long a task is expected to take until some have been timed. */
  readonly usualMs: number;
  readonly idleMs: number;
  readonly heapMb: number;
  readonly niceIncrement: number;
  readonly onCrash: (error: unknown) => void;
  readonly onJob: (report: JobReport) => void;
}

export interface Priority {
  /** Lower ranks go first. */
  readonly rank: number;
  /** It waits for as long as it takes: it is never refused, and its time runs from when it starts. */
  readonly patient: boolean;
}

interface Ticket extends Priority {
  readonly task: Task;
  readonly handedInAt: number;
  readonly stop: AbortController;
  readonly resolve: (job: Job<unknown>) => void;
  startedAt?: number;
  timer?: NodeJS.Timeout;
}

/** How much the latest run of a task counts toward its expected time. */
const LATEST_SHARE = 0.2;
/** The share of its time that a job may be expected to need, since jobs vary. */
const MOST_EXPECTED = 0.8;

/**
 * Worker threads and the queue for them. The queue is kept here because piscina's has no priorities for jobs
 * that can time out, and stalls when its last worker dies.
 */
export class Lane {
  private readonly options: LaneOptions;
  private readonly workers: Threads;
  private readonly waiting: Ticket[] = [];
  private readonly running = new Set<Ticket>();
  private readonly timings = new Map<TaskName, number>();
  private closed = false;

  constructor(options: LaneOptions) {
    this.options = options;
    this.workers = options.startThreads({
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

  get load(): { waiting: number; running: number; threads: number } {
    return { waiting: this.waiting.length, running: this.running.size, threads: this.workers.threads.length };
  }

  /** Never rejects. */
  run(task: Task, priority: Priority): Promise<Job<unknown>> {
    return new Promise((resolve) => {
      const ticket: Ticket = {
        ...priority,
        task,
        resolve,
        handedInAt: performance.now(),
        stop: new AbortController(),
      };
      const why = this.whyRefused(ticket);
      if (why) {
        this.finish(ticket, { ok: false, why });
        return;
      }
      if (!ticket.patient) this.startClock(ticket);
      this.waiting.splice(this.waiting.findLastIndex(({ rank }) => rank <= ticket.rank) + 1, 0, ticket);
      this.startNext();
    });
  }

  /** Unfinished jobs end as crashed. */
  async close(): Promise<void> {
    this.closed = true;
    for (const ticket of [...this.waiting, ...this.running]) this.fail(ticket, 'crashed');
    await this.workers.destroy();
  }

  private expectedMs({ task }: Ticket): number {
    return this.timings.get(task.name) ?? this.options.usualMs;
  }

  private whyRefused(ticket: Ticket): Failure | undefined {
    const { threads, maxQueue, timeoutMs } = this.options;
    if (this.closed) return 'crashed';
    if (ticket.patient || this.running.size < threads) return undefined;
    const ahead = this.waiting.filter(({ rank }) => rank <= ticket.rank);
    const workMs = [...this.running, ...ahead].reduce((sum, each) => sum + this.expectedMs(each), 0);
    const isTooLate = workMs / threads + this.expectedMs(ticket) > timeoutMs * MOST_EXPECTED;
    return isTooLate || ahead.length >= maxQueue ? 'queue-full' : undefined;
  }

  private startClock(ticket: Ticket): void {
    ticket.timer = setTimeout(() => this.fail(ticket, 'timed-out'), this.options.timeoutMs);
  }

  private fail(ticket: Ticket, why: Failure): void {
    ticket.stop.abort();
    this.settle(ticket, { ok: false, why });
  }

  private settle(ticket: Ticket, job: Job<unknown>): void {
    const at = this.waiting.indexOf(ticket);
    if (at >= 0) this.waiting.splice(at, 1);
    else if (!this.running.delete(ticket)) return;
    this.finish(ticket, job);
    this.startNext();
  }

  private finish(ticket: Ticket, job: Job<unknown>): void {
    const now = performance.now();
    const { task, handedInAt, startedAt = now } = ticket;
    const durationMs = now - startedAt;
    clearTimeout(ticket.timer);
    if (job.ok) {
      this.timings.set(task.name, LATEST_SHARE * durationMs + (1 - LATEST_SHARE) * this.expectedMs(ticket));
    }
    ticket.resolve(job);
    const outcome = job.ok ? 'done' : job.why;
    this.options.onJob({ name: task.name, outcome, waitMs: startedAt - handedInAt, durationMs });
  }

  private startNext(): void {
    const ticket =
      this.closed || this.running.size >= this.options.threads ? undefined : this.waiting.shift();
    if (!ticket) return;
    this.running.add(ticket);
    ticket.startedAt = performance.now();
    if (ticket.patient) this.startClock(ticket);
    this.workers.run(ticket.task, { signal: ticket.stop.signal }).then(
      (value: unknown) => this.settle(ticket, { ok: true, value }),
      (error: unknown) => {
        if (!this.running.has(ticket)) return;
        this.options.onCrash(error);
        this.settle(ticket, { ok: false, why: 'crashed' });
      },
    );
  }
}
