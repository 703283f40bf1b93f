import { onOwnBoard } from '../board/owner.ts';
import type { Handlers } from '../handler.ts';
import { showHint, showWinnable } from './advice.ts';
import type { COACH_CONTROLS } from './controls.ts';
import { showReview } from './review.ts';
import { tryAgain } from './try-again.ts';

export const coachHandlers: Handlers<keyof typeof COACH_CONTROLS> = {
  hint: onOwnBoard(showHint),
  winnable: onOwnBoard(showWinnable),
  review: onOwnBoard((visit, control) => showReview(visit, control, 0)),
  finding: onOwnBoard((visit, control) => showReview(visit, control, control.page)),
  again: onOwnBoard(tryAgain),
};
