import type { Shown } from '../../play/index.ts';
import { type Answer, textMessage } from '../answer.ts';
import { lines, smallPrint } from '../markup.ts';
import type { Visit } from '../visit.ts';
import { statusLine } from './captions.ts';
import { displayOf } from './display.ts';
import { postedBoard } from './message.ts';
import { withBoard } from './outcomes.ts';

export function moveToBottom(visit: Visit, shown: Shown): Promise<Answer> {
  const { words } = visit;
  return withBoard(visit, shown, async (board) => {
    const retired = textMessage(lines(statusLine(displayOf(words, board)), smallPrint(words.board.moved)));
    return { replies: [await postedBoard(visit, board, 'same')], retired };
  });
}
