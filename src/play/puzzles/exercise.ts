import { type History, lastMoment, legalMoves, type Move, movesOf, viewOf } from '../../engine/index.ts';
import {
  type Aim,
  glanceForWayOn,
  goalFrom,
  isReached,
  type Job,
  type Spot,
  spotAfter,
} from '../../solver/index.ts';
import type { Context } from '../context.ts';

/** An aim, and the length of its solution. That limits the moves, unless the aim is to win. */
export type Exercise = Aim & { readonly par: number };

/** How a try at an exercise stands. */
export type Pursuit = Exercise & {
  readonly left: number;
  /** Where the card to send home lies now, until it is home. */
  readonly spot: Spot | undefined;
  readonly state: 'open' | 'solved' | 'failed';
};

/** Of a record that holds an exercise, only what a player may see. */
export function exerciseIn(record: Exercise): Exercise {
  const { par } = record;
  if (record.aim === 'home') return { aim: 'home', goal: record.goal, mark: record.mark, par };
  return record.aim === 'clear' ? { aim: 'clear', goal: record.goal, par } : { aim: 'win', par };
}

function stateOf(exercise: Exercise, history: History): Pursuit['state'] {
  const { position, moves, mostHome } = lastMoment(history);
  if (isReached(position, goalFrom(history.start, exercise))) return 'solved';
  const isOver =
    exercise.aim === 'win'
      ? glanceForWayOn(position, mostHome) === 'dead-end'
      : moves >= exercise.par || legalMoves(viewOf(position)).every(({ type }) => type === 'draw');
  return isOver ? 'failed' : 'open';
}

export const pursuitOf = (exercise: Exercise, history: History): Pursuit => ({
  ...exerciseIn(exercise),
  left: exercise.par - lastMoment(history).moves,
  spot: exercise.aim === 'home' ? spotAfter(history.start, exercise.mark, movesOf(history)) : undefined,
  state: stateOf(exercise, history),
});

/** The next move of a line that meets the aim, or none if the search finds none from here. */
export function hintFor(
  { solver }: Pick<Context, 'solver'>,
  player: string,
  exercise: Exercise,
  history: History,
): Promise<Job<Move | undefined>> {
  const { position, moves } = lastMoment(history);
  return solver.puzzleHint(player, viewOf(position), goalFrom(history.start, exercise), exercise.par - moves);
}
