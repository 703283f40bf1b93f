import { randomInt } from 'node:crypto';
import { GAME_KINDS, type GameKind, numberedOrder, shuffle, writeMoves } from '../engine/index.ts';
import type { Level } from '../solver/index.ts';
import { type DailyDeal, type LevelChoice, LEVELS, writeOrder } from '../store/index.ts';
import type { Context } from './context.ts';

const GRADED_WANTED = 25;
/** Looking for the rarest level turns up the others for free, so more of them are kept. */
const GRADED_KEPT = 500;
/** On top of one for each server with a daily post, as those may all be asked for at once. */
const DAILIES_WANTED = 10;

/** Six digits at most, so that it is easy to pass on. */
const randomDealNumber = (): number => randomInt(1, 1_000_000);

export const DEFAULT_LEVEL = 'medium';

/** An empty pool lends a deal of another level, or an unchecked one, under its true label. */
export async function dealOfLevel(
  { store }: Context,
  kind: GameKind,
  asked: LevelChoice,
): Promise<{ deal: number; level?: Level }> {
  const levels = asked === 'random' ? [] : new Set([asked, DEFAULT_LEVEL, ...LEVELS] as const);
  for (const level of levels) {
    const deal = await store.deals.takeGraded(kind, level);
    if (deal !== undefined) return { deal, level };
  }
  return { deal: randomDealNumber() };
}

/** One secure shuffle. A deal number or a date could be recovered from the visible cards. */
export async function tryDailyDeal(
  { solver }: Context,
  kind: GameKind,
  urgent: boolean,
): Promise<DailyDeal | 'lost' | 'solver-failed'> {
  const order = shuffle(kind, (limit) => randomInt(limit));
  const job = await solver.fairWin(kind, order, { urgent });
  if (!job.ok) return 'solver-failed';
  return job.value ? { order: writeOrder(order), line: writeMoves(job.value) } : 'lost';
}

/** Keeps the pools of graded and daily deals stocked. */
export class DealSupply {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Tries one more deal for each pool that is short, so none starves another. False if none could be tried. */
  async restock(): Promise<boolean> {
    const tried: boolean[] = [];
    for (const kind of GAME_KINDS) tried.push(await this.#tryGraded(kind), await this.#tryDaily(kind));
    return tried.includes(true);
  }

  async #tryGraded(kind: GameKind): Promise<boolean> {
    const { store, solver } = this.#context;
    const counts = await Promise.all(LEVELS.map((level) => store.deals.countGraded(kind, level)));
    if (Math.min(...counts) >= GRADED_WANTED) return false;
    const deal = randomDealNumber();
    const job = await solver.grade(kind, numberedOrder(kind, deal));
    const level = job.ok ? job.value.level : undefined;
    if (level && (counts[LEVELS.indexOf(level)] ?? 0) < GRADED_KEPT)
      await store.deals.addGraded(kind, level, deal);
    return job.ok;
  }

  async #tryDaily(kind: GameKind): Promise<boolean> {
    const { deals, posts } = this.#context.store;
    if ((await deals.countDaily(kind)) >= DAILIES_WANTED + (await posts.size())) return false;
    const deal = await tryDailyDeal(this.#context, kind, false);
    if (typeof deal === 'object') await deals.addDaily(kind, deal);
    return deal !== 'solver-failed';
  }
}
