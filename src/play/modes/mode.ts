import type { History, Move, Position } from '../../engine/index.ts';
import type { Level } from '../../solver/index.ts';
import { readHistory, type Settings, type StoredProgress } from '../../store/index.ts';
import type { Context } from '../context.ts';
import type { Action, Closed, Denial, Game, Progress, Terms } from '../game.ts';
import type { Person, Presser } from '../presser.ts';
import type { Exercise } from '../puzzles/exercise.ts';

/**
 * A mode's sheet. `Ref` finds one of its games, `Loaded` is what the store has on it, and `Facts` is what its
 * board may show besides the table.
 */
export interface Mode<Ref, Loaded, Facts> extends Terms {
  readonly read: (context: Context, ref: Ref) => Promise<Loaded | undefined>;
  /** One commit. It gives undefined if the stored game has changed since it was read. */
  readonly write: (
    context: Context,
    loaded: Loaded,
    next: Progress,
    by?: Person,
  ) => Promise<Loaded | undefined>;
  readonly start: (loaded: Loaded) => Position;
  readonly progress: (loaded: Loaded) => StoredProgress;
  readonly settings: (loaded: Loaded) => Settings;
  readonly facts: (loaded: Loaded) => Facts;
  /** Why the game takes no more moves, if it is over for any reason but a win. */
  readonly closed: (loaded: Loaded, now: number, history: History) => Closed | undefined;
  readonly secretUntil: (loaded: Loaded, now: number) => number | undefined;
  readonly exercise?: (loaded: Loaded) => Exercise;
  readonly expected?: (loaded: Loaded) => readonly Move[] | undefined;
  readonly level?: (loaded: Loaded) => Level | undefined;
  readonly whyNot?: (loaded: Loaded, by: Presser, action: Action['type'], now: number) => Denial | undefined;
  readonly isFirst?: (loaded: Loaded) => boolean;
}

export async function open<Ref, Loaded, Facts>(
  mode: Mode<Ref, Loaded, Facts>,
  context: Context,
  ref: Ref,
): Promise<Game<Facts, Loaded> | undefined> {
  const gameOf = (loaded: Loaded, history: History): Game<Facts, Loaded> => {
    const { revision, assisted, searched, advised } = mode.progress(loaded);
    const now = context.now();
    return {
      terms: mode,
      facts: mode.facts(loaded),
      loaded,
      settings: mode.settings(loaded),
      secretUntil: mode.secretUntil(loaded, now),
      exercise: mode.exercise?.(loaded),
      expected: mode.expected?.(loaded),
      level: mode.level?.(loaded),
      isFirst: mode.isFirst?.(loaded) ?? false,
      history,
      revision,
      assisted,
      searched,
      advised,
      closed: mode.closed(loaded, now, history),
      whyNot: (by, action) => mode.whyNot?.(loaded, by, action, now),
      async save(next, by) {
        const saved = await mode.write(context, loaded, next, by);
        return saved === undefined ? undefined : gameOf(saved, next.history);
      },
    };
  };
  const loaded = await mode.read(context, ref);
  return loaded === undefined
    ? undefined
    : gameOf(loaded, readHistory(mode.start(loaded), mode.progress(loaded)));
}
