import { z } from 'zod';
import type { Database } from './database.ts';
import { unlessUnreadable } from './errors.ts';
import { playerKeys } from './keys.ts';
import { format } from './records/format.ts';
import { DAY_SECONDS, KEPT_DAYS } from './retention.ts';

/** The coach owns a review's shape, and names its version in the digest. */
const reviewFormat = format('review', z.object({ review: z.looseObject({}) }));

/** Reviews that have been worked out, each under a digest of its game. Losing one costs only the work. */
export class ReviewStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async find(player: string, digest: string): Promise<object | undefined> {
    const read = async (): Promise<object | undefined> => {
      const text = await this.#db.run<string | null>('hget', playerKeys.reviews(player), digest);
      return text === null ? undefined : reviewFormat.read(text).review;
    };
    return unlessUnreadable(read);
  }

  /** The ids of the casual games that a player has begun most lately, the latest first. */
  async latestGames(player: string, count: number): Promise<string[]> {
    return (
      (await unlessUnreadable(this.#db.run<string[]>('zrevrange', playerKeys.games(player), 0, count - 1))) ??
      []
    );
  }

  /** They expire together, counted from the first, so that a keen player's cannot pile up. */
  async keep(player: string, digest: string, review: object): Promise<void> {
    const key = playerKeys.reviews(player);
    await unlessUnreadable(
      this.#db.commit(
        [],
        [
          ['hset', key, digest, reviewFormat.write({ review: { ...review } })],
          ['expire', key, KEPT_DAYS.review * DAY_SECONDS, 'NX'],
        ],
      ),
    );
  }

  async forget(player: string): Promise<void> {
    await this.#db.run('del', playerKeys.reviews(player));
  }
}
