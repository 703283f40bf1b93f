import type { Board, Reviewed, Shown } from '../../play/index.ts';
import type { Scene } from '../../render/index.ts';
import { type Answer, inPlace, type Message } from '../answer.ts';
import { statusLine } from '../board/captions.ts';
import { cardWriterOf, type Look, shownOf } from '../board/look.ts';
import { boardMessage, tableMessage } from '../board/message.ts';
import { type Button, button, lines, row } from '../components.ts';
import type { Control } from '../controls.ts';
import type { Visit } from '../visit.ts';
import { hintText, NO_WAY_FORWARD, turningPointText } from '../wording/advice.ts';
import { moveText } from '../wording/moves.ts';
import { answerOutcome } from './outcomes.ts';

const withLook = (board: Board, look: Look): Answer => inPlace(boardMessage(board, look));

export async function showHint(visit: Visit, shown: Shown): Promise<Answer> {
  return answerOutcome(await visit.play.adviser.hint(shown), ({ board, advice }) => {
    if (!advice)
      return withLook(board, { says: `${NO_WAY_FORWARD} Try Undo, or “Can I still win?” under More.` });
    return withLook(board, { hint: advice.move, says: hintText(board.view, advice, cardWriterOf(board)) });
  });
}

export async function showWinnable(visit: Visit, shown: Shown): Promise<Answer> {
  return answerOutcome(await visit.play.adviser.canWin(shown), ({ board, advice }) => {
    const opening = 'I looked at the stock.';
    switch (advice.verdict) {
      case 'win': {
        const move = moveText(board.view, advice.next, cardWriterOf(board));
        return withLook(board, { hint: advice.next, says: `${opening} **Yes, you can win.** ★ ${move}.` });
      }
      case 'loss': {
        const rewindTo = advice.lastWinnable;
        const past =
          rewindTo === undefined
            ? 'I found no win earlier on either.'
            : 'You can rewind to where I last found a win.';
        return withLook(board, {
          panel: { type: 'more' },
          rewindTo,
          says: `${opening} **No, not from here.** ${past}`,
        });
      }
      case 'unknown':
        return withLook(board, {
          says: `${opening} **I can’t tell:** I found no win, but couldn’t rule one out.`,
        });
    }
  });
}

/** The game itself if it is still the player's current one; otherwise a new game from the same point. */
function retryButton(board: Board, moves: number): Button {
  const { facts, view, closed } = board;
  const start = { type: 'start', kind: view.kind, visibility: 'same' } as const;
  let control: Control = { type: 'act', ...shownOf(board), action: { type: 'rewind', moves } };
  if (facts.mode === 'daily')
    control = { ...start, request: { type: 'practice', server: facts.server, date: facts.date, moves } };
  else if (closed === 'replaced') control = { ...start, request: { type: 'retry', id: facts.id, moves } };
  return button('Retry from here', control, 'green');
}

function findings(board: Board, review: Reviewed): { says: string; scene: Scene; retryAt?: number } {
  const write = cardWriterOf(board);
  const asItStands = { view: board.view, steps: [] };
  switch (review.kind) {
    case 'turning-point': {
      const { view, played, winning, at } = review;
      return {
        says: turningPointText(review, write),
        scene: { view, steps: [], played, hint: winning },
        retryAt: at,
      };
    }
    case 'still-winnable':
      return {
        says: `**This game could still be won.**\n★ The next move: ${moveText(board.view, review.next, write)}`,
        scene: { ...asItStands, hint: review.next },
        retryAt: board.moves,
      };
    case 'never-winnable':
      return {
        says: review.dealProvenLost
          ? '**This deal could not be won**, whatever you played.'
          : '**I found no win at any point**, even from the deal, though there may be one.',
        scene: asItStands,
      };
    case 'won':
      return { says: 'You won this game.', scene: asItStands };
  }
}

function reviewMessage(board: Board, review: Reviewed): Message {
  const { says, scene, retryAt } = findings(board, review);
  const back = button('Back', { type: 'show', ...shownOf(board), panel: { type: 'table' } });
  const buttons = retryAt === undefined ? row(back) : row(retryButton(board, retryAt), back);
  return tableMessage(lines(statusLine(board), says), scene, board.settings, [buttons]);
}

export async function showReview(visit: Visit, shown: Shown): Promise<Answer> {
  return answerOutcome(await visit.play.adviser.review(shown), ({ board, advice }) =>
    inPlace(reviewMessage(board, advice)),
  );
}
