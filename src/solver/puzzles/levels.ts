export const PUZZLE_LEVELS = [1, 2, 3, 4, 5] as const;

export type PuzzleLevel = (typeof PUZZLE_LEVELS)[number];

export const isPuzzleLevel = (level: number): level is PuzzleLevel =>
  PUZZLE_LEVELS.some((each) => each === level);

/** Ratings are on Elo's scale: whoever is rated 400 above a puzzle solves it ten times for each miss. */
const MIDDLE_RATING = 1500;
const BAND = 300;

/** The middle of a level's band. The first and the last band are open at their far ends. */
export const ratingOfLevel = (level: PuzzleLevel): number => MIDDLE_RATING + (level - 3) * BAND;

export const levelOfRating = (rating: number): PuzzleLevel =>
  PUZZLE_LEVELS.findLast((level) => rating >= ratingOfLevel(level) - BAND / 2) ?? 1;

/** What a puzzle asks of a player who finds the easiest of its solutions. `solutions.ts` defines the terms. */
export interface Demands {
  readonly par: number;
  readonly needsPreparation: boolean;
  readonly needsTakeBack: boolean;
  readonly traps: number;
}

interface LevelRule {
  readonly shortest: number;
  readonly longest: number;
  readonly needsPreparation: boolean;
  readonly fewestTraps: number;
  /** How far par may exceed the moves that a player can count off: the wanted cards and those on top of them. */
  readonly mostExtra: number;
}

export const LEVEL_RULES: Record<PuzzleLevel, LevelRule> = {
  1: { shortest: 4, longest: 5, needsPreparation: false, fewestTraps: 1, mostExtra: 1 },
  2: { shortest: 6, longest: 7, needsPreparation: false, fewestTraps: 4, mostExtra: 1 },
  3: { shortest: 5, longest: 6, needsPreparation: true, fewestTraps: 2, mostExtra: 3 },
  4: { shortest: 7, longest: 8, needsPreparation: true, fewestTraps: 3, mostExtra: 3 },
  5: { shortest: 8, longest: 9, needsPreparation: true, fewestTraps: 5, mostExtra: 3 },
};

/** Few players think of taking a card back from a foundation, so on a lower level it feels like a trick. */
const FIRST_TAKE_BACK_LEVEL = 5;

/** The highest level whose rule a puzzle meets. */
export function levelOf({ par, needsPreparation, needsTakeBack, traps }: Demands): PuzzleLevel | undefined {
  return PUZZLE_LEVELS.findLast((level) => {
    if (needsTakeBack && level < FIRST_TAKE_BACK_LEVEL) return false;
    const rule = LEVEL_RULES[level];
    const fitsPar = par >= rule.shortest && par <= rule.longest;
    return fitsPar && needsPreparation === rule.needsPreparation && traps >= rule.fewestTraps;
  });
}
