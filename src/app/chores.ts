import type { REST } from 'discord.js';
import type { Logger } from 'pino';
import { sendDailyPost } from '../discord/daily-post.ts';
import type { Membership } from '../discord/membership.ts';
import type { DailyPost, Play, PostProblem } from '../play/index.ts';
import type { Background } from './background.ts';
import type { Metrics } from './metrics.ts';

/** How often each chore looks for work, in milliseconds. */
export interface Rhythm {
  readonly posts: number;
  readonly removals: number;
  /** Undefined leaves the deal pools to other processes. */
  readonly deals: number | undefined;
}

export const USUAL_RHYTHM: Rhythm = { posts: 1000, removals: 60 * 60 * 1000, deals: 2000 };

/** Well inside the window that paces the posts, so that none is missed. */
const WHILE_POSTING_MS = 50;

interface Parts {
  readonly play: Play;
  readonly rest: REST;
  readonly membership: Membership;
  readonly metrics: Metrics;
  readonly log: Logger;
}

/** What the bot does unasked: daily posts, and deleting removed servers' data. */
export function startChores(background: Background, parts: Parts, { posts, removals }: Rhythm): void {
  const { play, rest, membership, metrics, log } = parts;
  const send = async (post: DailyPost): Promise<PostProblem | undefined> => {
    const problem = await sendDailyPost(rest, post).catch((error: unknown) => {
      metrics.countPost('failed');
      throw error;
    });
    metrics.countPost(problem ?? 'sent');
    if (problem) log.info({ server: post.server, problem }, 'A daily post was refused');
    return problem;
  };

  background.repeat('find the daily posts that are due', async () => {
    if (!(await play.announcer.anyDue())) return posts;
    for (const posting of await play.announcer.startDue(send)) background.run('make a daily post', posting);
    return WHILE_POSTING_MS;
  });

  background.repeat('delete the data of removed servers', async () => {
    for (const server of await membership.review())
      log.info({ server }, 'Deleted the data of a removed server');
    return removals;
  });
}

/** Apart from the other chores because it keeps the solver busy, and is not worth waiting for on the way out. */
export function startStocking(background: Background, play: Play, { deals }: Rhythm): void {
  if (deals !== undefined)
    background.repeat('stock the deal pools', async () => ((await play.supply.restock()) ? 0 : deals));
}
