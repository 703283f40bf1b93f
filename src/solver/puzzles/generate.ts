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
  RULES,
  shuffle,
  writeMoves,
} from '../../engine/index.ts';
import { chanceFrom } from './chance.ts';
import { type Aim, AIMS } from './goal.ts';
import { aimsAt, judge } from './judge.ts';
import { HARDEST_ENDING, levelOfRating, type PuzzleLevel } from './levels.ts';
import { scenesOf } from './real-play.ts';
import { trapsNear } from './traps.ts';

/** A puzzle without its cards. It is plain data, and its moves are notation. */
export type PuzzleTerms = Aim & {
  readonly kind: GameKind;
  /** The moves from the deal to the puzzle's start, automatic ones too. */
  readonly setup: string;
  /** The length of the solution, and no line is shorter. */
  readonly par: number;
  readonly solution: string;
  readonly rating: number;
  readonly level: PuzzleLevel;
};

export type Puzzle = PuzzleTerms & { readonly deal: number };

export type SecretPuzzle = PuzzleTerms & { readonly order: readonly Card[] };

/** What to look for. */
export interface PuzzleSort {
  readonly kind: GameKind;
  readonly aim: Aim['aim'];
  readonly level: PuzzleLevel;
}

export interface PuzzleOptions {
  /** To send a card home, unless told. */
  readonly aim?: Aim['aim'];
  readonly seed?: number;
}

export interface FoundPuzzles {
  readonly puzzle: Puzzle;
  /** Puzzles of other levels, met on the way. */
  readonly others: Puzzle[];
}

/** Neighbouring positions hold much the same puzzles, so a new deal soon offers more than the rest of this one. */
const SCENES_A_DEAL = 12;
/** Piles are set to be cleared in one game of this many. */
const PILES_IN = 6;
/** Two puzzles of one deal that start fewer moves apart than this would feel like the same one. */
const MOVES_APART = 12;
/** Far more than any level needs. Reaching it means a fault, which must not hang a worker. */
const MOST_DEALS = 5000;

export function puzzleStart(puzzle: Puzzle | SecretPuzzle): Position {
  const order = 'order' in puzzle ? puzzle.order : numberedOrder(puzzle.kind, puzzle.deal);
  return replay(layOut(puzzle.kind, order), readMoves(puzzle.setup));
}

/** Where cards can be taken back from the foundations, hardly any move loses a short ending. */
export function aimsOf(kind: GameKind, level: PuzzleLevel): Aim['aim'][] {
  const hasEndings = !RULES[kind].foundations.takeBack && level <= levelOfRating(HARDEST_ENDING);
  return AIMS.filter((aim) => aim !== 'win' || hasEndings);
}

/** The puzzles of one game, at any level. The seed chooses among the game's positions. */
export function* puzzlesIn(
  { kind, aim, level }: PuzzleSort,
  order: readonly Card[],
  seed = 0,
): Generator<PuzzleTerms> {
  if (!aimsOf(kind, level).includes(aim))
    throw new RangeError(`${RULES[kind].name} has no puzzles of level ${level} with the aim ${aim}.`);
  const below = chanceFrom(`${seed} ${order.join('')}`);
  function* inAnyOrder<Item>(items: Item[], most = items.length): Generator<Item> {
    for (let taken = 0; taken < most && items.length > 0; taken++)
      yield* items.splice(below(items.length), 1);
  }
  // Piles to clear abound, and would crowd out the waste and the reserve.
  const takesPiles = below(PILES_IN) === 0;
  const aimsFor = (position: Position): Aim[] =>
    aimsAt(position, aim).filter(
      (each) => takesPiles || each.aim !== 'clear' || typeof each.goal !== 'number',
    );
  const played = scenesOf(layOut(kind, order));
  const scenes =
    aim === 'win'
      ? trapsNear(played, below)
      : inAnyOrder(
          played.filter(({ position }) => aimsFor(position).length > 0),
          SCENES_A_DEAL,
        );
  for (const { position, setup } of scenes) {
    for (const each of inAnyOrder(aimsFor(position))) {
      const challenge = judge(position, each, level);
      if (!challenge) continue;
      const { solution, rating } = challenge;
      const line = { par: solution.length, solution: writeMoves(solution) };
      yield { kind, setup: writeMoves(setup), ...each, ...line, rating, level: levelOfRating(rating) };
    }
  }
}

export const dealAfter = (deal: number): number => (deal % LAST_DEAL) + 1;

/** The first puzzle of a level in the deals from `firstDeal` on. To go on from it, start at the deal after its own. */
export function findPuzzle(
  kind: GameKind,
  level: PuzzleLevel,
  firstDeal: number,
  { aim = 'home', seed = 0 }: PuzzleOptions = {},
): FoundPuzzles {
  const sort = { kind, aim, level };
  const others: Puzzle[] = [];
  for (let deal = firstDeal, tried = 0; tried < MOST_DEALS; deal = dealAfter(deal), tried++) {
    for (const terms of puzzlesIn(sort, numberedOrder(kind, deal), seed)) {
      const puzzle = { deal, ...terms };
      if (puzzle.level === level) return { puzzle, others: unlike(puzzle, others) };
      others.push(puzzle);
    }
  }
  throw noneFound(sort);
}

/**
 * A puzzle of a level from a secret order or, if that holds none, from further shuffles that follow from it.
 * No others are given back, as they would show its cards.
 */
export function findSecretPuzzle(
  kind: GameKind,
  level: PuzzleLevel,
  secret: readonly Card[],
  { aim = 'home', seed = 0 }: PuzzleOptions = {},
): SecretPuzzle {
  const sort = { kind, aim, level };
  if (!isFullOrder(kind, secret)) throw new RangeError("A secret order must hold exactly the game's cards.");
  const below = chanceFrom(`shuffles ${seed} ${secret.join('')}`);
  for (let order = secret, tried = 0; tried < MOST_DEALS; order = shuffle(kind, below), tried++) {
    for (const terms of puzzlesIn(sort, order, seed)) if (terms.level === level) return { order, ...terms };
  }
  throw noneFound(sort);
}

const noneFound = ({ aim, level }: PuzzleSort): Error =>
  new Error(`No puzzle of level ${level} with the aim ${aim} was found in ${MOST_DEALS} deals.`);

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
