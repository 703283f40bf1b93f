import { setTimeout as sleep } from 'node:timers/promises';
import { type Job as QueuedJob, Queue, Worker } from 'bullmq';
import { type Client, GatewayDispatchEvents as Gateway, RateLimitError } from 'discord.js';
import type { Logger } from 'pino';
import { carryOver } from '../../store/carry-over.ts';
import type { Connection } from '../../store/connection.ts';
import type { Database } from '../../store/database.ts';
import { unlessUnreadable } from '../../store/errors.ts';
import type { Store } from '../../store/index.ts';
import type { Due, Timetable } from '../../store/timetable.ts';
import type { Job, Outbox } from '../kit/job.ts';
import { digestOf, edit } from './channel.ts';
import { retryRefused } from './posted-message.ts';
import { isShutOut } from './refusals.ts';

/** Thirty jobs a second among all processes, well inside Discord's fifty requests. */
const PACE = { max: 6, duration: 200 };
const AT_ONCE = 60;
/** A job whose process has not been heard from for this long goes to another. */
const LOCK_MS = 20_000;
/** Someone may have mended the record by then. */
const UNREADABLE_RETRY_MS = 60 * 60 * 1000;
/** In rounds. What is asked for meanwhile makes one edit, and an old message takes only three in six seconds. */
const GATHERING = 2;
const LONGEST_BACKOFF = 30;

/** `prompted` is for what someone has just caused, and for a second try while Discord remembers its nonce. */
const RANKS = { watched: 1, prompted: 2, scheduled: 3, unnoticed: 4 };
const promptedRank = ({ priority }: Job): number => Math.min(RANKS[priority], RANKS.prompted);

interface QueueOptions extends Pick<Outbox, 'play' | 'rest' | 'now'> {
  readonly client: Client;
  /** Makes sure of the time. A job does not run if it fails. */
  readonly beforeJob: () => Promise<void>;
  readonly countPost: (result: string) => void;
  readonly runLater: (work: Promise<void>) => void;
  readonly db: Database;
  readonly store: Pick<Store, 'jobs' | 'watched' | 'posted'>;
  readonly log: Logger;
  readonly jobs: readonly Job[];
  /** How often `queueDue` is called. */
  readonly roundMs: number;
}

/**
 * Runs the jobs. What is asked for goes on the timetable, with one quick command, and from there to BullMQ, which
 * sees to order, pace, retries, and that only one process has each.
 */
export class OutboxQueue {
  readonly outbox: Outbox;
  readonly #options: QueueOptions;
  #running: { queue: Queue<string>; worker: Worker<string>; connection: Connection } | undefined;

  constructor(options: QueueOptions) {
    const { store, log, play, rest, now, client, jobs, countPost, runLater } = (this.#options = options);
    this.outbox = {
      play,
      rest,
      now,
      posted: store.posted,
      refresh: (job, key, at) => this.#timetableOf(job).put(job.id.write(key), at),
      cancel: (job, key) => this.#timetableOf(job).remove(job.id.write(key)),
      guild: (server) => {
        const guild = client.guilds.cache.get(server);
        return guild?.available ? guild : undefined;
      },
      edit: ({ channel, message: id }, message) => edit(client.rest, channel, id, message),
      countDailyPost(server, result) {
        countPost(result);
        if (result !== 'sent' && result !== 'failed')
          log.info({ server, problem: result }, 'A daily post was refused');
      },
    };
    for (const event of [Gateway.ThreadUpdate, Gateway.ChannelUpdate])
      client.ws.on(event, ({ guild_id: server, id }: { guild_id: string; id: string }) =>
        runLater(retryRefused(this.outbox, jobs, server, id)),
      );
  }

  async start(): Promise<void> {
    const { db, log, roundMs, now } = this.#options;
    await carryOver(db, now());
    const shared = db.forBullMq();
    const queue = new Queue<string>('queue', {
      ...shared,
      streams: { events: { maxLen: 0 } },
      defaultJobOptions: {
        attempts: Number.MAX_SAFE_INTEGER,
        backoff: { type: 'custom' },
        removeOnComplete: true,
        removeOnFail: true,
        stackTraceLimit: 0,
      },
    });
    const worker = new Worker<string>('queue', (queued) => this.#run(queued, queue), {
      ...shared,
      autorun: false,
      limiter: PACE,
      concurrency: AT_ONCE,
      lockDuration: LOCK_MS,
      stalledInterval: 5 * roundMs,
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      runRetryDelay: roundMs,
      settings: {
        backoffStrategy: (tries, _type, error) =>
          error instanceof RateLimitError
            ? Math.max(1, error.retryAfter)
            : roundMs * Math.min(2 ** tries, LONGEST_BACKOFF),
      },
    });
    // The main connection reports the same trouble, with its cause and without its password.
    const onError = ({ name }: Error): void => log.debug({ name }, 'The outbox has trouble with Redis');
    shared.connection.on('error', onError);
    queue.on('error', onError);
    worker.on('error', onError);
    this.#running = { queue, worker, connection: shared.connection };
    await Promise.all([queue.waitUntilReady(), worker.waitUntilReady()]);
  }

