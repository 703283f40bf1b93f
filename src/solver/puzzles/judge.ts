import {
  type Card,
  foundationShowing,
  type Move,
  mustPlay,
  type Position,
  viewOf,
} from '../../engine/index.ts';
import { unpackMove } from '../search/packed-moves.ts';
import { PackedTable, toOf, WASTE } from '../search/packed-table.ts';
import { GoalSearch } from './goal-search.ts';
import { type Goal, goalFrom, isReached, type Spot, spotsOf } from './goal.ts';
import { LEVEL_RULES, levelOf, type PuzzleLevel } from './levels.ts';
import { isLegible } from './real-play.ts';
import { type Solution, solutionsOf, takeBacksIn } from './solutions.ts';

/** A goal that is worth setting. */
export interface Challenge {
  readonly goal: Card;
  readonly mark: Spot;
  readonly solution: readonly Move[];
  readonly level: PuzzleLevel;
}

/** Too vast for a minute or two: more cards to fetch than this, or more positions for the search to open. */
const MOST_WANTED = 3;
const MOST_POSITIONS = 400;
/** Too loose: more lines than this solve it, counting each order of the same moves, or they end on more tables. */
const MOST_SOLUTIONS = 12;
const MOST_ENDS = 3;
/** Too dull: a smaller share of a solution lands on the tableau, so it is a run home or into the reserve. */
const LEAST_BUILDING = 1 / 3;

/** The goals of a position that make puzzles, at the levels that are still open when each is reached. */
export function* challengesAt(position: Position, open: ReadonlySet<PuzzleLevel>): Generator<Challenge> {
  const view = viewOf(position);
  const table = new PackedTable(view);
  for (const card of new Set([...position.waste, ...position.reserve, ...position.tableau.flat()])) {
    const goal = goalFrom(position, { aim: 'home', goal: card, mark: { pile: 0, depth: 0 } }) as Goal & {
      aim: 'home';
    };
    const search = new GoalSearch(view, table, goal, MOST_POSITIONS);
    const fewest = search.fewestMoves();
    if (search.wanted.count() > MOST_WANTED || fewest > longestPar(open, fewest)) continue;
    // A twin in sight would leave a player asking which of the two is meant.
    const [mark, twin] = spotsOf(position, card);
    if (!mark || twin || foundationShowing(position, card) >= 0) continue;
    const challenge = judge(position, goal, search, open);
    if (challenge) yield { goal: card, mark, ...challenge };
  }
}

/** A preparation moves nothing that `fewestMoves` counts, so it always adds to that count. */
const leastPar = (level: PuzzleLevel, fewest: number): number =>
  Math.max(LEVEL_RULES[level].shortest, fewest + (LEVEL_RULES[level].needsPreparation ? 1 : 0));

/** The longest par that is worth looking for, or 0 if none is. */
function longestPar(open: ReadonlySet<PuzzleLevel>, fewest: number): number {
  let longest = 0;
  for (const level of open) {
    const most = Math.min(LEVEL_RULES[level].longest, fewest + LEVEL_RULES[level].mostExtra);
    if (leastPar(level, fewest) <= most) longest = Math.max(longest, most);
  }
  return longest;
}

function judge(
  position: Position,
  goal: Goal,
  search: GoalSearch,
  open: ReadonlySet<PuzzleLevel>,
): Pick<Challenge, 'solution' | 'level'> | undefined {
  const fewest = search.fewestMoves();
  const par = search.shortest(longestPar(open, fewest));
  if (par === undefined) return undefined;
  if (![...open].some((level) => par >= leastPar(level, fewest) && par <= LEVEL_RULES[level].longest))
    return undefined;

  const solutions = worthySolutions(search, par);
  if (!solutions) return undefined;
  const level = levelOf({
    par,
    needsPreparation: solutions.every(({ preparations }) => preparations > 0),
    needsTakeBack: solutions.every((each) => takeBacksIn(each) > 0),
    traps: Math.min(...solutions.map(({ traps }) => traps)),
  });
  if (level === undefined || !open.has(level)) return undefined;

  const lines = solutions
    .toSorted((a, b) => takeBacksIn(a) - takeBacksIn(b))
    .map(({ moves }) => moves.map((move) => unpackMove(search.table, move)));
  const [solution] = lines;
  return solution && lines.every((line) => solvesInSight(position, goal, line))
    ? { solution, level }
    : undefined;
}

/** Every solution, unless the puzzle is too dull, too loose or too vast. */
function worthySolutions(search: GoalSearch, par: number): Solution[] | undefined {
  const solutions: Solution[] = [];
  const ends = new Set<number>();
  for (const solution of solutionsOf(search, par)) {
    solutions.push(solution);
    ends.add(solution.end);
    if (isDull(solution) || solutions.length > MOST_SOLUTIONS || ends.size > MOST_ENDS) return undefined;
  }
  return search.isSpent() ? undefined : solutions;
}

const isDull = ({ moves }: Solution): boolean =>
  moves.filter((move) => toOf(move) < WASTE).length / moves.length < LEAST_BUILDING;

/** The engine has the last word on a line, and no pile may outgrow the picture on the way. */
function solvesInSight(start: Position, goal: Goal, line: readonly Move[]): boolean {
  let position = start;
  return (
    line.every((move) => isLegible((position = mustPlay(position, move).position))) &&
    isReached(position, goal)
  );
}
