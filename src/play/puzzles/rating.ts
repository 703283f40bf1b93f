import { PUZZLE_LEVELS, type PuzzleLevel } from '../../solver/index.ts';
import type { PuzzleRecord, PuzzleTally } from '../../store/index.ts';

const POINTS_A_LEVEL = 4;
const MOST_POINTS = PUZZLE_LEVELS.length * POINTS_A_LEVEL - 1;

export const levelOf = ({ points }: PuzzleTally): PuzzleLevel =>
  PUZZLE_LEVELS.findLast((level) => points >= (level - 1) * POINTS_A_LEVEL) ?? 1;

function pointsFor({ aid, setbacks }: PuzzleRecord, isSolved: boolean): number {
  if (!isSolved) return -2;
  if (aid) return -1;
  return setbacks === 0 ? 2 : setbacks <= 2 ? 1 : 0;
}

/** A puzzle below the player's level cannot raise it, and one above cannot lower it. */
export function rated(tally: PuzzleTally, puzzle: PuzzleRecord, isSolved: boolean): PuzzleTally {
  const points = pointsFor(puzzle, isSolved);
  const isFair = Math.sign(puzzle.level - levelOf(tally)) !== -Math.sign(points);
  return {
    solved: tally.solved + Number(isSolved),
    unaided: tally.unaided + Number(isSolved && !puzzle.aid),
    points: Math.min(MOST_POINTS, Math.max(0, tally.points + (isFair ? points : 0))),
  };
}
