import { isOver } from '../../play/index.ts';
import type { Message } from '../kit/answer.ts';
import { type Button, button, type Row, row, text, textWithButton } from '../kit/components.ts';
import type { Display } from '../kit/presentation.ts';
import { acting, askButton, followButton, showing, yesAndNo } from './buttons.ts';
import { questionsOf } from './captions.ts';
import { cardsSeen, choose, toBottom } from './controls.ts';
import { shownOf } from './display.ts';
import { moveMenu } from './move-menu.ts';
import { keysOf, tableButtons } from './table-buttons.ts';

/** The buttons under More, in as many rows as the table has, so that the message keeps its height. */
function moreButtons(display: Display, own: Button): Button[][] {
  const { board, panel } = display;
  const { buttons } = display.words.board;
  const shown = shownOf(board);
  const seen =
    panel?.type === 'seen'
      ? button(buttons.table, showing(board, { type: 'more' }))
      : button(buttons.seen, cardsSeen.id(shown));

  const height = keysOf(display).length;

  const rows = [
    [
      button(buttons.redo, acting(board, { type: 'redo' }), 'grey', board.undone > 0),
      button(buttons.redoAll, acting(board, { type: 'redo-all' }), 'grey', board.undone > 1),
      display.presentation.rulesButton(display),
    ],
    [seen, own],
    [button(buttons.bottom, toBottom.id(shown))],
    questionsOf(board).map((question) => askButton(display, question)),
  ];
  if (height === rows.length) return rows;
  const piles = tableButtons(display).slice(0, height - rows.length);
  return [...piles, ...rows];
}

// A second tap lands on whatever the first put under the finger. So every way back to the table lies where
// the table has nothing that acts: an answer in the menu's place, and Back in the place of More.

const isAtTable = ({ panel }: Display): boolean =>
  !panel || panel.type === 'table' || panel.type === 'select';

function answers(display: Display): Button[] | undefined {
  const { panel, hint } = display;
  if (panel?.type === 'ask') return yesAndNo(display, panel.question);
  if (display.answers) return display.answers;
  return hint && !isAtTable(display) ? [followButton(display, hint)] : undefined;
}

function lostButtons(display: Display): Button[] {
  const { words, board } = display;
  const idle = button(words.board.menu.noMoves, choose.id(shownOf(board)), 'grey', false);
  return display.presentation.lostButtons?.(display) ?? [idle];
}

/** What takes the menu's place, if anything does. */
const lastButtons = (display: Display): Button[] | undefined =>
  answers(display) ?? (display.board.ending === 'lost' ? lostButtons(display) : undefined);

/** More can hold what a lost table offers too, and Discord refuses an id twice. The lowest stays. */
function withoutRepeats(rows: readonly Button[][]): Button[][] {
  const lowest = new Map(rows.flat().map((each) => [each.custom_id, each]));
  return rows.map((buttons) => buttons.filter((each) => lowest.get(each.custom_id) === each));
}

/** The rows of a game that is not over. Every panel has the same number. */
function panelRows(display: Display): Row[] {
  const isAsking = display.panel?.type === 'ask';
  const own = !isAtTable(display) && display.presentation.moreButton?.(display);
  const above = (own ? moreButtons(display, own) : tableButtons(display)).map((buttons) =>
    isAsking ? buttons.map((each) => ({ ...each, disabled: true })) : buttons,
  );
  const last = lastButtons(display);
  const rows = withoutRepeats(last ? [...above, last] : above).map((buttons) => row(...buttons));
  return last ? rows : [...rows, moveMenu(display)];
}

/** More or Back, beside the small print. */
function cornerButton(display: Display): Button {
  const { words, board, panel } = display;
  const { more, back } = words.board.buttons;
  if (!display.presentation.moreButton) return display.presentation.rulesButton(display);
  if (isAtTable(display)) return button(more, showing(board, { type: 'more' }));
  return button(back, showing(board, { type: panel?.type === 'ask' ? 'more' : 'table' }), 'blue');
}

/** The buttons, the menu and the small print that every mode has under its picture. */
export function commonPad(display: Display, notes: string): Message['components'] {
  return isOver(display.board)
    ? [...display.presentation.endingRows(display), ...(notes ? [text(notes)] : [])]
    : [...panelRows(display), textWithButton(notes, cornerButton(display))];
}
