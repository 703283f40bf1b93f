import {
  DAILY_KINDS,
  type DailyKind,
  LONGEST_WAIT_MS,
  type PostProblem,
  type Setup,
  unlessUnreadable,
  untilCommitted,
} from '../../store/index.ts';
import type { Context } from '../context.ts';
import { parOf } from './days.ts';
import { dayAfter, dayBefore, type OpenDay, streaksOf, today } from './calendar.ts';
import { type NamedStanding, namedRange } from './leaderboards.ts';
import { wantsPost, withPost } from './servers.ts';

/** A post that is not dealt with by then is tried again, by any process. A send must end sooner. */
export const POST_LEASE_MS = 30_000;
/** Discord remembers a nonce for "a few minutes". After this, a retry could post twice, so we skip. */
const NONCE_TRUSTED_MS = 90_000;
/** A later release may have written it, and be running again by then. */
const UNREADABLE_RETRY_MS = 60 * 60 * 1000;
const PLACES_SHOWN = 5;

export interface DailyPost extends OpenDay {
  readonly server: string;
  readonly channel: string;
  readonly role: string | undefined;
  /** As it stood when the day turned. */
  readonly streak: number;
  readonly yesterdaysDate: string;
  readonly yesterday: readonly {
    readonly kind: DailyKind;
    readonly par: number | undefined;
    readonly entrants: number;
    readonly top: readonly NamedStanding[];
  }[];
}

/** Sends a post under a nonce made from its channel and date. It throws if the outcome is unknown. */
export type SendPost = (post: DailyPost) => Promise<PostProblem | undefined>;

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
    const problem = await send({
      server,
      channel,
      ...open,
      ...(await this.#contents(server, setup, open.date)),
    });
    return this.#settle(server, channel, open.date, problem);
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

  async #contents(
    server: string,
    { calendar, role }: Setup,
    todaysDate: string,
  ): Promise<Pick<DailyPost, 'role' | 'streak' | 'yesterday' | 'yesterdaysDate'>> {
    const { dailies, standings } = this.#context.store;
    const date = dayBefore(calendar, todaysDate);
    const yesterday = DAILY_KINDS.map(async (kind) => {
      const ladder = { server, kind, span: date };
      const [day, entrants = 0, top = []] = await Promise.all([
        unlessUnreadable(dailies.day({ server, date, kind })),
        unlessUnreadable(standings.entrants(ladder)),
        unlessUnreadable(namedRange(this.#context, ladder, 0, PLACES_SHOWN)),
      ]);
      return { kind, par: day && parOf(day), entrants, top };
    });
    const [results, played] = await Promise.all([Promise.all(yesterday), dailies.datesPlayed(server)]);
    return {
      role,
      streak: streaksOf(
        calendar,
        played.filter((each) => each !== todaysDate),
        todaysDate,
      ).current,
      yesterday: results,
      yesterdaysDate: date,
    };
  }
}
