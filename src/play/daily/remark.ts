import { historyOf, type Move, type Position, readMove, type View, viewOf } from '../../engine/index.ts';
import { type Day, type DailyKind, readDeal, readSetup, unlessUnreadable } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { nextMove } from '../puzzles/exercise.ts';
import type { DayTable } from './tables.ts';

/** One thing that is true of a day's attempts. */
export type Remark =
  /** So many began the puzzle with this move, from which no solution is left, and fewer or as many with any other such. */
  | { readonly type: 'tempted'; readonly count: number; readonly view: View; readonly move: Move }
  /** So many won a deal, or solved the puzzle at the first try. */
  | { readonly type: 'won'; readonly kind: DailyKind; readonly count: number; readonly entrants: number };

const isFlawless = (kind: DailyKind, { wins, moves }: DayTable['rows'][number]): boolean =>
  wins > 0 && (kind !== 'puzzle' || moves === 1);

/** The table that a day's puzzle begins on. */
export const puzzleStartOf = ({ order, puzzle }: Day): Position | undefined =>
  puzzle && readSetup(readDeal(puzzle.kind, order), puzzle);

async function temptation(
  { store, solver }: Context,
  server: string,
  date: string,
  { rows }: DayTable,
): Promise<Remark | undefined> {
  const id = { server, date, kind: 'puzzle' } as const;
  const day = await store.dailies.day(id);
  const start = day && puzzleStartOf(day);
  const slipped = rows.filter((row) => !isFlawless('puzzle', row)).map(({ player }) => player);
  if (!day?.puzzle || !start || slipped.length === 0) return undefined;
  const counts = new Map<string, number>();
  for (const opening of await store.dailies.openings(id, slipped))
    counts.set(opening, (counts.get(opening) ?? 0) + 1);

  for (const [opening, count] of [...counts].sort(
    ([a, few], [b, many]) => many - few || a.localeCompare(b),
  )) {
    const move = readMove(opening);
    if (!move) continue;
    const begun = historyOf(start, [{ chosen: [move], automatic: [] }]);
    // A puzzle may have several solutions, so only a full search can call a move wrong.
    const job = await nextMove({ solver }, `remark ${server}`, day.puzzle, begun);
    if (!job.ok) return undefined;
    if (job.value === 'none') return { type: 'tempted', count, view: viewOf(start), move };
  }
  return undefined;
}

/** While the day's attempts go on it names no move, since even a wrong one would help. */
export async function remarkOn(
  context: Context,
  { server, date, isOpen }: { server: string; date: string; isOpen: boolean },
  tables: readonly DayTable[],
): Promise<Remark | undefined> {
  const puzzle = tables.find(({ kind }) => kind === 'puzzle');
  const tempted = puzzle && !isOpen && (await unlessUnreadable(temptation(context, server, date, puzzle)));
  if (tempted) return tempted;
  const [busiest] = tables.toSorted((a, b) => b.rows.length - a.rows.length);
  if (!busiest) return undefined;
  const { kind, rows } = busiest;
  return {
    type: 'won',
    kind,
    count: rows.filter((row) => isFlawless(kind, row)).length,
    entrants: rows.length,
  };
}
