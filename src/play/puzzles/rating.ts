import glicko2 from 'glicko2-lite';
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

/** A Glicko-2 rating, on the scale of the puzzles' own. */
export interface Skill {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const FIRST_SKILL: Skill = { rating: 1200, deviation: 300, volatility: 0.06 };

/** How far a puzzle's rating may be from its true difficulty. */
const PUZZLE_DEVIATION = 100;
/** A player solves three in four of the puzzles that lie this far under their rating. */
const THREE_IN_FOUR = 400 * Math.log10(3);

/** After one more puzzle, which is a rating period of its own. */
export function skillAfter(before: Skill, puzzleRating: number, isSolved: boolean): Skill {
  const { rating, rd, vol } = glicko2(before.rating, before.deviation, before.volatility, [
    [puzzleRating, PUZZLE_DEVIATION, Number(isSolved)],
  ]);
  return { rating, deviation: rd, volatility: vol };
}

/** The rating of the puzzle to give next. */
export const wantedRating = ({ rating }: Skill): number => Math.round(rating - THREE_IN_FOUR);
