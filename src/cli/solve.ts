import { Command, InvalidArgumentError } from 'commander';
import { type GameKind, numberedDeal, RULES, writeMoves } from '../engine/index.ts';
import { solve, type Verdict } from '../solver/index.ts';
import { gameArgument, readDeal } from './game-arguments.ts';

interface Deals {
  readonly first: number;
  readonly last: number;
}

interface Options {
  readonly budget: number;
  readonly json?: boolean;
}

const PROGRESS_EVERY_MS = 2000;

function readDeals(text: string): Deals {
  const [, from = text, to = from] = /^(\d+)-(\d+)$/.exec(text) ?? [];
  const [first, last] = [readDeal(from), readDeal(to)];
  if (first > last) throw new InvalidArgumentError(`A range runs upward, as in ${last}-${first}.`);
  return { first, last };
}

function readBudget(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('The budget is a number of milliseconds above 0.');
}

function asJson(deal: number, result: Verdict): string {
  const moves = result.verdict === 'win' ? writeMoves(result.moves) : undefined;
  return JSON.stringify({ deal, verdict: result.verdict, moves });
}

function asText(result: Verdict): string {
  switch (result.verdict) {
    case 'win':
      return `win in ${result.moves.length} moves: ${writeMoves(result.moves)}`;
    case 'loss':
      return 'loss: no line wins';
    case 'unknown':
      return 'unknown: the search ran out of time or memory';
  }
}

/** False once nobody is reading, as after `| head`. */
async function print(line: string): Promise<boolean> {
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) =>
    process.stdout.write(`${line}\n`, resolve),
  );
  if (error && error.code !== 'EPIPE') throw error;
  return !error;
}

async function solveDeals(kind: GameKind, { first, last }: Deals, { budget, json }: Options): Promise<void> {
  // `print` hears of a failed write. Without a listener it would also end the process, with a stack trace.
  process.stdout.on('error', () => undefined);
  const totals = { win: 0, loss: 0, unknown: 0 };
  const tally = (): string => `${totals.win} won, ${totals.loss} lost, ${totals.unknown} unknown`;
  const count = last - first + 1;
  let reported = performance.now();
  for (let deal = first; deal <= last; deal++) {
    const result = solve(numberedDeal(kind, deal), { cpuMs: budget });
    totals[result.verdict]++;
    if (!(await print(json ? asJson(deal, result) : `${RULES[kind].name} ${deal}: ${asText(result)}`)))
      return;
    if (deal < last && performance.now() - reported >= PROGRESS_EVERY_MS) {
      console.error(`${deal - first + 1} of ${count} deals: ${tally()}`);
      reported = performance.now();
    }
  }
  if (count > 1) console.error(`${count} deals: ${tally()}`);
}

export function solveCommand(): Command {
  return new Command('solve')
    .description('Search numbered deals for a win, seeing the stock')
    .addArgument(gameArgument())
    .argument('<deals>', 'a deal number, or a range such as 1-100', readDeals)
    .option('--budget <ms>', 'CPU time for each deal', readBudget, 1000)
    .option('--json', 'print a line of JSON for each deal')
    .action(solveDeals);
}
