import {
  type Calendar,
  DAY_SECONDS,
  DEFAULT_SETUP,
  KEPT_DAYS,
  type PostProblem,
  type ServerSwitch,
  type Setup,
  unlessUnreadable,
  untilCommitted,
} from '../../store/index.ts';
import { changing } from '../changes.ts';
import type { Context } from '../context.ts';
import { changed, deadlineOf, type OpenDay, today, turnOf } from './calendar.ts';

export type SetupChange = Partial<
  Pick<Setup, 'channel' | 'role' | 'championsRole' | 'language' | 'dailies' | 'results' | ServerSwitch> & {
    zone: string;
    hour: number;
    /** Roles that the manager who makes this change could give themselves. */
    confirms: readonly string[];
  }
>;

export interface ServerState {
  readonly setup: Setup;
  readonly open: OpenDay;
}

/** For what can do without a set-up that cannot be read. */
export const setupOrDefault = async ({ store }: Context, server: string): Promise<Setup> =>
  (await unlessUnreadable(store.servers.setup(server)))?.value ?? DEFAULT_SETUP;

export const calendarOf = async (context: Context, server: string): Promise<Calendar> =>
  (await setupOrDefault(context, server)).calendar;

export const wantsPost = ({ channel, dailyPost }: Setup): boolean => dailyPost && channel !== undefined;

/** The role that Notify me gives, if the post is to have that button. */
export const offeredRole = ({ notifyButton, role, confirmedRoles }: Setup): string | undefined =>
  notifyButton ? confirmedRoles.find((each) => each === role) : undefined;

/** `due` is about to come, and `left-out` will not unless a manager asks for it. */
export function todaysPost({
  setup: { post, earlierPosts },
  open,
}: ServerState): 'due' | 'posted' | 'left-out' {
  // An earlier date is open again only if the clock has gone back.
  if (post?.date !== open.date) return earlierPosts?.includes(open.date) ? 'left-out' : 'due';
  return post.isSetUpDay || post.problem ? 'left-out' : 'posted';
}

export const nextPostAt = ({ setup: { post }, open }: ServerState): number =>
  (post?.date === open.date ? post.dueAt : undefined) ?? open.closesAt;

const EARLIER_POSTS_KEPT = 7;

/** The set-up with a new latest post. */
function withPost(setup: Setup, post: NonNullable<Setup['post']>): Setup {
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

  setupOrDefault(server: string): Promise<Setup> {
    return setupOrDefault(this.#context, server);
  }

  /** A set-up that cannot be read forbids what it might have forbidden, and stops nothing else. */
  async allows(server: string, what: ServerSwitch): Promise<boolean> {
    return (await unlessUnreadable(this.#context.store.servers.setup(server)))?.value[what] ?? false;
  }

  async showsResults(server: string): Promise<boolean> {
    const setup = await unlessUnreadable(this.#context.store.servers.setup(server));
    return setup !== undefined && setup.value.results !== 'none';
  }

  change(server: string, { zone, hour, confirms = [], ...switches }: SetupChange): Promise<ServerState> {
    const { servers } = this.#context.store;
    return this.#changing(server, async () => {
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
      const { role, championsRole } = { ...before.value, ...switches };
      const confirmedRoles = [...new Set([...before.value.confirmedRoles, ...confirms])].filter(
        (each) => each === role || each === championsRole,
      );
      const switched = { ...before.value, ...switches, calendar, confirmedRoles };
      const { post } = before.value;
      const isSetUpDay =
        Boolean(afresh && (switches.channel ?? switches.dailyPost)) ||
        (calendar !== old && post?.date === open.date && post.isSetUpDay);
      // On an American evening the open day, which began in UTC, already has tomorrow's date.
      const turn = turnOf(calendar, open.date);
      const dueAt = turn > now ? turn : undefined;
      const setup = isSetUpDay ? withPost(switched, { date: open.date, isSetUpDay, dueAt }) : switched;
      const reclosing = calendar === old ? undefined : { ...open, remainingMs: deadlineOf(open) - now };
      return (await servers.saveSetup(server, before, setup, reclosing)) ? { setup, open } : undefined;
    });
  }

  /** Has today's post made now, unless there has been one. */
  postNow(server: string): Promise<ServerState> {
    const { servers } = this.#context.store;
    return this.#changing(server, async () => {
      const before = await servers.setup(server);
      const open = today(before.value.calendar, this.#context.now());
      const unchanged = { setup: before.value, open };
      if (!wantsPost(before.value) || todaysPost(unchanged) !== 'left-out') return unchanged;
      const earlierPosts = before.value.earlierPosts?.filter((date) => date !== open.date);
      const setup = { ...before.value, post: undefined, earlierPosts };
      return (await servers.saveSetup(server, before, setup)) ? { setup, open } : undefined;
    });
  }

  /** Notes what became of a day's post, unless a manager has chosen another channel meanwhile. */
  async notePost(
    server: string,
    channel: string,
    date: string,
    problem: PostProblem | undefined,
  ): Promise<void> {
    const { servers } = this.#context.store;
    await untilCommitted(async () => {
      const before = await servers.setup(server);
      if (before.value.channel !== channel) return true;
      const setup = { ...before.value, channel: problem === 'channel-gone' ? undefined : channel };
      return (await servers.saveSetup(server, before, withPost(setup, { date, problem }))) || undefined;
    });
  }

  /** Keeps a server's language in Discord for its posts. One with no channel for them needs none kept. */
  async noteLocale(server: string, locale: string | undefined): Promise<void> {
    const { servers } = this.#context.store;
    const before = await unlessUnreadable(servers.setup(server));
    if (locale !== undefined && before?.value.channel !== undefined && before.value.locale !== locale)
      await servers.saveSetup(server, before, { ...before.value, locale });
  }

  left(server: string): Promise<void> {
    return this.#context.store.servers.markRemoved(server, this.#context.now());
  }

  hasLeft(server: string): Promise<boolean> {
    return this.#context.store.servers.isRemoved(server);
  }

  async joined(server: string): Promise<void> {
    const { servers } = this.#context.store;
    if (await servers.isRemoved(server))
      await changing(this.#context, { type: 'setup', server }, () => servers.markPresent(server));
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
    for (const server of due) await personalData.eraseServer(server, this.#context.now());
    return due;
  }

  #changing(server: string, attempt: () => Promise<ServerState | undefined>): Promise<ServerState> {
    return changing(this.#context, { type: 'setup', server }, () => untilCommitted(attempt));
  }
}
