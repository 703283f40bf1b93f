import { type Database, script } from './database.ts';
import { unlessUnreadable } from './errors.ts';
import { sharedKeys as keys } from './keys.ts';

/** Something in Discord that must be kept in step with the store, such as a message. */
export interface Upkeep {
  readonly topic: string;
  /** The channel or server whose rate limit it uses. Work in one lane is spaced out, oldest first. */
  readonly lane: string;
  /** Tells its topic which one is meant. It must name no player. */
  readonly key: string;
}

/** Work that is not released by then is handed out again, to any process. */
const UPKEEP_LEASE_MS = 30_000;

// Fifteen a second, which with the daily posts' thirty stays inside Discord's fifty.
const WINDOW_MS = 200;
const PER_WINDOW = 3;
const LOOKED_AT = 200;

const REDIS_TIME = `
local time = redis.call('time')
local clock = time[1] * 1000 + math.floor(time[2] / 1000)`;

// Work falls due by the bot's clock. Leases and rests follow Redis's, the one that all processes share.
// A lane that began its rest within the last window counts against that window.
const LEASE = script(`${REDIS_TIME}
local now, rest, leased = ARGV[1], tonumber(ARGV[2]), {}
for _, name in ipairs(redis.call('zrangebyscore', KEYS[2], 0, clock)) do
  redis.call('zadd', KEYS[1], 'lt', now, name)
  redis.call('zrem', KEYS[2], name)
end
redis.call('zremrangebyscore', KEYS[3], 0, clock)
local room = ${PER_WINDOW} - redis.call('zcount', KEYS[3], clock + rest - ${WINDOW_MS}, clock + rest)
for _, name in ipairs(redis.call('zrangebyscore', KEYS[1], 0, now, 'limit', 0, ${LOOKED_AT})) do
  if #leased >= room then break end
  local lane = string.match(name, '^[^:]*')
  if not redis.call('zscore', KEYS[3], lane) and not redis.call('zscore', KEYS[2], name) then
    redis.call('zrem', KEYS[1], name)
    redis.call('zadd', KEYS[2], clock + ${UPKEEP_LEASE_MS}, name)
    redis.call('zadd', KEYS[3], clock + rest, lane)
    leased[#leased + 1] = name
  end
end
return {leased, redis.call('zcount', KEYS[1], 0, now)}`);

const REST = script(`${REDIS_TIME}
redis.call('zadd', KEYS[1], 'gt', clock + ARGV[2], ARGV[1])`);

const nameOf = ({ lane, topic, key }: Upkeep): string => `${lane}:${topic}:${key}`;

function readName(name: string): Upkeep {
  const [lane = '', topic = '', ...key] = name.split(':');
  return { lane, topic, key: key.join(':') };
}

/** Upkeep that is due. However often it is asked for, one process at a time does it, at Discord's pace. */
export class UpkeepQueue {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The earliest time asked for stands. Asked for while it is under way, it is done again afterwards. */
  async request(upkeep: Upkeep, dueAt: number): Promise<void> {
    await unlessUnreadable(this.#db.run('zadd', keys.upkeep, 'lt', dueAt, nameOf(upkeep)));
  }

  /** Takes some due work, whose lanes then rest. `waiting` counts what is due and was left. */
  async lease(now: number, restMs: number): Promise<{ leased: Upkeep[]; waiting: number }> {
    const all = [keys.upkeep, keys.upkeepLeases, keys.upkeepLanes];
    const [names, waiting] = (await this.#db.evaluate(LEASE, all, [now, restMs])) as [string[], number];
    return { leased: names.map(readName), waiting };
  }

  async release(upkeep: Upkeep, nextDueAt: number | undefined): Promise<void> {
    if (nextDueAt !== undefined) await this.request(upkeep, nextDueAt);
    await this.#db.run('zrem', keys.upkeepLeases, nameOf(upkeep));
  }

  /** For when Discord has asked us to wait. */
  async rest(lane: string, ms: number): Promise<void> {
    await this.#db.evaluate(REST, [keys.upkeepLanes], [lane, Math.ceil(ms)]);
  }
}
