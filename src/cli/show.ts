import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { moveText } from '../discord/board/phrasing/moves.ts';
import {
  cardsHome,
  type GameKind,
  isWon,
  legalMoves,
  numberedDeal,
  replay,
  RULES,
  type View,
  viewOf,
  writeMove,
} from '../engine/index.ts';
import { english } from '../words/index.ts';
import { gameArgument, readDeal } from './game-arguments.ts';
import { tableRows } from './table-rows.ts';
import { readTypedMoves } from './typed-moves.ts';
import { TERMINAL_VOICE } from './voice.ts';

function moveLines(view: View): string[] {
  if (isWon(view)) return ['Won.'];
  const moves = legalMoves(view).map(
    (move) => `  ${writeMove(move).padEnd(6)}${moveText(TERMINAL_VOICE, view, move)}`,
  );
  return moves.length > 0 ? ['Legal moves:', ...moves] : ['Lost: no legal move is left.'];
}

async function show(
  kind: GameKind,
  deal: number,
  typed: string[],
  { png }: { png?: string },
  command: Command,
): Promise<void> {
  const start = numberedDeal(kind, deal);
  const view = viewOf(replay(start, readTypedMoves(start, typed, command)));
  if (png !== undefined) {
    const { renderTable } = await import('../render/index.ts');
    await writeFile(png, renderTable({ view, steps: [] }, english)).catch((error: unknown) =>
      command.error(`error: cannot write the picture to '${png}': ${(error as Error).message}`),
    );
  }
  const { name, cards } = RULES[kind];
  const heading = `${name} ${deal}: ${cardsHome(view)} of ${cards.length} home. Top cards are on the right.`;
  console.log([heading, '', ...tableRows(view, TERMINAL_VOICE.nameOf), '', ...moveLines(view)].join('\n'));
}

export function showCommand(): Command {
  return new Command('show')
    .description('Print a table and its legal moves')
    .addArgument(gameArgument())
    .argument('<deal>', 'a deal number', readDeal)
    .argument('[moves...]', 'moves to play first, such as d 3f w5')
    .option('--png <file>', 'also save a picture of the table')
    .action(show);
}
