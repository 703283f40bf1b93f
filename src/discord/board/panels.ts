import { type Button, button, row, type Row } from '../components.ts';
import { followButton } from './buttons.ts';
import { acting, type Display, showing, shownOf } from './display.ts';
import { moreButtons } from './more-buttons.ts';
import { moveMenu } from './move-menu.ts';
import { presentationOf } from './presentations.ts';
import { yesAndNo } from './questions.ts';
import { tableButtons } from './table-buttons.ts';

// A second tap lands on whatever the first put under the finger. So every way back to the table lies where
// the table has nothing that acts: an answer in the menu's place, and Back in the place of More.

const isAtTable = ({ panel }: Display): boolean =>
  !panel || panel.type === 'table' || panel.type === 'select';

function answers(display: Display): Button[] | undefined {
  const { words, board, panel, hint, rewindTo } = display;
  if (panel?.type === 'ask') return yesAndNo(display, panel.question);
  if (rewindTo !== undefined) {
    const label = words.board.buttons.rewind({ moves: rewindTo });
    return [button(label, acting(board, { type: 'rewind', moves: rewindTo }), 'green')];
  }
  if (display.offersHint)
    return [button(words.board.buttons.hint, { type: 'hint', ...shownOf(board) }, 'green')];
  return hint && !isAtTable(display) ? [followButton(display, hint)] : undefined;
}

function lostButtons(display: Display): Button[] {
  const { words, board } = display;
  const idle = button(words.board.menu.noMoves, { type: 'menu', ...shownOf(board) }, 'grey', false);
  return presentationOf(board.facts).lostButtons?.(display) ?? [idle];
}

function lastRow(display: Display): Row {
  const buttons = answers(display);
  if (buttons) return row(...buttons);
  return display.board.ending === 'lost' ? row(...lostButtons(display)) : moveMenu(display);
}

/** The rows of a game that is not over. Every panel has the same number. */
export function panelRows(display: Display): Row[] {
  const isAsking = display.panel?.type === 'ask';
  const hasMore = !presentationOf(display.board.facts).cornerButton;
  const rows = hasMore && !isAtTable(display) ? moreButtons(display) : tableButtons(display);
  return [
    ...rows.map((buttons) =>
      row(...(isAsking ? buttons.map((each) => ({ ...each, disabled: true })) : buttons)),
    ),
    lastRow(display),
  ];
}

/** More or Back, beside the small print. */
export function cornerButton(display: Display): Button {
  const { words, board, panel } = display;
  const { more, back } = words.board.buttons;
  const own = presentationOf(board.facts).cornerButton?.(display);
  if (own) return own;
  if (isAtTable(display)) return button(more, showing(board, { type: 'more' }));
  return button(back, showing(board, { type: panel?.type === 'ask' ? 'more' : 'table' }), 'blue');
}
