import {
  type History,
  historyOf,
  mustPlay,
  type Position,
  type Press,
  readMoves,
  lastMoment,
  legalMoves,
  type Move,
  movesOf,
  viewOf,
} from '../../engine/index.ts';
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
export type Exercise = Aim & {
  readonly par: number;
  /** Only an ending from a player's own game has this. */
  readonly from?: unknown;
};

/** What the picture picks out: the card to send home, until it is there, or with no depth the pile to clear. */
export type Marked = Pick<Spot, 'pile'> & Partial<Spot>;

/** How a try at an exercise stands. */
export type Pursuit = Exercise & {
  readonly left: number;
  /** Whether it was proved that the obvious move loses. */
  readonly hasTrap: boolean;
  readonly marked: Marked | undefined;
  readonly state: 'open' | 'solved' | 'failed';
};

/** Of a record that holds an exercise, only what a player may see. */
function exerciseIn(record: Exercise): Exercise {
  const { par } = record;
  if (record.aim === 'home') return { aim: 'home', goal: record.goal, mark: record.mark, par };
  return record.aim === 'clear' ? { aim: 'clear', goal: record.goal, par } : { aim: 'win', par };
}

function markedIn(exercise: Exercise, history: History): Marked | undefined {
  if (exercise.aim === 'home') return spotAfter(history.start, exercise.mark, movesOf(history));
  return exercise.aim === 'clear' ? { pile: exercise.goal } : undefined;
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
  hasTrap: exercise.aim === 'win' && exercise.from === undefined,
  marked: markedIn(exercise, history),
  state: stateOf(exercise, history),
});

/** A solution as far as it takes to meet the aim, a move to a press. */
export function solutionShown(exercise: Exercise, start: Position, solution: string): History {
  const goal = goalFrom(start, exercise);
  const presses: Press[] = [];
  let position = start;
  for (const move of readMoves(solution)) {
    if (isReached(position, goal)) break;
    presses.push({ chosen: [move], automatic: [] });
    position = mustPlay(position, move).position;
  }
  return historyOf(start, presses);
}

/** The next move of a line that meets the aim. `none` is proved; a long ending may be too vast for either answer. */
export async function nextMove(
  { solver }: Pick<Context, 'solver'>,
  player: string,
  exercise: Exercise,
  history: History,
): Promise<Job<Move | 'none' | 'unknown'>> {
  const { start } = history;
  if (exercise.aim === 'win') {
    const job = await solver.canWin(player, start, movesOf(history));
    if (!job.ok) return job;
    const { value } = job;
    return {
      ok: true,
      value: value.verdict === 'win' ? value.next : value.verdict === 'loss' ? 'none' : 'unknown',
    };
  }
  const { position, moves } = lastMoment(history);
  const job = await solver.puzzleHint(
    player,
    viewOf(position),
    goalFrom(start, exercise),
    exercise.par - moves,
  );
  return job.ok ? { ok: true, value: job.value ?? 'none' } : job;
}
