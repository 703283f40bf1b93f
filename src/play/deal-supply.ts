import { randomInt } from 'node:crypto';
import { GAME_KINDS, type GameKind, numberedOrder, shuffle, writeMoves } from '../engine/index.ts';
import type { Level } from '../solver/index.ts';
import { type DailyDeal, type LevelChoice, LEVELS, writeOrder } from '../store/index.ts';
import type { Context } from './context.ts';
import { someStarters } from './deals/starters.ts';
import { restockDailyPuzzles } from './puzzles/daily-supply.ts';
import { restockPuzzles } from './puzzles/supply.ts';

const GRADED_WANTED = 25;
/** Looking for the rarest level turns up the others for free, so more of them are kept. */
const GRADED_KEPT = 500;
/** One more is wanted for each server with a daily post, up to the most. Each start of a process makes them anew. */
const DAILIES_WANTED = { least: 5, most: 100 };
/** Even Czarina, the harder game, fails this many shuffles in a row only if something is broken. */
const MOST_SHUFFLES = 200;

/** Six digits at most, so that it is easy to pass on. */
const randomDealNumber = (): number => randomInt(1, 1_000_000);

export const DEFAULT_LEVEL = 'medium';

/** From the pool, or else the starters. A game with no starters lends an easier deal, or last an unchecked one. */
export async function dealOfLevel(
  { store }: Context,
  kind: GameKind,
  asked: LevelChoice,
): Promise<{ deal: number; level?: Level }> {
  const levels = asked === 'random' ? [] : LEVELS.slice(0, LEVELS.indexOf(asked) + 1).reverse();
  for (const level of levels) {
    const deal = (await store.deals.takeGraded(kind, level)) ?? someStarters(kind, level, 1)[0];
    if (deal !== undefined) return { deal, level };
  }
  return { deal: randomDealNumber() };
}

/** One secure shuffle. A deal number or a date could be recovered from the visible cards. */
async function tryDailyDeal(
  { solver }: Context,
  kind: GameKind,
  urgent: boolean,
): Promise<DailyDeal | 'lost' | 'solver-failed'> {
  const order = shuffle(kind, (limit) => randomInt(limit));
  const job = await solver.fairWin(kind, order, { urgent });
  if (!job.ok) return 'solver-failed';
  return job.value ? { order: writeOrder(order), line: writeMoves(job.value) } : 'lost';
}

/**
 * A deal that nobody has seen and the fair player has won, searched for now if none is ready. Undefined only if a
 * worker fails. One that goes unused can be handed to `store.deals.keepDaily`.
 */
export async function secretDailyDeal(context: Context, kind: GameKind): Promise<DailyDeal | undefined> {
  let deal: Awaited<ReturnType<typeof tryDailyDeal>> = (await context.store.deals.takeDaily(kind)) ?? 'lost';
  for (let tries = 0; deal === 'lost' && tries < MOST_SHUFFLES; tries++) {
    deal = await tryDailyDeal(context, kind, true);
  }
  return typeof deal === 'object' ? deal : undefined;
}

/** Keeps the pools of graded deals, daily deals and puzzles stocked. */
export class DealSupply {
  readonly #context: Context;
  readonly #reported = new Set<string>();

  constructor(context: Context) {
    this.#context = context;
  }

  /**
   * Tries one more deal for each pool that is short, so none starves another. False if none could be tried.
   * `onDamaged` hears once of each key that cannot be read.
   */
  async restock(onDamaged?: (key: string) => void): Promise<boolean> {
    const tried: boolean[] = [];
    for (const kind of GAME_KINDS) tried.push(await this.#tryGraded(kind), await this.#tryDaily(kind));
    tried.push(await restockPuzzles(this.#context), await restockDailyPuzzles(this.#context));
    for (const key of this.#context.store.deals.damaged) {
      if (!this.#reported.has(key)) onDamaged?.(key);
      this.#reported.add(key);
    }
    return tried.includes(true);
  }

  /** An empty pool is filled with starters, so a fresh install grades nothing until deals are taken. */
  async #countOrStart(kind: GameKind, level: Level): Promise<number> {
    const { deals } = this.#context.store;
    // A damaged pool can take nothing in, which is as good as full.
    const count = (await deals.countGraded(kind, level)) ?? GRADED_KEPT;
    const starters = count === 0 ? someStarters(kind, level, GRADED_WANTED) : [];
    if (starters.length > 0) await deals.addGraded(kind, level, ...starters);
    return count + starters.length;
  }

  async #tryGraded(kind: GameKind): Promise<boolean> {
    const { store, solver } = this.#context;
    const counts = await Promise.all(LEVELS.map((level) => this.#countOrStart(kind, level)));
    if (Math.min(...counts) >= GRADED_WANTED) return false;
    const deal = (await store.deals.takeOutdated(kind)) ?? randomDealNumber();
    const job = await solver.grade(kind, numberedOrder(kind, deal));
    const level = job.ok ? job.value.level : undefined;
    if (level && (counts[LEVELS.indexOf(level)] ?? 0) < GRADED_KEPT)
      await store.deals.addGraded(kind, level, deal);
    return job.ok;
  }

  async #tryDaily(kind: GameKind): Promise<boolean> {
    const { deals, posts } = this.#context.store;
    const wanted = Math.min(DAILIES_WANTED.least + (await posts.size()), DAILIES_WANTED.most);
    if ((await deals.countDaily(kind)) >= wanted) return false;
    const deal = await tryDailyDeal(this.#context, kind, false);
    if (typeof deal === 'object') deals.keepDaily(kind, deal);
    return deal !== 'solver-failed';
  }
}
