import { Command } from 'commander';
import { type GameKind, numberedDeal, RULES } from '../engine/index.ts';
import type { CoachReview, Correction, Hindsight, Mistake, Reason, Swing } from '../solver/index.ts';
import { gameArgument, readDeal } from './game-arguments.ts';
import { readTypedMoves } from './typed-moves.ts';

const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

function reasonText(reason: Reason): string {
  switch (reason.kind) {
    case 'draw':
      return 'leaves the table as it is and turns a card';
    case 'goes-home':
      return 'sends a card home';
    case 'turns-new-card':
      return 'turns a card without covering the waste';
    case 'opens-space':
      return 'opens a space';
    case 'frees-card':
      return `frees ${reason.card}`;
    case 'digs-for-card':
      return `digs for ${reason.card}`;
    case 'makes-landing':
      return `lets ${reason.card} go on ${reason.onto}`;
    case 'clears-pile':
      return 'begins to clear a pile';
    case 'shortens-waste':
      return 'shortens the waste';
    case 'frees-reserve':
      return 'makes room in the reserve';
    case 'prepares':
      return `leads to ${reason.card} going home`;
    case 'uncovers':
      return `uncovers ${reason.card}`;
    case 'offers-landing':
      return 'gives another card a place to go';
  }
}

const correctionText = ({ at, played, better, reason }: Correction): string =>
  `move ${at + 1} was ${played}. Better: ${better}. Its first move ${reasonText(reason)}.`;

function mistakeText(mistake: Mistake): string {
  const cost =
    mistake.evidence === 'search'
      ? 'A search proves that it lost a won game.'
      : `In paired play-outs it cost ${Math.round(mistake.cost * 100)} points.`;
  return `Mistake: ${correctionText(mistake)} ${cost}`;
}

function hindsightText(hindsight: Hindsight): string {
  switch (hindsight.kind) {
    case 'lost-here':
      return `Only hindsight shows where the game was lost: ${correctionText(hindsight)}`;
    case 'still-winnable':
      return `In hindsight, the game could still be won, beginning with ${hindsight.next}.`;
    case 'never-winnable':
      return 'In hindsight, no line wins this deal.';
  }
}

const swingLines = (name: string, swing: Swing | null): string[] =>
  swing
    ? [
        `The ${name} card, at move ${swing.at}, took the chance from ${percent(swing.from)} to ${percent(swing.to)}.`,
      ]
    : [];

function reviewLines(review: CoachReview): string[] {
  const { won, points, luckiest, unluckiest, steepestDip, mistakes, hindsight } = review;
  const [first = 0, last = 0] = [points[0]?.chance, points.at(-1)?.chance];
  const blame = won || last > 0 || steepestDip?.from === 1 ? '' : ' The cards were to blame.';
  return [
    `Not seeing the stock, the fair player wins ${percent(first)} of games that begin this way, and ${percent(last)} from where this line ends.`,
    ...swingLines('luckiest', luckiest),
    ...swingLines('unluckiest', unluckiest),
    ...(mistakes.length > 0 ? mistakes.map(mistakeText) : [`No mistake was confirmed.${blame}`]),
    ...(hindsight ? [hindsightText(hindsight)] : []),
  ];
}

async function printReview(
  kind: GameKind,
  deal: number,
  typed: string[],
  { json }: { json?: boolean },
  command: Command,
): Promise<void> {
  const start = numberedDeal(kind, deal);
  const line = readTypedMoves(start, typed, command);
  // Imported late, so that the bot's main thread never loads the nets.
  const found = (await import('../solver/coach/review.ts')).review(start, line);
  const heading = `${RULES[kind].name} ${deal}: ${found.won ? 'won' : 'not won'} at move ${line.length}.`;
  console.log(json ? JSON.stringify({ deal, ...found }) : [heading, ...reviewLines(found)].join('\n'));
}

export function reviewCommand(): Command {
  return new Command('review')
    .description('Tell luck from mistakes in a line of play')
    .addArgument(gameArgument())
    .argument('<deal>', 'a deal number', readDeal)
    .argument('[moves...]', 'the moves played, such as d 3f w5')
    .option('--json', 'print the review as JSON')
    .action(printReview);
}
