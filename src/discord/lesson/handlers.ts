import { privately } from '../answer.ts';
import { boardMessage } from '../board/message.ts';
import { withBoard } from '../board/outcomes.ts';
import type { Handlers } from '../handler.ts';
import type { LESSON_CONTROLS } from './controls.ts';

export const lessonHandlers: Handlers<keyof typeof LESSON_CONTROLS> = {
  lesson: (visit, { kind }) =>
    withBoard(
      visit,
      { game: { mode: 'lesson', player: visit.player, kind, step: 0 }, revision: 0 },
      (board) => privately(boardMessage(visit.words, board)),
    ),
};
