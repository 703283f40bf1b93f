import { movesFrom } from '../../engine/index.ts';
import { type Action, type Board, isOver, nextDeal, type Shown } from '../../play/index.ts';
import { type Answer, inPlace, note, words } from '../answer.ts';
import { gameTitle, statusLine } from '../board/captions.ts';
import { shownOf } from '../board/look.ts';
import { boardMessage } from '../board/message.ts';
import { readMenuChoice } from '../board/move-menu.ts';
import { lines, row } from '../components.ts';
import type { BoardControl, Panel } from '../controls.ts';
import { dailyButton, playButton } from '../shared-buttons.ts';
import type { Visit } from '../visit.ts';
import { denialText, NOT_OURS } from '../wording/denials.ts';
import { mention } from '../wording/phrases.ts';
import { allCardsSeen } from '../wording/table.ts';
import { showHint, showReview, showWinnable } from './advice.ts';
import { answerOutcome } from './outcomes.ts';
import { resultCard } from './result-card.ts';
import { postedBoard } from './starting.ts';

async function act(visit: Visit, shown: Shown, action: Action): Promise<Answer> {
  return answerOutcome(await visit.play.boards.act(shown, action), async ({ board }) => {
    const card = isOver(board) && board.facts.mode === 'daily' && (await resultCard(visit, board.facts));
    const says =
      action.type === 'undo' && !board.ending
        ? `Undone: back to ${board.moves === 0 ? 'the deal' : `move ${board.moves}`}.`
        : undefined;
    return inPlace(boardMessage(board, { says }), ...(card ? [card] : []));
  });
}

async function look(
  visit: Visit,
  shown: Shown,
  then: (board: Board) => Answer | Promise<Answer>,
): Promise<Answer> {
  return answerOutcome(await visit.play.boards.look(shown), ({ board }) => then(board));
}

function show(board: Board, panel: Panel): Answer {
  const isImpossible =
    (panel.type === 'select' && movesFrom(board.view, panel.from).length === 0) ||
    (panel.type === 'ask' && panel.question !== 'quit' && board.facts.mode === 'daily');
  return isImpossible ? note(denialText({ kind: 'not-now' })) : inPlace(boardMessage(board, { panel }));
}

async function moveToBottom(visit: Visit, board: Board): Promise<Answer> {
  const retired = words(lines(statusLine(board), '-# This board has moved further down.'));
  const isPrivate = visit.onPrivateMessage || board.facts.mode === 'daily';
  return inPlace(retired, await postedBoard(visit, board, isPrivate ? 'private' : 'public'));
}

/** A game left midway gives its message to the next; one that ended stays in the channel as a result. */
async function redeal(visit: Visit, board: Board): Promise<Answer> {
  const { facts, view, ending } = board;
  if (facts.mode === 'daily') return note(denialText({ kind: 'not-in-a-daily' }));
  const started = await visit.play.dealer.start(visit.player, {
    kind: view.kind,
    request: nextDeal(facts),
    replacing: facts.id,
  });
  if (!('board' in started)) return note(denialText({ kind: 'not-now' }));
  // On a second tap, the game in the way is the one that the first tap dealt.
  const next = await postedBoard(visit, started.board, visit.onPrivateMessage ? 'private' : 'public');
  if (!ending && next.isPrivate === visit.onPrivateMessage) return inPlace(next);
  return look(visit, shownOf(board), (old) =>
    inPlace(boardMessage(old), ...(started.type === 'dealt' ? [next] : [])),
  );
}

async function notYours({ play }: Visit, shown: Shown): Promise<Answer> {
  const { game } = shown;
  const whose = `That is ${mention(game.player)}’s game, so only they can play it.`;
  if (game.mode === 'daily') return note(whose, row(dailyButton(game.kind)));
  const outcome = await play.boards.look(shown);
  return outcome.type === 'gone'
    ? note(NOT_OURS)
    : note(whose, row(playButton(outcome.board.view.kind, 'Start my own')));
}

export function pressBoard(visit: Visit, control: BoardControl, value = ''): Answer | Promise<Answer> {
  if (control.game.player !== visit.player) return notYours(visit, control);
  // A daily is drawn only where nobody else can see it.
  if (control.game.mode === 'daily' && !visit.onPrivateMessage) return note(NOT_OURS);
  switch (control.type) {
    case 'act':
      return act(visit, control, control.action);
    case 'follow':
      return act(visit, control, { type: 'move', move: control.move });
    case 'menu': {
      const choice = readMenuChoice(value);
      if (!choice) return note(NOT_OURS);
      if ('move' in choice) return act(visit, control, { type: 'move', move: choice.move });
      return look(visit, control, (board) => inPlace(boardMessage(board, choice)));
    }
    case 'show':
      return look(visit, control, (board) => show(board, control.panel));
    case 'seen':
      return look(visit, control, (board) =>
        note(lines(`${gameTitle(board)}, top cards first`, allCardsSeen(board.view))),
      );
    case 'bottom':
      return look(visit, control, (board) => moveToBottom(visit, board));
    case 'redeal':
      return look(visit, control, (board) => redeal(visit, board));
    case 'hint':
      return showHint(visit, control);
    case 'winnable':
      return showWinnable(visit, control);
    case 'review':
      return showReview(visit, control);
  }
}
