import {
  type Card,
  type CardMove,
  cardsHome,
  movesFrom,
  placeKey,
  RULES,
  type Source,
  topOf,
  type View,
} from '../../engine/index.ts';
import { type Board, isOver } from '../../play/index.ts';
import { capitalised } from '../../words/index.ts';
import { dotted, lines, nameText, smallPrint } from '../kit/markup.ts';
import type { Display, Question, QuestionWords } from '../kit/presentation.ts';
import { widthOf } from './labels.ts';
import { pressText } from './phrasing/moves.ts';

const cardUnder = (view: View, { to }: CardMove): Card | undefined =>
  typeof to === 'number' ? topOf(view, to) : undefined;

/** Whether the card could also go on the twin of the one that this move puts it on. */
function twinsAmong(view: View, move: CardMove): boolean {
  const onto = cardUnder(view, move);
  if (!onto || move.type !== 'move') return false;
  return movesFrom(view, move.from).some((other) => other.to !== move.to && cardUnder(view, other) === onto);
}

export function selectionText({ words, nameOf, isSpoken, board: { view } }: Display, from: Source): string {
  const places = movesFrom(view, from).map((move) => {
    const onto = cardUnder(view, move);
    const place = placeKey(move.to);
    if (!onto) return words.cards.place({ place });
    const card = nameOf(onto);
    return isSpoken || twinsAmong(view, move) ? words.board.cardInPile({ card, pile: place }) : card;
  });
  const facts = { card: nameOf(topOf(view, from) as Card), places: words.or(places) };
  return (isSpoken ? words.board.spoken.whereTo : words.board.whereTo)(facts);
}

export const gameTitle = (display: Display): string => display.presentation.title(display);

export const progressText = ({ words, board: { view, moves } }: Display): string =>
  words.board.progress({ home: cardsHome(view), cards: RULES[view.kind].cards.length, moves });

/** A line on a screen 360 px wide. Small print is a little narrower than a label, which leaves a margin. */
const LINE = 298;

export const playerAndTitle = (display: Display): string =>
  dotted(!display.presentation.crowd && nameText(display.viewer), gameTitle(display));

/** The count moves whole to a line of its own, before a phone could break it. */
export function statusLine(display: Display): string {
  const parts = [playerAndTitle(display), !display.presentation.brief && progressText(display)];
  const joined = dotted(...parts);
  return widthOf(joined.replaceAll('**', '')) <= LINE ? smallPrint(joined) : smallPrint(...parts);
}

function happened(display: Display, tellsPress: boolean): string | undefined {
  const { words, board, presentation } = display;
  const ending = presentation.ending(display);
  if (isOver(board)) return ending;
  const press = board.expected ? undefined : pressText(display, board.steps, board.automatic);
  const doubt = board.search === 'no-way-found' && words.board.noWayFound;
  const opening = !presentation.brief && words.board.opening({ rank: board.view.base });
  const nudge = board.nudged && !display.says && words.casual.nudge;
  const said = display.says ?? press;
  // It may begin with a card, which Russian and Polish spell out in lower case.
  const what = said && display.isSpoken ? capitalised(said, words.language) : said;
  const first = what ? (presentation.crowd?.told(display, what) ?? what) : opening;
  return lines((tellsPress || display.says) && first, ending, doubt, nudge);
}

/** Under the status: what just happened, or what the board is asking. */
export function headline(display: Display, { tellsPress = true } = {}): string {
  const { panel, notice } = display;
  if (panel?.type === 'ask') return questionWords(display, panel.question).asks;
  if (panel?.type === 'select') return selectionText(display, panel.from);
  const { board } = display;
  const brief = !board.ending && !board.closed && display.presentation.brief?.(display);
  return lines(happened(display, tellsPress), notice, brief);
}

/** The ways of discarding a game that its mode allows. Each is asked about first. */
export function questionsOf({ terms: { allows, quitsAs } }: Board): Question[] {
  return [
    ...(allows.restart ? (['restart'] as const) : []),
    ...(allows.redeal ? (['new-deal'] as const) : []),
    ...(quitsAs ? (['quit'] as const) : []),
  ];
}

export function questionWords({ words, board, presentation }: Display, question: Question): QuestionWords {
  if (question === 'quit' && presentation.quitWords) return presentation.quitWords(words);
  const { quitsAs = 'gave-up', allows } = board.terms;
  if (question === 'restart' && allows.undo === 'never') return words.board.questions['next-try'];
  return words.board.questions[question === 'quit' ? quitsAs : question];
}
