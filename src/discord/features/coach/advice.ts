import type { Shown } from '../../../play/index.ts';
import { acting, followButton } from '../../board/buttons.ts';
import { shown } from '../../board/controls.ts';
import { shownOf, starred } from '../../board/display.ts';
import { boardMessage } from '../../board/message.ts';
import { moveText } from '../../board/phrasing/moves.ts';
import { answerInTime } from '../../board/waiting.ts';
import type { Answer } from '../../kit/answer.ts';
import { button, type Button } from '../../kit/components.ts';
import { control } from '../../kit/control.ts';
import type { Display } from '../../kit/presentation.ts';
import type { Visit } from '../../kit/visit.ts';
import { hintText } from './phrasing.ts';
import { reviewButton } from './review.ts';

function showHint(visit: Visit, shown: Shown): Promise<Answer> {
  const { play, words } = visit;
  return answerInTime(visit, shown, {
    work: play.adviser.hint(visit, shown),
    meanwhile: { says: words.coach.thinking.hint },
    show: (display, hint) =>
      boardMessage(visit, display.board, {
        hint: hint?.move,
        says: hint ? hintText(display, display.board.view, hint) : words.coach.noWayForward,
      }),
  });
}

/** The answer stays under More, where the question's own button is still under the finger. */
function showWinnable(visit: Visit, shown: Shown): Promise<Answer> {
  const { play, words } = visit;
  const { winnable, thinking } = words.coach;
  const panel = { type: 'more' } as const;
  return answerInTime(visit, shown, {
    work: play.adviser.canWin(visit, shown),
    meanwhile: { panel, says: thinking.winnable },
    show(display, advice) {
      const { board } = display;
      switch (advice.verdict) {
        case 'win': {
          const move = starred(display, moveText(display, board.view, advice.next));
          return boardMessage(visit, board, { panel, hint: advice.next, says: winnable.yes({ move }) });
        }
        case 'loss':
        case 'unknown': {
          // Once the stock is gone, Hint searches no further than this did, so it is not offered.
          if (advice.verdict === 'unknown' && board.view.stockSize > 0) {
            const answers = [hint.button(words.board.buttons.hint, shownOf(board), 'green')];
            return boardMessage(visit, board, { panel, answers, says: winnable.unknown });
          }
          const moves = advice.lastWinnable;
          const lost = moves === undefined ? winnable.never : winnable.no;
          const says =
            advice.verdict === 'loss'
              ? lost
              : winnable.undecided({ back: moves === undefined ? 'no' : 'yes' });
          if (moves === undefined) return boardMessage(visit, board, { panel, says });
          const rewind = button(
            words.board.buttons.rewind({ moves }),
            acting(board, { type: 'rewind', moves }),
            'green',
          );
          return boardMessage(visit, board, { panel, answers: [rewind], says });
        }
      }
    },
  });
}

export const hint = control('hint', shown, { run: showHint });
export const winnable = control('winnable', shown, { run: showWinnable });

/** Hint, then the hint's own move, and once the game has ended, Review. */
export function hintButton(display: Display): Button {
  const { words, board } = display;
  if (board.ending) return reviewButton(display);
  return display.hint
    ? followButton(display, display.hint)
    : hint.button(words.board.buttons.hint, shownOf(board), board.nudged ? 'green' : 'grey');
}

export const winnableButton = ({ words, board }: Display): Button =>
  winnable.button(words.board.buttons.winnable, shownOf(board), 'blue', board.ending !== 'lost');
