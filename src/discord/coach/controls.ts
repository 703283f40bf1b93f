import { shown } from '../board/controls.ts';
import { date, kind } from '../control-fields.ts';

export const COACH_CONTROLS = {
  hint: shown,
  winnable: shown,
  review: shown,
  line: { kind, date },
};
