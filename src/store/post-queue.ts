import { type Database, script } from './database.ts';
import { unlessUnreadable } from './errors.ts';
import { sharedKeys as keys } from './keys.ts';

// Six posts in each fifth of a second is 30 a second, well inside Discord's 50 for the whole bot.
const WINDOW_MS = 200;
const POSTS_PER_WINDOW = 6;

/** No server waits longer than this to be looked at. A time well beyond it was set by a clock that ran ahead. */
export const LONGEST_WAIT_MS = 25 * 60 * 60 * 1000;
const horizonAt = (now: number): number => now + LONGEST_WAIT_MS + 10 * 60 * 1000;

// Windows follow Redis's clock, the one that all processes share. The latest to fall due go first:
// a lease that has run out must not wait behind a backlog until Discord forgets its nonce.
const LEASE = script(`
local due = redis.call('zrevrangebyscore', KEYS[1], ARGV[1], 0, 'limit', 0, ${POSTS_PER_WINDOW})
if #due == 0 then due = redis.call('zrangebyscore', KEYS[1], ARGV[3], '+inf', 'limit', 0, ${POSTS_PER_WINDOW}) end
if #due == 0 then return due end
local time = redis.call('time')
local window = string.format('%.0f', math.floor((time[1] * 1000 + time[2] / 1000) / ${WINDOW_MS}))
local pace = redis.call('hmget', KEYS[2], 'window', 'taken')
local taken = pace[1] == window and tonumber(pace[2]) or 0
local leased = {unpack(due, 1, math.min(#due, ${POSTS_PER_WINDOW} - taken))}
redis.call('hset', KEYS[2], 'window', window, 'taken', taken + #leased)
redis.call('expire', KEYS[2], 60)
for _, server in ipairs(leased) do redis.call('zadd', KEYS[1], ARGV[2], server) end
return leased`);

// Compared as numbers, since Redis versions print scores differently.
const RELEASE = script(`
if tonumber(redis.call('zscore', KEYS[1], ARGV[1])) ~= tonumber(ARGV[2]) then return end
if ARGV[3] == '' then redis.call('zrem', KEYS[1], ARGV[1]) else redis.call('zadd', KEYS[1], ARGV[3], ARGV[1]) end`);

/** When each server's daily post is due, handed out at one pace to however many processes ask. */
export class PostQueue {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async schedule(server: string, dueAt: number): Promise<void> {
    await unlessUnreadable(this.#db.run('zadd', keys.posts, dueAt, server));
  }

  async cancel(server: string): Promise<void> {
    await unlessUnreadable(this.#db.run('zrem', keys.posts, server));
  }

  async size(): Promise<number> {
    return (await unlessUnreadable(this.#db.run<number>('zcard', keys.posts))) ?? 0;
  }

  async anyDue(now: number): Promise<boolean> {
    const counts = await this.#db.runAll<number[]>(
      ['zcount', keys.posts, 0, now],
      ['zcount', keys.posts, horizonAt(now), '+inf'],
    );
    return counts.some((count) => count > 0);
  }

  /** Takes some due servers. They fall due again at `until`, should this process die. */
  async lease(now: number, until: number): Promise<string[]> {
    return (await this.#db.evaluate(
      LEASE,
      [keys.posts, keys.postPace],
      [now, until, horizonAt(now)],
    )) as string[];
  }

  /** Ends a lease with the next due time, or none. A manager's change meanwhile is left standing. */
  async release(server: string, until: number, nextDueAt: number | undefined): Promise<void> {
    await this.#db.evaluate(RELEASE, [keys.posts], [server, until, nextDueAt ?? '']);
  }
}
