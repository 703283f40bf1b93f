import { randomInt } from 'node:crypto';
import { GAME_KINDS, type GameKind, numberedOrder, shuffle, writeMoves } from '../engine/index.ts';
import { type DailyDeal, LEVELS, writeOrder } from '../store/index.ts';
import type { Context } from './context.ts';

const GRADED_WANTED = 25;
/** Looking for the rarest level turns up the others for free, so more of them are kept. */
const GRADED_KEPT = 500;
/** On top of one for each server with a daily post, as those may all be asked for at once. */
const DAILIES_WANTED = 10;

/** Six digits at most, so that it is easy to pass on. */
export const randomDealNumber = (): number => randomInt(1, 1_000_000);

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

interface Shortage {
  /** From 0, empty, to 1, full. */
  readonly stocked: number;
  /** False when the solver could not do the work. */
  readonly restock: () => Promise<boolean>;
}

/** Keeps the pools of graded and daily deals stocked. */
export class DealSupply {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Tries one more deal for the emptiest pool. False when there is nothing to do for now. */
  async restock(): Promise<boolean> {
    const shortages = await Promise.all(
      GAME_KINDS.flatMap((kind) => [this.#graded(kind), this.#dailies(kind)]),
    );
    const [worst] = shortages.sort((a, b) => a.stocked - b.stocked);
    return worst !== undefined && worst.stocked < 1 && worst.restock();
  }

  async #graded(kind: GameKind): Promise<Shortage> {
    const { store, solver } = this.#context;
    const counts = await Promise.all(LEVELS.map((level) => store.deals.countGraded(kind, level)));
    return {
      stocked: Math.min(...counts) / GRADED_WANTED,
      async restock() {
        const deal = randomDealNumber();
        const job = await solver.grade(kind, numberedOrder(kind, deal));
        const level = job.ok ? job.value.level : undefined;
        const hasRoom = level && (counts[LEVELS.indexOf(level)] ?? 0) < GRADED_KEPT;
        if (hasRoom) await store.deals.addGraded(kind, level, deal);
        return job.ok;
      },
    };
  }

  async #dailies(kind: GameKind): Promise<Shortage> {
    const { deals, posts } = this.#context.store;
    return {
      stocked: (await deals.countDaily(kind)) / (DAILIES_WANTED + (await posts.size())),
      restock: async () => {
        const deal = await tryDailyDeal(this.#context, kind, false);
        if (typeof deal === 'object') await deals.addDaily(kind, deal);
        return deal !== 'solver-failed';
      },
    };
  }
}
