import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { shortCard, voiceOf } from '../discord/phrasing/cards.ts';
import { moveText } from '../discord/phrasing/moves.ts';
import { refusalText } from '../discord/phrasing/refusals.ts';
import {
  cardsHome,
  foundationTop,
  type GameKind,
  isWon,
  legalMoves,
  numberedDeal,
  type Pile,
  play,
  type Position,
  readMove,
  RULES,
  type View,
  viewOf,
  writeMove,
} from '../engine/index.ts';
import { english } from '../words/index.ts';
import { gameArgument, readDeal } from './game-arguments.ts';

const voice = voiceOf(english);

const row = (name: string, text: string): string => `${name.padEnd(13)}${text}`;
const pileText = (pile: Pile): string => pile.map(shortCard).join(' ') || '-';

function tableLines(view: View): string[] {
  const tops = view.foundations.map((foundation) => foundationTop(view, foundation));
  return [
    row(
      'Foundations',
      `${tops.map((top) => (top ? shortCard(top) : '-')).join(' ')}  (up from ${view.base.replace('T', '10')})`,
    ),
    row('Stock', `${view.stockSize}`),
    row('Waste', pileText(view.waste)),
    ...(RULES[view.kind].reserve.capacity > 0 ? [row('Reserve', pileText(view.reserve))] : []),
    ...view.tableau.map((pile, index) => row(`Pile ${index + 1}`, pileText(pile))),
  ];
}

function moveLines(view: View): string[] {
  if (isWon(view)) return ['Won.'];
  const moves = legalMoves(view).map(
    (move) => `  ${writeMove(move).padEnd(6)}${moveText(voice, view, move)}`,
  );
  return moves.length > 0 ? ['Legal moves:', ...moves] : ['Lost: no legal move is left.'];
}

function playTyped(start: Position, words: readonly string[], command: Command): Position {
  return words.reduce((position, word, index) => {
    const which = `error: move ${index + 1}, '${word}',`;
    const move =
      readMove(word) ?? command.error(`${which} is not notation. Moves look like d, 3f, w5, 2r or f9H3.`);
    const played = play(position, move);
    return played.ok
      ? played.position
      : command.error(`${which} is illegal. ${refusalText(voice, played.refusal)}`);
  }, start);
}

async function show(
  kind: GameKind,
  deal: number,
  typed: string[],
  { png }: { png?: string },
  command: Command,
): Promise<void> {
  // A whole line may come as one argument, as `solve` prints it.
  const words = typed.flatMap((text) => text.match(/\S+/g) ?? []);
  const view = viewOf(playTyped(numberedDeal(kind, deal), words, command));
  if (png !== undefined) {
    const { renderTable } = await import('../render/index.ts');
    await writeFile(png, renderTable({ view, steps: [] }, english)).catch((error: unknown) =>
      command.error(`error: cannot write the picture to '${png}': ${(error as Error).message}`),
    );
  }
  const { name, cards } = RULES[kind];
  const heading = `${name} ${deal}: ${cardsHome(view)} of ${cards.length} home. Top cards are on the right.`;
  console.log([heading, '', ...tableLines(view), '', ...moveLines(view)].join('\n'));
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
