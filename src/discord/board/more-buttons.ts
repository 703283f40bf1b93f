import { type Button, button } from '../components.ts';
import { rulesButton } from './buttons.ts';
import { acting, type Display, showing, shownOf } from './display.ts';
import { presentationOf } from './presentations.ts';
import { askButton, questionsOf } from './questions.ts';
import { keysOf, tableButtons } from './table-buttons.ts';

/** The buttons under More, in as many rows as the table has, so that the message keeps its height. */
export function moreButtons(display: Display): Button[][] {
  const { board, panel } = display;
  const { buttons } = display.words.board;
  const shown = shownOf(board);
  const seen =
    panel?.type === 'seen'
      ? button(buttons.table, showing(board, { type: 'more' }))
      : button(buttons.seen, { type: 'seen', ...shown });
  const outlook =
    presentationOf(board.facts).moreButton?.(display) ??
    button(buttons.winnable, { type: 'winnable', ...shown }, 'blue', board.ending !== 'lost');
  const height = keysOf(display).length;

  const rows = [
    [
      button(buttons.redo, acting(board, { type: 'redo' }), 'grey', board.undone > 0),
      button(buttons.redoAll, acting(board, { type: 'redo-all' }), 'grey', board.undone > 1),
      rulesButton(display),
    ],
    ...(height > 4 ? [[seen], [outlook]] : [[seen, outlook]]),
    [button(buttons.bottom, { type: 'bottom', ...shown })],
    questionsOf(board).map((question) => askButton(display, question)),
  ];
  if (height === rows.length) return rows;
  const piles = tableButtons(display).slice(1, 1 + height - rows.length);
  return [...piles, ...rows];
}
