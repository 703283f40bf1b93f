import type { Board } from '../../play/index.ts';
import { type Button, button, row, type Row } from '../components.ts';
import type { Control, Panel } from '../controls.ts';
import { standingsButton } from '../shared-buttons.ts';
import { type Look, shownOf } from './look.ts';

export type Question = Extract<Panel, { type: 'ask' }>['question'];

function confirmation(board: Board, question: Question): Button {
  const shown = shownOf(board);
  if (question === 'new-deal') return button('Yes, new deal', { type: 'redeal', ...shown }, 'red');
  const quit = board.facts.mode === 'daily' ? 'Yes, end it' : 'Yes, give up';
  return button(
    question === 'quit' ? quit : 'Yes, restart',
    { type: 'act', ...shown, action: { type: question } },
    'red',
  );
}

/** More, and the questions it asks. It has as many rows as the table, so the message keeps its height. */
export function moreRows(board: Board, { panel, rewindTo }: Look): Row[] {
  const shown = shownOf(board);
  const show = (next: Panel): Control => ({ type: 'show', ...shown, panel: next });
  const ask = (label: string, question: Question): Button => button(label, show({ type: 'ask', question }));
  const { kind } = board.view;
  const isDaily = board.facts.mode === 'daily';

  const outlook =
    rewindTo === undefined
      ? button('Can I still win?', { type: 'winnable', ...shown }, 'blue')
      : button(
          rewindTo === 0 ? 'Rewind to the start' : `Rewind to move ${rewindTo}`,
          { type: 'act', ...shown, action: { type: 'rewind', moves: rewindTo } },
          'green',
        );
  const discards = isDaily
    ? [ask('End my attempt', 'quit')]
    : [ask('Restart', 'restart'), ask('New deal', 'new-deal'), ask('Give up', 'quit')];
  const isAsking = panel?.type === 'ask';
  const back = button(isAsking ? 'No, keep playing' : 'Back', show({ type: 'table' }), 'blue');

  return [
    row(
      button('Redo', { type: 'act', ...shown, action: { type: 'redo' } }, 'grey', board.canRedo),
      button('Cards seen', { type: 'seen', ...shown }),
      button('Rules', { type: 'rules', kind, inPlace: false }),
    ),
    row(board.facts.mode === 'daily' ? standingsButton(kind, board.facts.date) : outlook),
    row(...(isAsking ? [confirmation(board, panel.question)] : discards)),
    isAsking ? row(back) : row(back, button('Move board to the bottom', { type: 'bottom', ...shown })),
  ];
}
