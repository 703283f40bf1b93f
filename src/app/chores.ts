import type { Logger } from 'pino';
import type { OutboxQueue } from '../discord/outbox/queue.ts';
import type { Membership } from '../discord/transport/membership.ts';
import type { Play } from '../play/index.ts';
import { unlessUnreadable } from '../store/index.ts';
import type { Background } from './background.ts';
import type { Clock } from './clock.ts';
import type { Chore, Metrics } from './metrics.ts';

/** How often each chore looks for work, in milliseconds. */
export interface Rhythm {
  /** A round of the outbox, in which it also counts its waits. */
  readonly posts: number;
  readonly removals: number;
  /** Undefined leaves the deal pools to other processes. */
  readonly deals: number | undefined;
}

export const USUAL_RHYTHM: Rhythm = { posts: 1000, removals: 60 * 60 * 1000, deals: 2000 };

interface Parts {
  readonly play: Play;
  readonly clock: Clock;
  readonly queue: OutboxQueue;
  readonly membership: Membership;
  readonly metrics: Metrics;
  readonly log: Logger;
}

/** Counts each round that ends well, so that a chore that is stuck or failing shows in the metrics. */
const counted =
  (metrics: Metrics, chore: Chore, round: () => Promise<number>) => async (): Promise<number> => {
    const pause = await round();
    metrics.countRound(chore);
    return pause;
  };

/** What the bot does unasked: feeding the outbox, and deleting removed servers' data. */
export function startChores(background: Background, parts: Parts, { posts, removals }: Rhythm): void {
  const { play, clock, queue, membership, metrics, log } = parts;
  play.damage.listen((key, problem) => log.warn({ key, problem }, 'A key is damaged'));

  const feedOutbox = async (): Promise<number> => {
    await clock.check();
    await unlessUnreadable(queue.followChanges().then(() => metrics.countRound('upkeep')));
    await unlessUnreadable(queue.queueDue().then(() => metrics.countRound('posts')));
    return posts;
  };

  const reviewServers = async (): Promise<number> => {
    await clock.check();
    for (const server of await membership.review())
      log.info({ server }, 'Deleted the data of a removed server');
    return removals;
  };

  background.repeat('find the work that is due', feedOutbox);
  background.repeat('delete the data of removed servers', counted(metrics, 'removals', reviewServers));
}

/** Apart from the other chores because it keeps the solver busy, and is not worth waiting for on the way out. */
export function startStocking(background: Background, { play, metrics }: Parts, { deals }: Rhythm): void {
  if (deals === undefined) return;
  const restock = async (): Promise<number> => ((await play.supply.restock()) ? 0 : deals);
  background.repeat('stock the deal pools', counted(metrics, 'deals', restock));
}
