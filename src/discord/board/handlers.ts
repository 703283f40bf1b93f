import { movesFrom } from '../../engine/index.ts';
import { type Action, isOver, type Shown } from '../../play/index.ts';
import { type Answer, inPlace, note } from '../answer.ts';
import type { ControlOf } from '../controls.ts';
import type { Handlers } from '../handler.ts';
import { lines } from '../markup.ts';
import { notOurs } from '../phrasing/denials.ts';
import { eagerOffer } from '../settings/eager-offer.ts';
import type { Visit } from '../visit.ts';
import { moveToBottom } from './bottom.ts';
import { gameTitle } from './captions.ts';
import type { BOARD_CONTROLS } from './controls.ts';
import { type Display, displayOf, type Overlay } from './display.ts';
import { cardsSeenOf } from './illustration.ts';
import { boardMessage } from './message.ts';
import { readMenuChoice } from './move-menu.ts';
import { answerOutcome, withBoard } from './outcomes.ts';
import { onOwnBoard } from './owner.ts';
import { presentationOf } from './presentations.ts';
import { questionsOf } from './questions.ts';

/** What a press that makes no move has to say for itself. */
function reportOf({ words, board: { moves, undone, pursuit } }: Display, action: Action): Overlay {
  if (pursuit && moves === 0) return { says: words.puzzle.backAtStart };
  switch (action.type) {
    case 'undo':
      return { says: words.board.undone({ moves }) };
    case 'restart':
    case 'rewind':
      return { says: words.board.rewound({ moves, undone }) };
    case 'redo':
    case 'redo-all':
      return { panel: { type: 'more' } };
    default:
      return {};
  }
}

export async function act(
  visit: Visit,
  shown: Shown,
  action: Action,
  overlay: Overlay = {},
): Promise<Answer> {
  const { play, words } = visit;
  return answerOutcome(words, await play.referee.act(shown, action), async ({ board }) => {
    const after = isOver(board) ? await presentationOf(board.facts).afterEnd?.(visit, board) : undefined;
    const offer = isOver(board) ? [] : await eagerOffer(visit, board);
    const report = { ...reportOf(displayOf(words, board), action), ...overlay };
    return inPlace(boardMessage(words, board, report), ...(after ? [after] : offer));
  });
}

function choose(visit: Visit, shown: Shown, value: string): Answer | Promise<Answer> {
  const choice = readMenuChoice(value);
  if (!choice) return notOurs(visit.words);
  if (choice.type !== 'page') return act(visit, shown, choice);
  return withBoard(visit, shown, (board) => inPlace(boardMessage(visit.words, board, { page: choice.page })));
}

function show(visit: Visit, control: ControlOf<'show'>): Promise<Answer> {
  const { words } = visit;
  const { panel } = control;
  return withBoard(visit, control, (board) => {
    const isImpossible =
      ((panel.type === 'more' || panel.type === 'seen') &&
        presentationOf(board.facts).cornerButton !== undefined) ||
      (panel.type === 'select' && movesFrom(board.view, panel.from).length === 0) ||
      (panel.type === 'ask' && !questionsOf(board).includes(panel.question));
    const says = panel.type === 'more' && board.terms.allows.advice ? words.board.winnableLooks : undefined;
    if (isImpossible) return note(words.refusals.notNow);
    return inPlace(boardMessage(words, board, { panel, says }));
  });
}

function showCardsSeen(visit: Visit, shown: Shown): Promise<Answer> {
  const { words } = visit;
  return withBoard(visit, shown, (board) => {
    if (board.settings.board === 'picture')
      return inPlace(boardMessage(words, board, { panel: { type: 'seen' }, says: words.board.seen }));
    const title = words.table.seen({ title: gameTitle(displayOf(words, board)) });
    return note(lines(title, cardsSeenOf(words, board.view).tell()));
  });
}

export const boardHandlers: Handlers<keyof typeof BOARD_CONTROLS> = {
  act: onOwnBoard((visit, control) => act(visit, control, control.action)),
  follow: onOwnBoard((visit, control) => act(visit, control, { type: 'move', move: control.move })),
  menu: onOwnBoard(choose),
  show: onOwnBoard(show),
  seen: onOwnBoard(showCardsSeen),
  bottom: onOwnBoard(moveToBottom),
};
