import glicko2 from 'glicko2-lite';
import { levelOfRating, type PuzzleLevel } from '../../solver/index.ts';
import { EMPTY_PUZZLE_TALLY, type PuzzleRecord, type PuzzleTally, type Skill } from '../../store/index.ts';

export type { Skill };

export const FIRST_SKILL: Skill = EMPTY_PUZZLE_TALLY.skill;

/** How far a puzzle's rating may be from its true difficulty. */
const PUZZLE_DEVIATION = 100;
/** A player solves three in four of the puzzles that lie this far under their rating. */
const THREE_IN_FOUR = 400 * Math.log10(3);
/** Without a limit, missing on purpose would make every later gain larger. */
const MOST_VOLATILITY = 0.07;
const COURSE_POINTS = 100;

/** After one more puzzle, which is a rating period of its own. */
export function skillAfter(before: Skill, puzzleRating: number, isSolved: boolean): Skill {
  const { rating, rd, vol } = glicko2(before.rating, before.deviation, before.volatility, [
    [puzzleRating, PUZZLE_DEVIATION, Number(isSolved)],
  ]);
  return {
    rating,
    deviation: Math.min(rd, FIRST_SKILL.deviation),
    volatility: Math.min(vol, MOST_VOLATILITY),
  };
}

/** The rating of the puzzle to give next. */
export const wantedRating = ({ rating }: Skill): number => Math.round(rating - THREE_IN_FOUR);

/** What a player is shown of their record. */
export interface PuzzleFigures extends Pick<PuzzleTally, 'unaided' | 'course' | 'bestRun'> {
  readonly rating: number;
  /** That of the puzzles which they are given. */
  readonly level: PuzzleLevel;
}

export function figuresOf({ skill, unaided, course, bestRun }: PuzzleTally): PuzzleFigures {
  return {
    rating: Math.round(skill.rating),
    level: levelOfRating(wantedRating(skill)),
    unaided,
    course,
    bestRun,
  };
}

/** A full course loses the point whose neighbours are closest, so it stays even from the first puzzle to the last. */
function extended(course: PuzzleTally['course'], rating: number): PuzzleTally['course'] {
  const longer: PuzzleTally['course'] = [...course, [(course.at(-1)?.[0] ?? 0) + 1, rating]];
  if (longer.length <= COURSE_POINTS) return longer;
  const gaps = longer.map((_, at) => (longer[at + 1]?.[0] ?? Infinity) - (longer[at - 1]?.[0] ?? -Infinity));
  return longer.toSpliced(gaps.indexOf(Math.min(...gaps)), 1);
}

/** A puzzle and its player's record, if that has changed. */
export interface Settled {
  readonly puzzle: PuzzleRecord;
  readonly tally?: PuzzleTally;
}

/** Only the first thing that decides a rated puzzle moves the rating. */
export function settled(tally: PuzzleTally, puzzle: PuzzleRecord, isSolved: boolean): Settled {
  if (puzzle.stake !== 'at-stake' || 'from' in puzzle) return { puzzle };
  const skill = skillAfter(tally.skill, puzzle.rating, isSolved);
  const rating = Math.round(skill.rating);
  return {
    puzzle: { ...puzzle, stake: { isSolved, change: rating - Math.round(tally.skill.rating) } },
    tally: { ...tally, skill, course: extended(tally.course, rating) },
  };
}

export const withOneSolved = (tally: PuzzleTally, { aid }: PuzzleRecord): PuzzleTally => ({
  ...tally,
  solved: tally.solved + 1,
  unaided: tally.unaided + Number(!aid),
});
