import {
  type Card,
  type GameKind,
  isFullOrder,
  LAST_DEAL,
  layOut,
  numberedOrder,
  type Position,
  readMoves,
  replay,
  shuffle,
  writeMoves,
} from '../../engine/index.ts';
import { chanceFrom } from './chance.ts';
import type { Spot } from './goal.ts';
import { challengesAt } from './judge.ts';
import { PUZZLE_LEVELS, type PuzzleLevel, ratingOfLevel } from './levels.ts';
import { type Scene, scenesOf } from './real-play.ts';

/** A puzzle without its cards. It is plain data, and its moves are notation. */
export interface PuzzleTerms {
  readonly kind: GameKind;
  /** The moves from the deal to the puzzle's start, automatic ones too. */
  readonly setup: string;
  readonly aim: 'home';
  readonly goal: Card;
  /** Where the goal card lies at the start. No other copy is in sight, so every solution sends this one home. */
  readonly mark: Spot;
  readonly par: number;
  readonly solution: string;
  readonly rating: number;
  readonly level: PuzzleLevel;
}

export interface Puzzle extends PuzzleTerms {
  readonly deal: number;
}

export interface SecretPuzzle extends PuzzleTerms {
  readonly order: readonly Card[];
}

export interface FoundPuzzles {
  readonly puzzle: Puzzle;
  /** Puzzles of other levels, met on the way. */
  readonly others: Puzzle[];
}

/** Neighbouring positions hold much the same puzzles, so a new deal soon offers more than the rest of this one. */
const SCENES_A_DEAL = 40;
/** Two puzzles of one deal that start fewer moves apart than this would feel like the same one. */
const MOVES_APART = 12;
/** Levels up to this cost little to look out for on the way. Higher ones would keep a player waiting. */
const LAST_CHEAP_LEVEL = 3;
/** Far more than any level needs. Reaching it means a fault, which must not hang a worker. */
const MOST_DEALS = 1000;

export function puzzleStart(puzzle: Puzzle | SecretPuzzle): Position {
  const order = 'order' in puzzle ? puzzle.order : numberedOrder(puzzle.kind, puzzle.deal);
  return replay(layOut(puzzle.kind, order), readMoves(puzzle.setup));
}

/** At most one puzzle of each level asked for, from one game. The seed chooses among the game's positions. */
export function* puzzlesIn(
  kind: GameKind,
  order: readonly Card[],
  seed = 0,
  levels: readonly PuzzleLevel[] = PUZZLE_LEVELS,
): Generator<PuzzleTerms> {
  const open = new Set(levels);
  const scenes = scenesOf(layOut(kind, order));
  const below = chanceFrom(`${seed} ${order.join('')}`);
  for (let tried = 0; tried < SCENES_A_DEAL && scenes.length > 0 && open.size > 0; tried++) {
    const [{ position, setup }] = scenes.splice(below(scenes.length), 1) as [Scene];
    for (const { goal, mark, solution, level } of challengesAt(position, open)) {
      open.delete(level);
      yield {
        kind,
        setup: writeMoves(setup),
        aim: 'home',
        goal,
        mark,
        par: solution.length,
        solution: writeMoves(solution),
        rating: ratingOfLevel(level),
        level,
      };
    }
  }
}

export const dealAfter = (deal: number): number => (deal % LAST_DEAL) + 1;

/** The first puzzle of a level in the deals from `firstDeal` on. To go on from it, start at the deal after its own. */
export function findPuzzle(kind: GameKind, level: PuzzleLevel, firstDeal: number, seed = 0): FoundPuzzles {
  const levels = PUZZLE_LEVELS.filter((each) => each === level || each <= LAST_CHEAP_LEVEL);
  const others: Puzzle[] = [];
  for (let deal = firstDeal, tried = 0; tried < MOST_DEALS; deal = dealAfter(deal), tried++) {
    for (const terms of puzzlesIn(kind, numberedOrder(kind, deal), seed, levels)) {
      const puzzle = { deal, ...terms };
      if (puzzle.level === level) return { puzzle, others: unlike(puzzle, others) };
      others.push(puzzle);
    }
  }
  throw noneFound(level);
}

/**
 * A puzzle of a level from a secret order or, if that holds none, from further shuffles that follow from it.
 * No others are given back, as they would show its cards.
 */
export function findSecretPuzzle(
  kind: GameKind,
  level: PuzzleLevel,
  secret: readonly Card[],
  seed = 0,
): SecretPuzzle {
  if (!isFullOrder(kind, secret)) throw new RangeError("A secret order must hold exactly the game's cards.");
  const below = chanceFrom(`shuffles ${seed} ${secret.join('')}`);
  for (let order = secret, tried = 0; tried < MOST_DEALS; order = shuffle(kind, below), tried++) {
    const [terms] = puzzlesIn(kind, order, seed, [level]);
    if (terms) return { order, ...terms };
  }
  throw noneFound(level);
}

const noneFound = (level: PuzzleLevel): Error =>
  new Error(`No puzzle of level ${level} was found in ${MOST_DEALS} deals.`);

/** Those that are like neither the chosen puzzle nor each other. The higher levels are rarer, and go first. */
function unlike(chosen: Puzzle, others: readonly Puzzle[]): Puzzle[] {
  const movesIn = ({ setup }: Puzzle): number => setup.split(' ').length;
  const kept = [chosen];
  for (const puzzle of others.toSorted((a, b) => b.level - a.level)) {
    const isLike = (each: Puzzle): boolean =>
      each.deal === puzzle.deal && Math.abs(movesIn(each) - movesIn(puzzle)) < MOVES_APART;
    if (!kept.some(isLike)) kept.push(puzzle);
  }
  return kept.slice(1);
}
