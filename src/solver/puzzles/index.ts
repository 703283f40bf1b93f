export {
  aimsOf,
  dealAfter,
  findPuzzle,
  findSecretPuzzle,
  type FoundPuzzles,
  type Puzzle,
  puzzlesIn,
  type PuzzleOptions,
  type PuzzleSort,
  puzzleStart,
  type PuzzleTerms,
  type SecretPuzzle,
} from './generate.ts';
export { puzzleHint } from './goal-search.ts';
export { type Aim, AIMS, type Goal, goalFrom, isReached, type Spot, spotAfter } from './goal.ts';
export { isPuzzleLevel, levelOfRating, PUZZLE_LEVELS, type PuzzleLevel, ratingOfLevel } from './levels.ts';
