import { LONGEST_WAIT_MS, type PostProblem, unlessUnreadable, untilCommitted } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { dayAfter, today } from './calendar.ts';
import { type DailyPost, postOf, termsToName } from './post.ts';
import { wantsPost, withPost } from './servers.ts';
import { requestEdit, requestTitles } from './upkeep.ts';

/** A post that is not dealt with by then is tried again, by any process. A send must end sooner. */
export const POST_LEASE_MS = 30_000;
/** Discord remembers a nonce for "a few minutes". After this, a retry could post twice, so we skip. */
const NONCE_TRUSTED_MS = 90_000;
/** A later release may have written it, and be running again by then. */
const UNREADABLE_RETRY_MS = 60 * 60 * 1000;

/** Sends a post under a nonce made from its channel and date. It throws if the outcome is unknown. */
export type SendPost = (post: DailyPost) => Promise<{ id: string } | { problem: PostProblem }>;

/** The post at the turn of each server's day: never two, and after downtime only today's. */
export class Announcer {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  anyDue(): Promise<boolean> {
    return this.#context.store.posts.anyDue(this.#context.now());
  }

  /** Starts as many due posts as the shared pace allows. */
  async startDue(send: SendPost): Promise<Promise<void>[]> {
    const { posts } = this.#context.store;
    const now = this.#context.now();
    const until = now + POST_LEASE_MS;
    const servers = await posts.lease(now, until);
    return servers.map(async (server) => {
      const dueAt = await this.#announce(server, send);
      await posts.release(server, until, dueAt && Math.min(dueAt, now + LONGEST_WAIT_MS));
    });
  }

  /** A post that names champions, as it should now read, and its message's id. */
  async revised(server: string, date: string): Promise<(DailyPost & { readonly id: string }) | undefined> {
    const { messages, servers } = this.#context.store;
    const { channel, id, post } = (await messages.read({ server, topic: 'post', date })) ?? {};
    if (!channel || !id || !post) return undefined;
    const { value: setup } = await servers.setup(server);
    const given = { server, channel, setup, date, closesAt: post.closesAt };
    return { ...(await postOf(this.#context, given, post.terms)), id };
  }

  /** Gives the time that the next post is due, if the server wants one. */
  async #announce(server: string, send: SendPost): Promise<number | undefined> {
    const { servers } = this.#context.store;
    const now = this.#context.now();
    const before = await unlessUnreadable(servers.setup(server));
    if (!before) return now + UNREADABLE_RETRY_MS;
    const setup = before.value;
    const { calendar, channel, post, earlierPosts } = setup;
    if (channel === undefined || !wantsPost(setup)) return undefined;
    const open = today(calendar, now);

    if (post?.date === open.date) {
      if (post.claimedAt === undefined) return open.closesAt;
      if (Math.abs(now - post.claimedAt) > NONCE_TRUSTED_MS)
        return this.#settle(server, channel, post.date, 'not-confirmed');
    } else if (earlierPosts?.includes(open.date) ?? post?.date === dayAfter(calendar, open.date)) {
      // The clock has gone back.
      return open.closesAt;
    } else if (
      !(await servers.saveSetup(server, before, withPost(setup, { date: open.date, claimedAt: now })))
    ) {
      return now;
    }
    const terms = await termsToName(this.#context, server, open.date);
    const contents = await postOf(this.#context, { server, channel, setup, ...open }, terms);
    const sent = await send(contents);
    if ('id' in sent) await unlessUnreadable(this.#noteHonours(contents, sent.id));
    return this.#settle(server, channel, open.date, 'problem' in sent ? sent.problem : undefined);
  }

  /** So that no later post names those champions again, and this one follows their last hour and any strike. */
  async #noteHonours(post: DailyPost, id: string): Promise<void> {
    const { server, channel, date, closesAt, honours, provisionalUntil } = post;
    if (honours.length === 0) return;
    const { store, now } = this.#context;
    const message = { server, topic: 'post', date } as const;
    const record = { channel, id, since: now(), post: { closesAt, terms: [...honours] } };
    await store.messages.replace(message, await store.messages.read(message), record);
    if (provisionalUntil) await requestEdit(this.#context, { ...message, channel }, provisionalUntil);
    // Results that a release without titles stored have asked for none.
    await requestTitles(this.#context, server, provisionalUntil);
  }

  #settle(server: string, channel: string, date: string, problem: PostProblem | undefined): Promise<number> {
    const { servers } = this.#context.store;
    return untilCommitted(async () => {
      const before = await servers.setup(server);
      const { closesAt } = today(before.value.calendar, this.#context.now());
      if (before.value.channel !== channel) return closesAt;
      const kept = problem === 'channel-gone' ? undefined : channel;
      const saved = await servers.saveSetup(
        server,
        before,
        withPost({ ...before.value, channel: kept }, { date, problem }),
      );
      return saved ? closesAt : undefined;
    });
  }
}
