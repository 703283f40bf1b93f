import { shown } from '../board/controls.ts';
import { count, move } from '../control-fields.ts';

export const COACH_CONTROLS = {
  hint: shown,
  winnable: shown,
  review: shown,
  /** One page of a review. */
  finding: { ...shown, page: count },
  again: { ...shown, moves: count, better: move },
};
