import { Command, InvalidArgumentError } from 'commander';
import { foundationTop, type GameKind, type Pile, RULES } from '../engine/index.ts';
import {
  dealAfter,
  findPuzzle,
  isPuzzleLevel,
  type Puzzle,
  PUZZLE_LEVELS,
  type PuzzleLevel,
  puzzleStart,
} from '../solver/puzzles/index.ts';
import { gameArgument, readDeal } from './game-arguments.ts';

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
  const start = puzzleStart(puzzle);
  const row = (name: string, text: string): string => `${name.padEnd(13)}${text}`;
  const pileRow = (name: string, pile: Pile): string =>
    row(name, pile.map((card) => (card === goal ? `[${card}]` : card)).join(' ') || '-');
  const tops = start.foundations.map((foundation) => foundationTop(start, foundation) ?? '-');
  return [
    `${RULES[kind].name} ${deal}, level ${level}: send ${goal} home in ${par} moves, without drawing. Top cards are on the right.`,
    row('Foundations', `${tops.join(' ')}  (up from ${start.base})`),
    pileRow('Waste', start.waste),
    ...(RULES[kind].reserve.capacity > 0 ? [pileRow('Reserve', start.reserve)] : []),
    ...start.tableau.map((pile, index) => pileRow(`Pile ${index + 1}`, pile)),
    row('Setup', puzzle.setup),
    row('Solution', puzzle.solution),
    '',
  ].join('\n');
}

/** The levels take turns, and each puzzle is from a later deal than the last. */
function* linesOf(kind: GameKind, count: number, { level, from, json }: Options): Generator<string> {
  for (let index = 0, deal = from; index < count; index++) {
    const { puzzle } = findPuzzle(
      kind,
      level ?? (PUZZLE_LEVELS[index % PUZZLE_LEVELS.length] as PuzzleLevel),
      deal,
    );
    deal = dealAfter(puzzle.deal);
    yield `${json ? asJson(puzzle) : asText(puzzle)}\n`;
  }
}

async function printPuzzles(kind: GameKind, count: number, options: Options): Promise<void> {
  // The callback below hears of a failed write. Without a listener it would also end the process.
  process.stdout.on('error', () => undefined);
  for (const line of linesOf(kind, count, options)) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) =>
      process.stdout.write(line, resolve),
    );
    // Nobody is reading any more, as after `| head`.
    if (error?.code === 'EPIPE') return;
    if (error) throw error;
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
