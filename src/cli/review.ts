import { Command } from 'commander';
import { type GameKind, numberedDeal, RULES } from '../engine/index.ts';
import type {
  CardSwing,
  CoachReview,
  Correction,
  Decider,
  Fault,
  Habit,
  Hindsight,
  Mistake,
  Reason,
} from '../solver/index.ts';
import { gameArgument, readDeal } from './game-arguments.ts';
import { readTypedMoves } from './typed-moves.ts';

const percent = (chance: number): string =>
  `${chance > 0 && chance < 0.01 ? 'under 1' : Math.round(chance * 100)}%`;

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

function faultText(fault: Fault): string {
  const { card } = fault;
  switch (fault.kind) {
    case 'drew-past':
      return fault.covered
        ? `covered ${card}, which could have left the waste`
        : `passed over a good move of ${card}`;
    case 'buried':
      return `put ${card} over ${fault.under}, which was ${fault.wait === 0 ? 'next home' : 'nearly due'}`;
    case 'too-soon':
      return `sent ${card} home ${fault.needed ? `before ${fault.needed} could be built on it` : 'too soon'}`;
    case 'clogged':
      return fault.under
        ? `shut ${fault.under} in the reserve with ${card}`
        : `spent a place in the reserve on ${card}`;
    case 'blocked':
      return `put ${card} on ${fault.under}, which was better left free`;
    case 'filled-space':
      return `spent an empty pile on ${card}`;
    case 'took-back':
      return `took ${card} back, where it was in the way`;
  }
}

const correctionText = ({ at, played, fault, better, reason }: Correction): string =>
  `move ${at + 1} was ${played}. Better: ${better}. Its first move ${reasonText(reason)}. The move played ${faultText(fault)}.`;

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
    case 'lost-by-autoplay':
      return `Eager autoplay lost the game: ${correctionText(hindsight)}`;
    case 'still-winnable':
      return `In hindsight, the game could still be won, beginning with ${hindsight.next}.`;
    case 'never-winnable':
      return 'In hindsight, no line wins this deal.';
  }
}

const VERDICTS: Record<Decider, string> = {
  won: 'The game was won.',
  play: 'The play decided the game, more than the cards did.',
  cards: 'The cards were to blame.',
  both: 'Both the cards and the play decided the game.',
  autoplay: 'Eager autoplay cost more than the play did.',
  unfinished: 'The game was left before it was decided.',
};

const HABITS: Record<Habit['kind'], string> = {
  'drew-past': 'drawing past a good move',
  buried: 'burying a card that was nearly due',
  'too-soon': 'sending a card up too soon',
  clogged: 'clogging the reserve',
};

const habitText = ({ kind, count, example }: Habit): string =>
  `The costliest habit was ${HABITS[kind]}, ${count === 1 ? 'once' : `${count} times`}. For example, ${correctionText(example)}`;

const swingText = (name: string, { card, at, from, to }: CardSwing): string =>
  `The ${name} card, ${card} at move ${at}, took the chance from ${percent(from)} to ${percent(to)}.`;

function reviewLines(review: CoachReview): string[] {
  const { verdict, accuracy, points, luckiest, unluckiest, habit, mistakes, hindsight } = review;
  const [first = 0, last = 0] = [points[0]?.chance, points.at(-1)?.chance];
  return [
    `${VERDICTS[verdict]} Accuracy: ${accuracy} of 100.`,
    `Not seeing the stock, the fair player wins ${percent(first)} of games that begin this way, and ${percent(last)} from where this line ends.`,
    luckiest && swingText('luckiest', luckiest),
    unluckiest && swingText('unluckiest', unluckiest),
    habit && habitText(habit),
    ...(mistakes.length > 0 ? mistakes.map(mistakeText) : ['No single mistake was confirmed.']),
    hindsight && hindsightText(hindsight),
  ].filter((line) => line !== null);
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
