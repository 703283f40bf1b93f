import type { Handlers } from '../handler.ts';
import type { COACH_CONTROLS } from './controls.ts';
import { onOwnBoard } from '../board/owner.ts';
import { showHint, showReview, showWinnable } from './advice.ts';
import { showWinningLine } from './winning-line.ts';

export const coachHandlers: Handlers<keyof typeof COACH_CONTROLS> = {
  hint: onOwnBoard(showHint),
  winnable: onOwnBoard(showWinnable),
  review: onOwnBoard(showReview),
  line: showWinningLine,
};
