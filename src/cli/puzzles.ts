import { Command, InvalidArgumentError } from 'commander';
import { type GameKind, RULES, viewOf } from '../engine/index.ts';
import {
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
  readonly from: number;
  readonly json?: boolean;
}

function readCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('The count is a whole number above 0.');
}

function readLevel(text: string): PuzzleLevel {
  const level = Number(text);
  if (isPuzzleLevel(level)) return level;
  throw new InvalidArgumentError(`The levels are 1 to ${PUZZLE_LEVELS.length}.`);
}

const asJson = ({ deal, setup, goal, par, solution, level }: Puzzle): string =>
  JSON.stringify({ deal, setup, goal, par, solution, level });

function asText(puzzle: Puzzle): string {
  const { kind, deal, level, goal, par } = puzzle;
  return [
    `${RULES[kind].name} ${deal}, level ${level}: send ${goal} home in ${par} moves, without drawing. Top cards are on the right.`,
    ...tableRows(viewOf(puzzleStart(puzzle)), (card) => (card === goal ? `[${card}]` : card)),
    row('Setup', puzzle.setup),
    row('Solution', puzzle.solution),
    '',
  ].join('\n');
}

/** The levels take turns, and each puzzle is from a later deal than the last. */
async function printPuzzles(kind: GameKind, count: number, { level, from, json }: Options): Promise<void> {
  for (let index = 0, deal = from; index < count; index++) {
    const inTurn = PUZZLE_LEVELS[index % PUZZLE_LEVELS.length] as PuzzleLevel;
    const { puzzle } = findPuzzle(kind, level ?? inTurn, deal);
    deal = dealAfter(puzzle.deal);
    if (!(await print(json ? asJson(puzzle) : asText(puzzle)))) return;
  }
}

export function puzzlesCommand(): Command {
  return new Command('puzzles')
    .description('Print puzzles and their solutions, taking the five levels in turn')
    .addArgument(gameArgument())
    .argument('<count>', 'how many puzzles', readCount)
    .option('--level <level>', 'only this level, from 1 to 5', readLevel)
    .option('--from <deal>', 'the first deal to look in', readDeal, 1)
    .option('--json', 'print a line of JSON for each puzzle')
    .action(printPuzzles);
}
