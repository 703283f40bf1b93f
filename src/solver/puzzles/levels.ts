export const PUZZLE_LEVELS = [1, 2, 3, 4, 5] as const;

export type PuzzleLevel = (typeof PUZZLE_LEVELS)[number];

export const isPuzzleLevel = (level: number): level is PuzzleLevel =>
  PUZZLE_LEVELS.some((each) => each === level);

const MIDDLE_RATING = 1500;
const BAND = 300;

/** The middle of a level's band. The first and the last band are open at their far ends. */
export const ratingOfLevel = (level: PuzzleLevel): number => MIDDLE_RATING + (level - 3) * BAND;

/** An ending offers few moves, so thinking longer cracks any that the crowd finds harder than this. */
export const HARDEST_ENDING = ratingOfLevel(5) - BAND / 2 - 1;

export const levelOfRating = (rating: number): PuzzleLevel =>
  PUZZLE_LEVELS.findLast((level) => rating >= ratingOfLevel(level) - BAND / 2) ?? 1;
