import { type GameKind, isDealNumber } from '../engine/index.ts';
import type { Database } from './database.ts';
import { unlessUnreadable, UnreadableRecord } from './errors.ts';
import { sharedKeys as keys } from './keys.ts';
import type { Format } from './records/format.ts';
import type { LEVELS } from './records/player.ts';
import { type StockedPuzzle, stockedPuzzleFormat } from './records/puzzle-terms.ts';
import { type DailyDeal, dailyDealFormat } from './records/server.ts';

type Level = (typeof LEVELS)[number];
type Aim = StockedPuzzle['aim'];

/** Where ready things of one sort wait. */
export interface Shelf<Item> extends Format<Item> {
  readonly key: string;
  /** It stays in this process and out of Redis, so that no backup can bring a secret deal round again. */
  readonly isSecret?: true;
}

/**
 * All levels but expert promise what the hints and the crowd win, so they are kept by the edition of the players that
 * graded them. Raise it with any change to how those play.
 */
const EDITION = 3;

const numbers = (key: string): Shelf<number> => ({
  key,
  write: String,
  read(text) {
    if (!isDealNumber(Number(text))) throw new UnreadableRecord('A stocked deal has no number.');
    return Number(text);
  },
});

const secrets = (key: string): Shelf<DailyDeal> => ({ ...dailyDealFormat, key, isSecret: true });

export const shelves = {
  /** Expert deals are where they were when that level was called hard. */
  graded: (kind: GameKind, level: Level): Shelf<number> =>
    numbers(level === 'expert' ? keys.gradedDeals(kind, 'hard') : keys.hintedDeals(kind, level, EDITION)),
  /** Deals that an earlier edition graded, of use only as ones to grade again. */
  outdated: (kind: GameKind): Shelf<number>[] =>
    ['easy', 'medium']
      .flatMap((level) => [keys.gradedDeals(kind, level), keys.hintedDeals(kind, level, 2)])
      .map(numbers),
  puzzles: (kind: GameKind, level: number, aim: Aim = 'home'): Shelf<StockedPuzzle> => ({
    ...stockedPuzzleFormat,
    key: keys.puzzles(kind, level, aim),
  }),
  /** For dailies and races. */
  secretDeals: (kind: GameKind): Shelf<DailyDeal> => secrets(kind),
  secretPuzzles: (kind: GameKind, level: number, aim: Aim): Shelf<DailyDeal> =>
    secrets(`${kind}:${level}:${aim}`),
};

/** Deals and puzzles made ahead of time. A damaged shelf gives nothing and takes nothing in. */
export class DealPool {
  /** What is on each secret shelf, oldest first. */
  readonly secrets = new Map<string, string[]>();
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async take<Item>({ key, isSecret, read }: Shelf<Item>): Promise<Item | undefined> {
    const text = isSecret
      ? this.secrets.get(key)?.shift()
      : await unlessUnreadable(this.#db.run<string | null>('spop', key));
    return text ? unlessUnreadable(() => this.#db.decode(key, () => read(text))) : undefined;
  }

  /** Takes the item of least cost, which must be finite, from any of some shelves in Redis. Damaged ones are thrown away. */
  async takeBest<Item>(
    from: readonly Shelf<Item>[],
    costOf: (item: Item) => number,
  ): Promise<Item | undefined> {
    const offers = (await Promise.all(from.map((shelf) => this.#contents(shelf))))
      .flat()
      .map((offer) => ({ ...offer, cost: costOf(offer.item) }))
      .filter(({ cost }) => cost < Infinity);
    // Another process may be taking the same one.
    for (const { key, text, item } of offers.sort((a, b) => a.cost - b.cost))
      if (await this.#db.run<number>('srem', key, text)) return item;
    return undefined;
  }

  async #contents<Item>({ key, read }: Shelf<Item>): Promise<{ key: string; text: string; item: Item }[]> {
    const contents = [];
    for (const text of (await unlessUnreadable(this.#db.run<string[]>('smembers', key))) ?? []) {
      const item = await unlessUnreadable(() => this.#db.decode(key, () => read(text)));
      if (item === undefined) await this.#db.run('srem', key, text);
      else contents.push({ key, text, item });
    }
    return contents;
  }

  async add<Item>({ key, isSecret, write }: Shelf<Item>, ...items: Item[]): Promise<void> {
    const texts = items.map(write);
    if (isSecret) this.secrets.set(key, [...(this.secrets.get(key) ?? []), ...texts]);
    else if (texts.length > 0) await unlessUnreadable(this.#db.run('sadd', key, ...texts));
  }

  /** A damaged shelf counts as endless, so that nothing is searched for in vain. */
  async count<Item>({ key, isSecret }: Shelf<Item>): Promise<number> {
    if (isSecret) return this.secrets.get(key)?.length ?? 0;
    return (await unlessUnreadable(this.#db.run<number>('scard', key))) ?? Infinity;
  }
}
