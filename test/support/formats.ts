import { readFileSync } from 'node:fs';
import { carryOver } from '../../src/store/carry-over.ts';
import type { World } from './world.ts';

type Key =
  | { type: 'string'; value: string }
  | { type: 'hash'; value: object }
  | { type: 'set' | 'list' | 'zset'; value: string[] };

export const fixture = (name: string): unknown =>
  JSON.parse(readFileSync(new URL(`../fixtures/formats/${name}.json`, import.meta.url), 'utf8'));

/** Puts back the keys of a file of records, and the clock to when they were saved, as a bot that starts on them finds them. */
export async function restore({ redis, db, clock }: Pick<World, 'redis' | 'db' | 'clock'>, name: string) {
  const { savedAt, keys } = fixture(name) as { savedAt: string; keys: Record<string, Key> };
  clock.now = Date.parse(savedAt);
  for (const [key, { type, value }] of Object.entries(keys)) {
    if (type === 'string') await redis.set(key, value);
    else if (type === 'hash') await redis.hset(key, value);
    else if (value.length === 0) continue;
    else if (type === 'zset') await redis.zadd(key, ...value.toReversed());
    else await redis.call(type === 'set' ? 'sadd' : 'rpush', key, ...value);
  }
  await redis.del('patience:{outbox}:carried-over');
  await carryOver(db, clock.now);
}
