import { randomInt } from 'node:crypto';
import { GAME_KINDS, type GameKind, shuffle } from '../../engine/index.ts';
import type { PuzzleLevel } from '../../solver/index.ts';
import { type DailyDeal, writeOrder } from '../../store/index.ts';
import type { Context } from '../context.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
/** From Sunday. */
const LEVEL_OF_WEEKDAY = [3, 1, 2, 3, 3, 4, 5] as const;
/** One is kept ready, and one more for each server with a daily post, up to this. */
const MOST_READY = 20;

/** The games take turns, and the week gets harder until Saturday. */
export function puzzleOfDate(date: string): { kind: GameKind; level: PuzzleLevel } {
  const day = new Date(date);
  return {
    kind: GAME_KINDS[(day.getTime() / DAY_MS) % GAME_KINDS.length] as GameKind,
    level: LEVEL_OF_WEEKDAY[day.getUTCDay()] as PuzzleLevel,
  };
}

async function search({ solver }: Context, date: string, urgent: boolean): Promise<DailyDeal | undefined> {
  const { kind, level } = puzzleOfDate(date);
  const secret = shuffle(kind, (limit) => randomInt(limit));
  const job = await solver.secretPuzzle(kind, level, secret, 0, { urgent });
  if (!job.ok) return undefined;
  const { order, ...puzzle } = job.value;
  return { order: writeOrder(order), line: puzzle.solution, puzzle };
}

/** One that nobody has seen, searched for now if none is ready. Undefined only if a worker fails. */
export async function secretDailyPuzzle(context: Context, date: string): Promise<DailyDeal | undefined> {
  const { kind, level } = puzzleOfDate(date);
  return context.store.deals.takeDailyPuzzle(kind, level) ?? search(context, date, true);
}

/** Finds one more for today or tomorrow. False if neither is short, or a worker fails. */
export async function restockDailyPuzzles(context: Context): Promise<boolean> {
  const { deals, posts } = context.store;
  const wanted = Math.min(1 + (await posts.size()), MOST_READY);
  for (const ahead of [0, DAY_MS]) {
    const date = new Date(context.now() + ahead).toISOString().slice(0, 10);
    const { kind, level } = puzzleOfDate(date);
    if (deals.countDailyPuzzles(kind, level) >= wanted) continue;
    const deal = await search(context, date, false);
    if (deal) deals.keepDaily(kind, deal);
    return deal !== undefined;
  }
  return false;
}
