import { cardsHome, RULES } from '../../engine/index.ts';
import { isOver } from '../../play/index.ts';
import { dotted, lines, mention, type Part, smallPrint } from '../markup.ts';
import { pressText } from '../phrasing/presses.ts';
import type { Display } from './display.ts';
import { presentationOf } from './presentations.ts';
import { questionWords } from './questions.ts';
import { selectionText } from './selection.ts';

export const gameTitle = (display: Display): string => presentationOf(display.board.facts).title(display);

export const progressText = ({ words, board: { view, moves } }: Display): string =>
  words.board.progress({ home: cardsHome(view), cards: RULES[view.kind].cards.length, moves });

export const statusLine = (display: Display): string =>
  dotted(
    mention(display.board.facts.player),
    gameTitle(display),
    !presentationOf(display.board.facts).brief && progressText(display),
  );

function happened(display: Display): string | undefined {
  const { words, board } = display;
  const presentation = presentationOf(board.facts);
  const ending = presentation.ending(display);
  if (isOver(board)) return ending;
  const press = board.expected ? undefined : pressText(display, board.steps, board.automatic);
  const doubt = board.search === 'no-way-found' && words.board.noWayFound;
  const opening = !presentation.brief && words.board.opening({ rank: board.view.base });
  return lines(display.says ?? press ?? opening, ending, doubt);
}

/** Under the status: what just happened, or what the board is asking. */
export function headline(display: Display): string {
  const { panel, notice } = display;
  if (panel?.type === 'ask') return questionWords(display, panel.question).asks;
  if (panel?.type === 'select') return selectionText(display, panel.from);
  const { board } = display;
  const brief = !board.ending && !board.closed && presentationOf(board.facts).brief?.(display);
  return lines(happened(display), notice, brief);
}

/** Two lines of small print leave a phone room for the headline, so more notes than one crowd the legend out. */
function legend({ words, isSpoken, board }: Display, notes: readonly Part[]): Part {
  if (isSpoken || isOver(board) || (notes.length > 1 && board.moves > 0)) return undefined;
  return RULES[board.view.kind].reserve.capacity > 0 ? words.board.legendWithReserve : words.board.legend;
}

/** The small print under the controls. */
export function footer(display: Display): string {
  const notes = [...presentationOf(display.board.facts).notes(display), display.postscript].filter(Boolean);
  return smallPrint(legend(display, notes), ...notes);
}
