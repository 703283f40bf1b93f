import type { Board } from '../../play/index.ts';
import { type Answer, inPlace } from '../answer.ts';
import type { Visit } from '../visit.ts';
import { type Overlay, shownOf } from './display.ts';
import { boardMessage } from './message.ts';

/** Where a glance cannot tell whether there is a way on, a worker searches, and that board is told if there is none. */
export function watchingForDeadEnd(
  { play, words }: Visit,
  board: Board,
  overlay: Overlay,
  answer: Answer,
): Answer {
  if (board.search !== 'in-doubt') return answer;
  return {
    ...answer,
    async later() {
      const searched = await play.adviser.searchForWayOn(shownOf(board));
      return searched?.ending || searched?.search
        ? inPlace(boardMessage(words, searched, overlay))
        : undefined;
    },
  };
}
