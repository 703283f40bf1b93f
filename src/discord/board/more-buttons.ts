import { type Button, button, row, type Row } from '../components.ts';
import type { Question } from './controls.ts';
import { acting, type Display, showing, shownOf } from './display.ts';
import { presentationOf } from './presentations.ts';
import { questionsOf, questionWords } from './questions.ts';

function confirmation(display: Display, question: Question): Button {
  const { board } = display;
  const control =
    question === 'new-deal'
      ? ({ type: 'redeal', ...shownOf(board) } as const)
      : acting(board, { type: question });
  return button(questionWords(display, question).yes, control, 'red');
}

function outlookButton({
  words: {
    board: { buttons },
  },
  board,
  rewindTo,
}: Display): Button {
  return rewindTo === undefined
    ? button(buttons.winnable, { type: 'winnable', ...shownOf(board) }, 'blue')
    : button(
        buttons.rewind({ moves: rewindTo }),
        acting(board, { type: 'rewind', moves: rewindTo }),
        'green',
      );
}

/** More, and the questions it asks. It has as many rows as the table, so the message keeps its height. */
export function moreRows(display: Display): Row[] {
  const { board, panel } = display;
  const { buttons } = display.words.board;
  const shown = shownOf(board);
  const ask = (question: Question): Button =>
    button(questionWords(display, question).button, showing(board, { type: 'ask', question }));
  const isAsking = panel?.type === 'ask';
  const back = button(
    isAsking ? buttons.keepPlaying : buttons.back,
    showing(board, { type: 'table' }),
    'blue',
  );

  return [
    row(
      button(buttons.redo, acting(board, { type: 'redo' }), 'grey', board.canRedo),
      button(buttons.seen, { type: 'seen', ...shown }),
      button(buttons.rules, { type: 'rules', kind: board.view.kind, inPlace: false }),
    ),
    row(presentationOf(board.facts).moreButton?.(display) ?? outlookButton(display)),
    row(...(isAsking ? [confirmation(display, panel.question)] : questionsOf(board).map(ask))),
    isAsking ? row(back) : row(back, button(buttons.bottom, { type: 'bottom', ...shown })),
  ];
}
