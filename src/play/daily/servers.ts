import {
  DAY_SECONDS,
  DEFAULT_SETUP,
  KEPT_DAYS,
  LONGEST_WAIT_MS,
  type ServerSwitch,
  type Setup,
  unlessUnreadable,
  untilCommitted,
} from '../../store/index.ts';
import type { Context } from '../context.ts';
import { changed, deadlineOf, type OpenDay, today } from './calendar.ts';
import { requestTitles } from './upkeep.ts';

export type SetupChange = Partial<
  Pick<Setup, 'channel' | 'role' | 'championsRole' | 'language' | ServerSwitch> & {
    zone: string;
    hour: number;
  }
>;

export interface ServerState {
  readonly setup: Setup;
  readonly open: OpenDay;
}

export const wantsPost = ({ channel, dailyPost }: Setup): boolean => dailyPost && channel !== undefined;

/** `due` is about to come, and `left-out` will not unless a manager asks for it. */
export function todaysPost({ setup: { post }, open }: ServerState): 'due' | 'posted' | 'left-out' {
  if (post?.date !== open.date || post.claimedAt !== undefined) return 'due';
  return post.isSetUpDay || post.problem ? 'left-out' : 'posted';
}

const EARLIER_POSTS_KEPT = 7;

/** The set-up with a new latest post. */
export function withPost(setup: Setup, post: NonNullable<Setup['post']>): Setup {
  const { post: last, earlierPosts = [] } = setup;
  if (!last || last.date === post.date) return { ...setup, post };
  return { ...setup, post, earlierPosts: [...earlierPosts, last.date].slice(-EARLIER_POSTS_KEPT) };
}

/** A server's set-up, and what becomes of its data when the bot leaves. */
export class Servers {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  async state(server: string): Promise<ServerState> {
    const setup = (await this.#context.store.servers.setup(server)).value;
    return { setup, open: today(setup.calendar, this.#context.now()) };
  }

  /** For what can do without a set-up that cannot be read. */
  async setupOrDefault(server: string): Promise<Setup> {
    return (await unlessUnreadable(this.#context.store.servers.setup(server)))?.value ?? DEFAULT_SETUP;
  }

  /** A set-up that cannot be read forbids what it might have forbidden, and stops nothing else. */
  async allows(server: string, what: ServerSwitch): Promise<boolean> {
    return (await unlessUnreadable(this.#context.store.servers.setup(server)))?.value[what] ?? false;
  }

  async change(server: string, { zone, hour, ...switches }: SetupChange): Promise<ServerState> {
    const { servers } = this.#context.store;
    const state = await untilCommitted(async () => {
      const now = this.#context.now();
      const before = await servers.setup(server);
      const old = before.value.calendar;
      const turning = { zone: zone ?? old.zone, hour: hour ?? old.hour };
      const calendar =
        turning.zone === old.zone && turning.hour === old.hour ? old : changed(old, turning, now);
      const open = today(calendar, now);
      // The first post comes at the next turn of the day, and a new channel starts with a clean record.
      const isMoved = 'channel' in switches && switches.channel !== before.value.channel;
      const hasPosted = todaysPost({ setup: before.value, open }) === 'posted';
      const afresh = isMoved || (!hasPosted && (!wantsPost(before.value) || 'channel' in switches));
      const switched = { ...before.value, ...switches, calendar };
      const setup =
        afresh && (switches.channel ?? switches.dailyPost)
          ? withPost(switched, { date: open.date, isSetUpDay: true })
          : switched;
      const reclosing = calendar === old ? undefined : { ...open, remainingMs: deadlineOf(open) - now };
      return (await servers.saveSetup(server, before, setup, reclosing)) ? { setup, open } : undefined;
    });
    await this.#schedule(server, state);
    if ('championsRole' in switches || (zone ?? hour) !== undefined)
      await requestTitles(this.#context, server);
    return state;
  }

  /** Has today's post made now, unless there has been one. */
  async postNow(server: string): Promise<ServerState> {
    const { servers } = this.#context.store;
    const state = await untilCommitted(async () => {
      const before = await servers.setup(server);
      const open = today(before.value.calendar, this.#context.now());
      const unchanged = { setup: before.value, open };
      if (!wantsPost(before.value) || todaysPost(unchanged) !== 'left-out') return unchanged;
      const earlierPosts = before.value.earlierPosts?.filter((date) => date !== open.date);
      const setup = { ...before.value, post: undefined, earlierPosts };
      return (await servers.saveSetup(server, before, setup)) ? { setup, open } : undefined;
    });
    await this.#schedule(server, state);
    return state;
  }

  /** Keeps a server's language in Discord for its posts. One with no channel for them needs none kept. */
  async noteLocale(server: string, locale: string | undefined): Promise<void> {
    const { servers } = this.#context.store;
    const before = await unlessUnreadable(servers.setup(server));
    if (locale !== undefined && before?.value.channel !== undefined && before.value.locale !== locale)
      await servers.saveSetup(server, before, { ...before.value, locale });
  }

  async left(server: string): Promise<void> {
    const { servers, posts } = this.#context.store;
    await servers.markRemoved(server, this.#context.now());
    await posts.cancel(server);
  }

  async joined(server: string): Promise<void> {
    const state = await unlessUnreadable(this.state(server));
    if (state) await this.#schedule(server, state);
    await this.#context.store.servers.markPresent(server);
  }

  /** Catches up with joins and removals that happened while a shard was away. */
  async reconcile(isOnShard: (server: string) => boolean, present: ReadonlySet<string>): Promise<void> {
    const { servers } = this.#context.store;
    const removed = await servers.removed();
    // A removal noted by a clock that ran ahead is noted again.
    const noted = new Set(await servers.removed(this.#context.now()));
    for (const server of (await servers.known()).filter(isOnShard)) {
      if (!present.has(server) && !noted.has(server)) await this.left(server);
    }
    for (const server of removed) if (present.has(server)) await this.joined(server);
  }

  /** Deletes the data of servers that were left long enough ago and are known to be gone still. */
  async eraseRemoved(isStillGone: (server: string) => boolean): Promise<string[]> {
    const { servers, personalData } = this.#context.store;
    const before = this.#context.now() - KEPT_DAYS.removedServer * DAY_SECONDS * 1000;
    const due = (await servers.removed(before)).filter(isStillGone);
    for (const server of due) await personalData.eraseServer(server);
    return due;
  }

  async #schedule(server: string, state: ServerState): Promise<void> {
    const { posts } = this.#context.store;
    if (!wantsPost(state.setup)) return posts.cancel(server);
    const isDealtWith = todaysPost(state) !== 'due';
    const now = this.#context.now();
    return posts.schedule(server, isDealtWith ? Math.min(state.open.closesAt, now + LONGEST_WAIT_MS) : now);
  }
}
