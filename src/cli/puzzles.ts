import { Command, InvalidArgumentError, Option } from 'commander';
import { type GameKind, RULES, viewOf, writePlace } from '../engine/index.ts';
import {
  AIMS,
  aimsOf,
  dealAfter,
  findPuzzle,
  isPuzzleLevel,
  type Puzzle,
  PUZZLE_LEVELS,
  type PuzzleLevel,
  puzzleStart,
} from '../solver/index.ts';
import { gameArgument, readDeal } from './game-arguments.ts';
import { print } from './print.ts';
import { row, tableRows } from './table-rows.ts';

interface Options {
  readonly level?: PuzzleLevel;
  readonly aim?: Puzzle['aim'];
  readonly from: number;
  readonly json?: boolean;
}

/** Of the puzzles met on the way to another, so many are kept for their turn. */
const MOST_SPARE = 200;

function readCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('The count is a whole number above 0.');
}

function readLevel(text: string): PuzzleLevel {
  const level = Number(text);
  if (isPuzzleLevel(level)) return level;
  throw new InvalidArgumentError(`The levels are 1 to ${PUZZLE_LEVELS.length}.`);
}

/** A card, or a place in notation. An ending to win has none. */
const goalOf = (puzzle: Puzzle): string | undefined =>
  puzzle.aim === 'home' ? puzzle.goal : puzzle.aim === 'clear' ? writePlace(puzzle.goal) : undefined;

function asJson(puzzle: Puzzle): string {
  const { deal, setup, aim, par, solution, level, rating } = puzzle;
  return JSON.stringify({ deal, setup, aim, goal: goalOf(puzzle), par, solution, level, rating });
}

function aimText(puzzle: Puzzle): string {
  if (puzzle.aim === 'win') return 'win this ending, in which the obvious move loses';
  const { aim, goal, par } = puzzle;
  const place = typeof goal === 'number' ? `pile ${goal + 1}` : `the ${goal}`;
  return `${aim === 'home' ? `send ${goal} home` : `clear ${place}`} in ${par} moves, without drawing`;
}

function asText(puzzle: Puzzle): string {
  const { kind, deal, level, rating } = puzzle;
  return [
    `${RULES[kind].name} ${deal}, level ${level}, rated ${rating}: ${aimText(puzzle)}. Top cards are on the right.`,
    ...tableRows(viewOf(puzzleStart(puzzle)), (card) => (card === goalOf(puzzle) ? `[${card}]` : card)),
    row('Setup', puzzle.setup),
    row('Solution', puzzle.solution),
    '',
  ].join('\n');
}

/** The levels take turns and so do the aims, and no two puzzles are from one deal. */
async function printPuzzles(
  kind: GameKind,
  count: number,
  options: Options,
  command: Command,
): Promise<void> {
  const { level, aim, from, json } = options;
  const aimsAt = (each: PuzzleLevel): Puzzle['aim'][] =>
    aimsOf(kind, each).filter((one) => one === (aim ?? one));
  const levels = (level ? [level] : PUZZLE_LEVELS).filter((each) => aimsAt(each).length > 0);
  if (levels.length === 0) {
    const sort = `${RULES[kind].name}${level ? ` at level ${level}` : ''}`;
    command.error(`error: The aims of ${sort} are ${aimsOf(kind, level ?? 1).join(' and ')}.`);
  }
  let spare: Puzzle[] = [];
  for (let index = 0, deal = from; index < count; index++) {
    const inTurn = <Item>(items: readonly Item[]): Item => items[index % items.length] as Item;
    const nextLevel = inTurn(levels);
    const sort = { level: nextLevel, aim: inTurn(aimsAt(nextLevel)) };
    const met = spare.find((each) => each.level === sort.level && each.aim === sort.aim);
    const { puzzle, others } = met ? { puzzle: met, others: [] } : findPuzzle(kind, sort.level, deal, sort);
    if (!met) deal = dealAfter(puzzle.deal);
    spare = [...spare, ...others].filter((each) => each.deal !== puzzle.deal).slice(-MOST_SPARE);
    if (!(await print(json ? asJson(puzzle) : asText(puzzle)))) return;
  }
}

export function puzzlesCommand(): Command {
  return new Command('puzzles')
    .description('Print puzzles and their solutions, taking the levels and the aims in turn')
    .addArgument(gameArgument())
    .argument('<count>', 'how many puzzles', readCount)
    .option('--level <level>', 'only this level, from 1 to 5', readLevel)
    .addOption(new Option('--aim <aim>', 'only this aim').choices(AIMS))
    .option('--from <deal>', 'the first deal to look in', readDeal, 1)
    .option('--json', 'print a line of JSON for each puzzle')
    .action(printPuzzles);
}
