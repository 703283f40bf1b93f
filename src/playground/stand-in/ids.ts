import { randomInt } from 'node:crypto';

const DISCORD_EPOCH = 1_420_070_400_000;
const LOW_BITS = 22n;
/** Divisible by every shard count up to 10. */
const SHARD_CYCLE = 2520;

export const BOT_ID = '900000000000000001';

/** Makes snowflakes. Two stand-ins make different ones, so tests that share a database do not meet. */
export class Ids {
  readonly #now: () => number;
  #serial = randomInt(2 ** 21);
  #serverTime = SHARD_CYCLE * randomInt(40_000_000, 80_000_000);

  constructor(now: () => number) {
    this.#now = now;
  }

  next(at = this.#now()): string {
    return this.#snowflake(Math.max(0, Math.floor(at) - DISCORD_EPOCH));
  }

  /** Successive servers fall on successive shards, starting with shard 0. */
  nextServer(): string {
    return this.#snowflake(this.#serverTime++);
  }

  #snowflake(time: number): string {
    return String((BigInt(time) << LOW_BITS) | BigInt(this.#serial++ % 2 ** 22));
  }
}

export function shardOf(serverId: string | undefined, shardCount: number): number {
  return serverId === undefined ? 0 : Number((BigInt(serverId) >> LOW_BITS) % BigInt(shardCount));
}
