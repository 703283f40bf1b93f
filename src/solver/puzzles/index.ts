export {
  dealAfter,
  findPuzzle,
  findSecretPuzzle,
  type FoundPuzzles,
  type Puzzle,
  puzzlesIn,
  puzzleStart,
  type PuzzleTerms,
  type SecretPuzzle,
} from './generate.ts';
export { puzzleHint } from './goal-search.ts';
export { type Goal, goalFrom, isReached, type Spot, spotAfter } from './goal.ts';
export { isPuzzleLevel, PUZZLE_LEVELS, type PuzzleLevel } from './levels.ts';
