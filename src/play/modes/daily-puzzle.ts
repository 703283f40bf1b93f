import {
  type AttemptId,
  type AttemptRecord,
  type PuzzleTerms,
  readDeal,
  readSetup,
  writeProgress,
} from '../../store/index.ts';
import { type CommonFacts, readDaily, saveDaily } from '../daily/attempts.ts';
import { type Finish, withFinish } from '../daily/finish.ts';
import type { Progress } from '../game.ts';
import { pursuitOf } from '../puzzles/task.ts';
import { type KeptAttempt, rankedAttempt } from './attempt.ts';
import type { Mode } from './mode.ts';
import { puzzle } from './puzzle.ts';

export const PUZZLE_TRIES = 3;

export interface DailyPuzzleRef extends Omit<AttemptId, 'kind'> {
  readonly mode: 'daily-puzzle';
}

export interface DailyPuzzleFacts extends DailyPuzzleRef, AttemptId<'puzzle'>, CommonFacts {
  readonly level: PuzzleTerms['level'];
}

interface Kept extends KeptAttempt {
  readonly ref: DailyPuzzleRef & AttemptId<'puzzle'>;
  readonly puzzle: PuzzleTerms;
  readonly finish?: Finish;
}

export const FRESH_TRY: AttemptRecord = {
  revision: 0,
  presses: '',
  cursor: 0,
  assisted: false,
  finished: false,
  result: { home: 0, assisted: false, tries: 1, unplayed: true },
};

/** Going back to the start is the next try, and gives up the last. */
function recordAfter({ attempt: { value: before }, puzzle: task }: Kept, next: Progress): AttemptRecord {
  const { state } = pursuitOf(task, next.history);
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

  start: (kept) => readSetup(readDeal(kept.kind, kept.order), kept.puzzle),
  task: (kept) => kept.puzzle,
  facts: ({ ref, puzzle: { par, level }, deadline, attempt, finish }) => ({
    ...ref,
    par,
    level,
    deadline,
    result: attempt.value.result,
    finish,
  }),

  async read(context, given) {
    const ref = { ...given, kind: 'puzzle' } as const;
    const read = await readDaily(context, ref);
    const terms = read?.day.puzzle;
    return (
      terms && withFinish(context, { ...read, ref, kind: terms.kind, order: read.day.order, puzzle: terms })
    );
  },

  async write(context, kept, next) {
    const attempt = await saveDaily(context, kept.ref, kept.attempt, recordAfter(kept, next));
    return attempt && withFinish(context, { ...kept, attempt });
  },
};
