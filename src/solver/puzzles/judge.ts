import {
  foundationShowing,
  type GameKind,
  heightOf,
  type Move,
  movesFrom,
  mustPlay,
  pileAt,
  type Position,
  replay,
  type Source,
  sourcesOf,
  suitOf,
  viewOf,
} from '../../engine/index.ts';
import { unpackMove } from '../search/packed-moves.ts';
import { PackedTable, toOf, WASTE } from '../search/packed-table.ts';
import { GoalSearch } from './goal-search.ts';
import { type Aim, type Goal, goalFrom, isReached, spotsOf } from './goal.ts';
import { HARDEST_ENDING, type PuzzleLevel } from './levels.ts';
import { rate } from './rating.ts';
import { isLegible } from './real-play.ts';

/** An aim that is worth setting. */
export interface Challenge {
  readonly aim: Aim;
  readonly solution: readonly Move[];
  readonly rating: number;
}

type Range = readonly [least: number, most: number];

/**
 * Where puzzles of each level are mostly found: their par, and how many of its moves cannot be counted off. Zerline has
 * more moves to choose from, so fewer such make it as hard.
 */
const PARS: Record<PuzzleLevel, Range> = { 1: [3, 5], 2: [5, 7], 3: [5, 8], 4: [6, 10], 5: [8, 14] };
const EXTRA: Record<PuzzleLevel, Range> = { 1: [0, 1], 2: [1, 2], 3: [2, 3], 4: [3, 4], 5: [5, 7] };
const TUNED_EXTRA: Partial<Record<GameKind, typeof EXTRA>> = {
  zerline: { 1: [0, 1], 2: [1, 1], 3: [1, 2], 4: [2, 2], 5: [2, 3] },
};

/** Too vast for a few minutes: more cards to fetch or to clear than this, or more positions for the search to open. */
const MOST_WANTED = 3;
const CARDS_TO_CLEAR = { least: 2, most: 8 };
const MOST_POSITIONS = 1500;
/** Too loose: more lines than this solve it, counting each order of the same moves, or they end on more tables. */
const MOST_SOLUTIONS = 24;
const MOST_ENDS = 3;
/** Too dull: a smaller share of a solution lands on the tableau, so it is a run home or into the reserve. */
const LEAST_BUILDING = 1 / 3;

/** An ending may need this many moves that cannot be counted off, and the crowd may waste as many more. */
const MOST_EXTRA_TO_WIN = 6;
/** Within this many moves, its cards need only go home. */
const LONGEST_ENDING = 20;

function cardsToSendHome(position: Position): Aim[] {
  return [...new Set(sourcesOf(position).flatMap((pile) => pileAt(position, pile)))].flatMap((goal) => {
    const [mark, twin] = spotsOf(position, goal);
    const height = heightOf(position, goal);
    const isNear = position.foundations.some(
      ({ suit, size }) => suit === suitOf(goal) && size <= height && height - size < MOST_WANTED,
    );
    // A twin in sight would leave a player asking which of the two is meant.
    return mark && isNear && !twin && foundationShowing(position, goal) < 0
      ? { aim: 'home', goal, mark }
      : [];
  });
}

const pilesToClear = (position: Position): Aim[] =>
  sourcesOf(position).flatMap((goal) => {
    const { length } = pileAt(position, goal);
    return length >= CARDS_TO_CLEAR.least && length <= CARDS_TO_CLEAR.most ? { aim: 'clear', goal } : [];
  });

/** The aims of one sort that a position might set. */
export const aimsAt = (position: Position, aim: Aim['aim']): Aim[] =>
  aim === 'win' ? [{ aim }] : (aim === 'home' ? cardsToSendHome : pilesToClear)(position);

/** An aim's puzzle, if it makes one. `level` only says where to look: the rating may fall in any band. */
export function judge(position: Position, aim: Aim, level: PuzzleLevel): Challenge | undefined {
  const [view, goal] = [viewOf(position), goalFrom(position, aim)];
  const search = new GoalSearch(view, new PackedTable(view), goal, MOST_POSITIONS);
  const fewest = search.distance.fewestMoves();
  const [pars, extra] = [PARS[level], (TUNED_EXTRA[position.kind] ?? EXTRA)[level]];
  const [least, most] =
    aim.aim === 'win'
      ? [1, fewest + MOST_EXTRA_TO_WIN]
      : [Math.max(pars[0], fewest + extra[0]), Math.min(pars[1], fewest + extra[1])];
  const par = least <= most ? search.shortest(most) : undefined;
  if (par === undefined || par < least) return undefined;

  const [first] = search.lines(par);
  const lines = aim.aim === 'win' ? first && [first] : worthyLines(search, par);
  const solutions = lines?.map((line) => line.map((move) => unpackMove(search.table, move)));
  if (!solutions?.[0] || search.isSpent()) return undefined;
  if (aim.aim === 'win' && !isReached(replay(position, solutions[0].slice(0, LONGEST_ENDING)), goal))
    return undefined;
  const limit = aim.aim === 'win' ? par + MOST_EXTRA_TO_WIN : par;
  if (sourcesOf(position).some((pile) => isReachedFrom(pile, position, goal, limit))) return undefined;
  if (!solutions.every((line) => solvesInSight(position, goal, line))) return undefined;
  const rating = Math.min(rate(search, limit), aim.aim === 'win' ? HARDEST_ENDING : Infinity);
  return { aim, solution: solutions[0], rating };
}

/** Every solution, unless the puzzle is too dull or too loose. */
function worthyLines(search: GoalSearch, par: number): number[][] | undefined {
  const lines: number[][] = [];
  const ends = new Set<number>();
  for (const line of search.lines(par)) {
    const isDull = line.filter((move) => toOf(move) < WASTE).length / par < LEAST_BUILDING;
    if (isDull || lines.push(line) > MOST_SOLUTIONS || ends.add(search.key()).size > MOST_ENDS)
      return undefined;
  }
  return lines;
}

/** Whether moves from one pile are enough, wherever they go. That is all that one button of the pad can do, and more. */
const isReachedFrom = (pile: Source, position: Position, goal: Goal, left: number): boolean =>
  isReached(position, goal) ||
  (left > 0 &&
    movesFrom(position, pile).some((move) =>
      isReachedFrom(pile, mustPlay(position, move).position, goal, left - 1),
    ));

/** The engine has the last word on a line, and no pile may outgrow the picture on the way. */
function solvesInSight(start: Position, goal: Goal, line: readonly Move[]): boolean {
  let position = start;
  return (
    line.every((move) => isLegible((position = mustPlay(position, move).position))) &&
    isReached(position, goal)
  );
}
