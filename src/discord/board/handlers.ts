import { movesFrom } from '../../engine/index.ts';
import { type Action, isOver, type Shown } from '../../play/index.ts';
import { type Answer, inPlace, note } from '../answer.ts';
import type { ControlOf } from '../controls.ts';
import type { Handlers } from '../handler.ts';
import { lines } from '../markup.ts';
import { notOurs } from '../phrasing/denials.ts';
import { allCardsSeen } from '../phrasing/table.ts';
import type { Visit } from '../visit.ts';
import { moveToBottom } from './bottom.ts';
import { gameTitle } from './captions.ts';
import type { BOARD_CONTROLS } from './controls.ts';
import { displayOf } from './display.ts';
import { boardMessage } from './message.ts';
import { readMenuChoice } from './move-menu.ts';
import { answerOutcome, withBoard } from './outcomes.ts';
import { onOwnBoard } from './owner.ts';
import { presentationOf } from './presentations.ts';
import { questionsOf } from './questions.ts';

async function act(visit: Visit, shown: Shown, action: Action): Promise<Answer> {
  const { play, words } = visit;
  return answerOutcome(words, await play.referee.act(shown, action), async ({ board }) => {
    const after = isOver(board) && (await presentationOf(board.facts).afterEnd?.(visit, board));
    const says =
      action.type === 'undo' && !board.ending ? words.board.undone({ moves: board.moves }) : undefined;
    return inPlace(boardMessage(words, board, { says }), ...(after ? [after] : []));
  });
}

function choose(visit: Visit, shown: Shown, value: string): Answer | Promise<Answer> {
  const choice = readMenuChoice(value);
  if (!choice) return notOurs(visit.words);
  if ('move' in choice) return act(visit, shown, { type: 'move', move: choice.move });
  return withBoard(visit, shown, (board) => inPlace(boardMessage(visit.words, board, choice)));
}

function show(visit: Visit, control: ControlOf<'show'>): Promise<Answer> {
  const { words } = visit;
  const { panel } = control;
  return withBoard(visit, control, (board) => {
    const isImpossible =
      (panel.type === 'select' && movesFrom(board.view, panel.from).length === 0) ||
      (panel.type === 'ask' && !questionsOf(board).includes(panel.question));
    return isImpossible ? note(words.refusals.notNow) : inPlace(boardMessage(words, board, { panel }));
  });
}

function showCardsSeen(visit: Visit, shown: Shown): Promise<Answer> {
  const { words } = visit;
  return withBoard(visit, shown, (board) =>
    note(
      lines(words.table.seen({ title: gameTitle(displayOf(words, board)) }), allCardsSeen(words, board.view)),
    ),
  );
}

export const boardHandlers: Handlers<keyof typeof BOARD_CONTROLS> = {
  act: onOwnBoard((visit, control) => act(visit, control, control.action)),
  follow: onOwnBoard((visit, control) => act(visit, control, { type: 'move', move: control.move })),
  menu: onOwnBoard(choose),
  show: onOwnBoard(show),
  seen: onOwnBoard(showCardsSeen),
  bottom: onOwnBoard(moveToBottom),
};
