import { dailyKind as kind, date } from '../control-fields.ts';

export const DAILY_CONTROLS = {
  daily: { kind },
  /** As `daily`, from a panel that shows one date. */
  enter: { kind, date },
  day: { kind, date },
};
