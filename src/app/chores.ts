import type { REST } from 'discord.js';
import type { Logger } from 'pino';
import { sendDailyPost } from '../discord/features/daily/post.ts';
import { ChannelMessages } from '../discord/kit/channel-messages.ts';
import type { Membership } from '../discord/transport/membership.ts';
import type { DailyPost, Play } from '../play/index.ts';
import type { Background } from './background.ts';
import type { Chore, Metrics } from './metrics.ts';
import { keepUp } from './upkeep.ts';

/** How often each chore looks for work, in milliseconds. */
export interface Rhythm {
  /** Upkeep too. A channel then rests for three such rounds between edits. */
  readonly posts: number;
  readonly removals: number;
  /** Undefined leaves the deal pools to other processes. */
  readonly deals: number | undefined;
}

export const USUAL_RHYTHM: Rhythm = { posts: 1000, removals: 60 * 60 * 1000, deals: 2000 };

/** Well inside the window that paces the posts, so that none is missed. */
const WHILE_POSTING_MS = 50;
const WHILE_UPKEEP_WAITS_MS = 200;
const ROUNDS_OF_REST = 3;

interface Parts {
  readonly play: Play;
  readonly poster: REST;
  readonly upkeepSender: REST;
  readonly now: () => number;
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

/** What the bot does unasked: daily posts, upkeep, and deleting removed servers' data. */
export function startChores(background: Background, parts: Parts, { posts, removals }: Rhythm): void {
  const { play, poster, upkeepSender, now, membership, metrics, log } = parts;
  play.damage.listen((key, problem) => log.warn({ key, problem }, 'A key is damaged'));

  const posted = new ChannelMessages(poster);
  const send = async (post: DailyPost): ReturnType<typeof sendDailyPost> => {
    const sent = await sendDailyPost(posted, post).catch((error: unknown) => {
      metrics.countPost('failed');
      throw error;
    });
    const problem = 'problem' in sent ? sent.problem : undefined;
    metrics.countPost(problem ?? 'sent');
    if (problem) log.info({ server: post.server, problem }, 'A daily post was refused');
    return sent;
  };

  const startDuePosts = async (): Promise<number> => {
    if (!(await play.announcer.anyDue())) return posts;
    for (const posting of await play.announcer.startDue(send)) background.run('make a daily post', posting);
    return WHILE_POSTING_MS;
  };

  const tools = { play, now, rest: upkeepSender, messages: new ChannelMessages(upkeepSender) };
  const startUpkeep = async (): Promise<number> => {
    const { leased, waiting } = await play.upkeep.lease(now(), posts * ROUNDS_OF_REST);
    for (const upkeep of leased) background.run(`do the upkeep of ${upkeep.topic}`, keepUp(tools, upkeep));
    return waiting > 0 ? Math.min(posts, WHILE_UPKEEP_WAITS_MS) : posts;
  };

  const reviewServers = async (): Promise<number> => {
    for (const server of await membership.review())
      log.info({ server }, 'Deleted the data of a removed server');
    return removals;
  };

  background.repeat('find the daily posts that are due', counted(metrics, 'posts', startDuePosts));
  background.repeat('find the upkeep that is due', counted(metrics, 'upkeep', startUpkeep));
  background.repeat('delete the data of removed servers', counted(metrics, 'removals', reviewServers));
}

/** Apart from the other chores because it keeps the solver busy, and is not worth waiting for on the way out. */
export function startStocking(background: Background, { play, metrics }: Parts, { deals }: Rhythm): void {
  if (deals === undefined) return;
  const restock = async (): Promise<number> => ((await play.supply.restock()) ? 0 : deals);
  background.repeat('stock the deal pools', counted(metrics, 'deals', restock));
}
