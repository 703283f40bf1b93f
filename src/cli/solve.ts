import { Command, InvalidArgumentError, Option } from 'commander';
import { type GameKind, numberedDeal, RULES, writeMoves } from '../engine/index.ts';
import { solve, type Verdict } from '../solver/index.ts';
import type { FairGame } from '../solver/players/fair-player.ts';
import { gameArgument, readDeal } from './game-arguments.ts';
import { print } from './print.ts';

interface Deals {
  readonly first: number;
  readonly last: number;
}

interface Options {
  readonly budget: number;
  readonly fair?: boolean;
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

/** What came of one deal, for the totals, for `--json` and in words. */
interface Result {
  readonly outcome: Verdict['verdict'];
  readonly data: object;
  readonly text: string;
}

function solved(result: Verdict): Result {
  const moves = result.verdict === 'win' ? writeMoves(result.moves) : undefined;
  return { outcome: result.verdict, data: { verdict: result.verdict, moves }, text: asText(result) };
}

function playedFairly({ won, moves, chances }: FairGame): Result {
  const line = writeMoves(moves);
  const text = `${won ? 'won in' : 'lost after'} ${moves.length} moves: ${line}`;
  return { outcome: won ? 'win' : 'loss', data: { won, moves: line, chances }, text };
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

async function solveDeals(
  kind: GameKind,
  { first, last }: Deals,
  { budget, fair, json }: Options,
): Promise<void> {
  // Imported late, so that the bot's main thread never loads the nets.
  const { fairGame } = await import('../solver/players/fair-player.ts');
  const totals = { win: 0, loss: 0, unknown: 0 };
  const tally = (): string =>
    `${totals.win} won, ${totals.loss} lost${fair ? '' : `, ${totals.unknown} unknown`}`;
  const count = last - first + 1;
  let reported = performance.now();
  for (let deal = first; deal <= last; deal++) {
    const start = numberedDeal(kind, deal);
    const { outcome, data, text } = fair
      ? playedFairly(fairGame(start))
      : solved(solve(start, { cpuMs: budget }));
    totals[outcome]++;
    if (!(await print(json ? JSON.stringify({ deal, ...data }) : `${RULES[kind].name} ${deal}: ${text}`)))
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
    .addOption(new Option('--fair', 'play as hints do, without seeing the stock').conflicts('budget'))
    .option('--json', 'print a line of JSON for each deal')
    .action(solveDeals);
}
