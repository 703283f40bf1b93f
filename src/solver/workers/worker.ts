import { type Card, type GameKind, layOut } from '../../engine/index.ts';
import { fairWin } from '../players/fair-player.ts';
import { grade } from '../players/grade.ts';
import { hint } from '../coach/hint.ts';
import { canWin, review } from '../coach/review.ts';

const TASKS = {
  hint,
  canWin,
  review,
  grade: (kind: GameKind, order: readonly Card[]) => grade(layOut(kind, order)),
  fairWin: (kind: GameKind, order: readonly Card[]) => fairWin(layOut(kind, order)),
};

export type Tasks = typeof TASKS;

export interface Task<Name extends keyof Tasks> {
  readonly name: Name;
  readonly args: Parameters<Tasks[Name]>;
}

export default function run({ name, args }: Task<keyof Tasks>): unknown {
  return Reflect.apply(TASKS[name], undefined, args);
}
