import { randomInt } from 'node:crypto';
import { GAME_KINDS, type GameKind, LAST_DEAL } from '../../engine/index.ts';
import { PUZZLE_LEVELS, type PuzzleLevel } from '../../solver/index.ts';
import type { StockedPuzzle } from '../../store/index.ts';
import type { Context } from '../context.ts';

const WANTED = 3;
/** Looking for a hard puzzle turns up easier ones for free, so more of them are kept. */
const KEPT = 50;

async function search(
  { store: { deals }, solver }: Context,
  kind: GameKind,
  level: PuzzleLevel,
  urgent: boolean,
): Promise<StockedPuzzle | undefined> {
  const job = await solver.puzzle(kind, level, randomInt(1, LAST_DEAL), 0, { urgent });
  if (!job.ok) return undefined;
  for (const other of job.value.others)
    if (((await deals.countPuzzles(kind, other.level)) ?? KEPT) < KEPT) await deals.addPuzzle(other);
  return job.value.puzzle;
}

/** From the pool, or else searched for now. Undefined only if a worker fails. */
export async function puzzleOfLevel(
  context: Context,
  kind: GameKind,
  level: PuzzleLevel,
): Promise<StockedPuzzle | undefined> {
  return (await context.store.deals.takePuzzle(kind, level)) ?? search(context, kind, level, true);
}

/** Finds one more puzzle for the emptiest pool. False if none is short, or a worker fails. */
export async function restockPuzzles(context: Context): Promise<boolean> {
  const { deals } = context.store;
  const pools = await Promise.all(
    PUZZLE_LEVELS.flatMap((level) =>
      GAME_KINDS.map(async (kind) => ({
        kind,
        level,
        count: (await deals.countPuzzles(kind, level)) ?? KEPT,
      })),
    ),
  );
  const { kind, level, count } = pools.reduce((least, pool) => (pool.count < least.count ? pool : least));
  const puzzle = count < WANTED && (await search(context, kind, level, false));
  if (puzzle) await deals.addPuzzle(puzzle);
  return Boolean(puzzle);
}