  /** Tells every job what has changed in the store. */
  async followChanges(): Promise<void> {
    const { play, jobs } = this.#options;
    await play.reportChanges(async (change) => {
      for (const job of jobs) await unlessUnreadable(Promise.resolve(job.follow?.(this.outbox, change)));
    });
  }

  /** No job runs before the first call, which comes once the bot has logged in. */
  async queueDue(): Promise<void> {
    const { now, roundMs, store } = this.#options;
    if (!this.#running) return;
    const { queue, worker } = this.#running;
    if (!worker.isRunning()) worker.run().catch((error: unknown) => worker.emit('error', error as Error));
    const add = (due: Due[]): Promise<unknown> =>
      queue.addBulk(
        due.flatMap(({ text, wasTimed }) => {
          const job = this.#jobOf(text);
          if (!job) return [];
          // The digest, because BullMQ's events outlast a job, and some name a player.
          const deduplication = { id: digestOf(text), keepLastIfActive: true };
          const timing = wasTimed
            ? { priority: RANKS[job.priority] }
            : { priority: promptedRank(job), delay: GATHERING * roundMs };
          return { name: job.name, data: text, opts: { ...timing, deduplication } };
        }),
      );
    for (const timetable of [store.watched, store.jobs]) await timetable.drain(now(), add);
  }

  /** Takes no more jobs, and gives those under way some time. One that needs longer goes to another process. */
  async stop(graceMs: number): Promise<void> {
    if (!this.#running) return;
    const { queue, worker, connection } = this.#running;
    this.#running = undefined;
    const grace = sleep(connection.status === 'ready' ? graceMs : 0, undefined, { ref: false });
    await Promise.race([worker.pause().catch(() => undefined), grace]);
    await worker.close(true);
    await queue.close();
    connection.disconnect();
  }

  #timetableOf({ priority }: Job): Timetable {
    return this.#options.store[priority === 'watched' ? 'watched' : 'jobs'];
  }

  #jobOf(text: string): Job | undefined {
    return this.#options.jobs.find(({ id }) => id.read(text));
  }

  async #run(queued: QueuedJob<string>, queue: Queue<string>): Promise<void> {
    const { now, log, roundMs, beforeJob } = this.#options;
    const job = this.#jobOf(queued.data);
    if (!job) return;
    try {
      if (job.requests) await queue.rateLimit(Math.ceil((job.requests * PACE.duration) / PACE.max));
      await beforeJob();
      const done = await unlessUnreadable(
        job.run(this.outbox, job.id.read(queued.data)).then((at) => ({ at })),
      );
      const againAt = done ? done.at : now() + UNREADABLE_RETRY_MS;
      if (againAt !== undefined) await this.#timetableOf(job).put(queued.data, againAt);
    } catch (error) {
      if (!(error instanceof RateLimitError))
        log.warn({ job: job.name, err: error }, 'A job will be tried again');
      else if (error.global) await queue.rateLimit(error.retryAfter);
      // Each of these counts toward a ban.
      if (isShutOut(error)) await queue.rateLimit(roundMs);
      await queued.changePriority({ priority: promptedRank(job) });
      throw error;
    }
  }
}
