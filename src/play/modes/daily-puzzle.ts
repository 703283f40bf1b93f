import { movesOf, writeMoves } from '../../engine/index.ts';
import {
  type AttemptId,
  type AttemptRecord,
  type PuzzleTerms,
  readDeal,
  readSetup,
  writeProgress,
} from '../../store/index.ts';
import { type CommonFacts, isNewcomer, type LoadedDaily, saveDaily, withFinish } from '../daily/attempts.ts';
import type { Progress } from '../game.ts';
import { pursuitOf } from '../puzzles/exercise.ts';
import { attemptFacts, rankedAttempt, readAttempt } from './attempt.ts';
import type { Mode } from './mode.ts';
import { puzzle } from './puzzle.ts';

export const PUZZLE_TRIES = 3;

export interface DailyPuzzleRef extends Omit<AttemptId, 'kind'> {
  readonly mode: 'daily-puzzle';
}

export interface DailyPuzzleFacts extends DailyPuzzleRef, AttemptId<'puzzle'>, CommonFacts {
  readonly level: PuzzleTerms['level'];
}

interface Loaded extends LoadedDaily<DailyPuzzleRef & AttemptId<'puzzle'>> {
  readonly puzzle: PuzzleTerms;
  readonly isFirst: boolean;
}

/** Going back to the start is the next try, and gives up the last. */
function recordAfter(
  { attempt: { value: before }, puzzle: exercise }: Loaded,
  next: Progress,
): AttemptRecord {
  const { state } = pursuitOf(exercise, next.history);
  const tries = (before.result.tries ?? 1) + Number(next.history.cursor < before.cursor);
  const isSpent = tries + Number(state === 'failed') > PUZZLE_TRIES;
  return {
    ...writeProgress({ ...next, assisted: false }),
    opening: before.opening ?? (writeMoves(movesOf(next.history).slice(0, 1)) || undefined),
    finished: state === 'solved' || isSpent || next.closed === 'finished',
    result: {
      home: 0,
      assisted: false,
      tries: Math.min(tries, PUZZLE_TRIES),
      solved: state === 'solved' || undefined,
    },
  };
}

/** A server's secret puzzle of the day, ranked by the tries that it took. */
export const dailyPuzzle: Mode<DailyPuzzleRef, Loaded, DailyPuzzleFacts> = {
  ...rankedAttempt,
  allows: { ...puzzle.allows, undo: 'never' },

  start: (loaded) => readSetup(readDeal(loaded.kind, loaded.contest.order), loaded.puzzle),
  exercise: (loaded) => loaded.puzzle,
  isFirst: (loaded) => loaded.isFirst,
  facts: (loaded) => {
    const { par, level } = loaded.puzzle;
    return { ...loaded.ref, ...attemptFacts(loaded), par, level, finish: loaded.finish };
  },

  async read(context, ref) {
    const loaded = await readAttempt(context, { ...ref, kind: 'puzzle' as const });
    if (!loaded?.contest.puzzle) return undefined;
    return withFinish(context, {
      ...loaded,
      puzzle: loaded.contest.puzzle,
      isFirst: await isNewcomer(context, loaded),
    });
  },

  write: (context, loaded, next) => saveDaily(context, loaded, recordAfter(loaded, next)),
};
