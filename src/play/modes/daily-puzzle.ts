import {
  type AttemptId,
  type AttemptRecord,
  type PuzzleTerms,
  readDeal,
  readSetup,
  writeProgress,
} from '../../store/index.ts';
import { type CommonFacts, type KeptDaily, saveDaily, withFinish } from '../daily/attempts.ts';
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

interface Kept extends KeptDaily<DailyPuzzleRef & AttemptId<'puzzle'>> {
  readonly puzzle: PuzzleTerms;
}

/** Going back to the start is the next try, and gives up the last. */
function recordAfter({ attempt: { value: before }, puzzle: exercise }: Kept, next: Progress): AttemptRecord {
  const { state } = pursuitOf(exercise, next.history);
  const tries = (before.result.tries ?? 1) + Number(next.history.cursor < before.cursor);
  const isSpent = tries + Number(state === 'failed') > PUZZLE_TRIES;
  return {
    ...writeProgress({ ...next, assisted: false }),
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
export const dailyPuzzle: Mode<DailyPuzzleRef, Kept, DailyPuzzleFacts> = {
  ...rankedAttempt,
  allows: { ...puzzle.allows, undo: 'never' },

  start: (kept) => readSetup(readDeal(kept.kind, kept.contest.order), kept.puzzle),
  exercise: (kept) => kept.puzzle,
  facts: (kept) => {
    const { par, level } = kept.puzzle;
    return { ...kept.ref, ...attemptFacts(kept), par, level, finish: kept.finish };
  },

  async read(context, ref) {
    const kept = await readAttempt(context, { ...ref, kind: 'puzzle' as const });
    return kept?.contest.puzzle && withFinish(context, { ...kept, puzzle: kept.contest.puzzle });
  },

  write: (context, kept, next) => saveDaily(context, kept, recordAfter(kept, next)),
};
