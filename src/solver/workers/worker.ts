import { type Card, type GameKind, layOut } from '../../engine/index.ts';
import { canWin, wayBack, winningLine } from '../coach/can-win.ts';
import { advise } from '../coach/hint.ts';
import { review } from '../coach/review.ts';
import { summarise } from '../coach/summary.ts';
import { fairWin } from '../players/fair-player.ts';
import { grade, type HintedLevel, hintedWin, type Level } from '../players/grade.ts';
import { findPuzzle, findSecretPuzzle, puzzleHint } from '../puzzles/index.ts';
import { searchForWayOn } from '../search/dead-end.ts';

/** A line here is all that `SolverPool.run` needs. Arguments and results are plain data. */
const TASKS = {
  hint: advise,
  wayOn: searchForWayOn,
  canWin,
  wayBack,
  winningLine,
  summary: summarise,
  review,
  puzzle: findPuzzle,
  secretPuzzle: findSecretPuzzle,
  puzzleHint,
  grade: (kind: GameKind, order: readonly Card[], among: readonly Level[]) =>
    grade(layOut(kind, order), among),
  fairWin,
  hintedWin: (kind: GameKind, order: readonly Card[], level: HintedLevel) =>
    hintedWin(layOut(kind, order), level),
};

export type Tasks = typeof TASKS;
export type TaskName = keyof Tasks;

export interface Task<Name extends TaskName = TaskName> {
  readonly name: Name;
  readonly args: Parameters<Tasks[Name]>;
}

export default function run({ name, args }: Task): unknown {
  return Reflect.apply(TASKS[name], undefined, args);
}
