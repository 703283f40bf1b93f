import type { Shown } from '../../play/index.ts';
import type { Answer } from '../answer.ts';
import { starred } from '../board/marks.ts';
import { boardMessage } from '../board/message.ts';
import { moveText } from '../phrasing/moves.ts';
import type { Visit } from '../visit.ts';
import { hintText } from './phrasing.ts';
import { answerInTime } from './waiting.ts';

export function showHint(visit: Visit, shown: Shown): Promise<Answer> {
  const { play, words } = visit;
  return answerInTime(visit, shown, {
    work: play.adviser.hint(shown),
    meanwhile: { says: words.coach.thinking.hint },
    show: (display, hint) =>
      boardMessage(words, display.board, {
        hint: hint?.move,
        says: hint ? hintText(display, display.board.view, hint) : words.coach.noWayForward,
      }),
  });
}

/** The answer stays under More, where the question's own button is still under the finger. */
export function showWinnable(visit: Visit, shown: Shown): Promise<Answer> {
  const { play, words } = visit;
  const { winnable, thinking } = words.coach;
  const panel = { type: 'more' } as const;
  return answerInTime(visit, shown, {
    work: play.adviser.canWin(shown),
    meanwhile: { panel, says: thinking.winnable },
    show(display, advice) {
      const { board } = display;
      switch (advice.verdict) {
        case 'win': {
          const move = starred(display, moveText(display, board.view, advice.next));
          return boardMessage(words, board, { panel, hint: advice.next, says: winnable.yes({ move }) });
        }
        case 'loss': {
          const rewindTo = advice.lastWinnable;
          const says = rewindTo === undefined ? winnable.never : winnable.no;
          return boardMessage(words, board, { panel, rewindTo, says });
        }
        case 'unknown':
          return boardMessage(words, board, { panel, offersHint: true, says: winnable.unknown });
      }
    },
  });
}
