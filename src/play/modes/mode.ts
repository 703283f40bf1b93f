import type { History, Move, Position } from '../../engine/index.ts';
import type { Level } from '../../solver/index.ts';
import { readHistory, type Settings, type StoredProgress } from '../../store/index.ts';
import type { Context } from '../context.ts';
import type { Closed, Game, Progress, Terms } from '../game.ts';
import type { Exercise } from '../puzzles/exercise.ts';

/**
 * A mode's sheet. `Ref` finds one of its games, `Kept` is what the store has on it, and `Facts` is what its
 * board may show besides the table.
 */
export interface Mode<Ref, Kept, Facts> extends Terms {
  readonly read: (context: Context, ref: Ref) => Promise<Kept | undefined>;
  /** One commit. It gives undefined if the stored game has changed since it was read. */
  readonly write: (context: Context, kept: Kept, next: Progress) => Promise<Kept | undefined>;
  readonly start: (kept: Kept) => Position;
  readonly progress: (kept: Kept) => StoredProgress;
  readonly settings: (kept: Kept) => Settings;
  readonly facts: (kept: Kept) => Facts;
  /** Why the game takes no more moves, if it is over for any reason but a win. */
  readonly closed: (kept: Kept, now: number, history: History) => Closed | undefined;
  readonly secretUntil: (kept: Kept, now: number) => number | undefined;
  readonly exercise?: (kept: Kept) => Exercise;
  readonly expected?: (kept: Kept) => readonly Move[] | undefined;
  readonly level?: (kept: Kept) => Level | undefined;
  readonly isFirst?: (kept: Kept) => boolean;
}

export async function open<Ref, Kept, Facts>(
  mode: Mode<Ref, Kept, Facts>,
  context: Context,
  ref: Ref,
): Promise<Game<Facts, Kept> | undefined> {
  const gameOf = (kept: Kept, history: History): Game<Facts, Kept> => {
    const { revision, assisted, searched, advised } = mode.progress(kept);
    const now = context.now();
    return {
      terms: mode,
      facts: mode.facts(kept),
      kept,
      settings: mode.settings(kept),
      secretUntil: mode.secretUntil(kept, now),
      exercise: mode.exercise?.(kept),
      expected: mode.expected?.(kept),
      level: mode.level?.(kept),
      isFirst: mode.isFirst?.(kept) ?? false,
      history,
      revision,
      assisted,
      searched,
      advised,
      closed: mode.closed(kept, now, history),
      async save(next) {
        const saved = await mode.write(context, kept, next);
        return saved === undefined ? undefined : gameOf(saved, next.history);
      },
    };
  };
  const kept = await mode.read(context, ref);
  return kept === undefined ? undefined : gameOf(kept, readHistory(mode.start(kept), mode.progress(kept)));
}
