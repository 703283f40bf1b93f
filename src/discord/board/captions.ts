import { type Card, cardsHome, movesFrom, placeKey, RULES, type Source, topOf } from '../../engine/index.ts';
import { dotted, mention, smallPrint } from '../markup.ts';
import { pressText } from '../phrasing/moves.ts';
import type { Display } from './display.ts';
import { presentationOf } from './presentations.ts';
import { questionWords } from './questions.ts';

export const gameTitle = (display: Display): string => presentationOf(display.board.facts).title(display);

export const progressText = ({ words, board: { view, moves } }: Display): string =>
  words.board.progress({ home: cardsHome(view), cards: RULES[view.kind].cards.length, moves });

export const statusLine = (display: Display): string =>
  dotted(mention(display.board.facts.player), gameTitle(display), progressText(display));

function selectionText({ words, nameOf, board: { view } }: Display, from: Source): string {
  const places = movesFrom(view, from).map(({ to }) => {
    const onto = typeof to === 'number' && topOf(view, to);
    return onto ? nameOf(onto) : words.cards.place({ place: placeKey(to) });
  });
  return words.board.whereTo({ card: nameOf(topOf(view, from) as Card), places: words.or(places) });
}

/** The line under the status: what just happened, or what the board is asking. */
export function headline(display: Display): string {
  const { words, board, says, panel } = display;
  if (says) return says;
  if (panel?.type === 'ask') return questionWords(display, panel.question).asks;
  if (panel?.type === 'select') return selectionText(display, panel.from);
  return (
    presentationOf(board.facts).ending(display) ??
    pressText(display, board.steps, board.automatic) ??
    words.board.opening({ rank: board.view.base })
  );
}

function legend({ words, board: { view, terms }, panel }: Display): string {
  if (panel?.type === 'more' && terms.allows.advice) return words.board.winnableLooks;
  return RULES[view.kind].reserve.capacity > 0 ? words.board.legendWithReserve : words.board.legend;
}

/** The small print under the controls. */
export function footer(display: Display, isPlayable: boolean): string {
  const notes = presentationOf(display.board.facts).notes(display);
  return smallPrint(display.footnote ?? (isPlayable && legend(display)), ...notes, display.postscript);
}
