import { date, kind } from '../control-fields.ts';

export const DAILY_CONTROLS = {
  daily: { kind },
  day: { kind, date },
};
