import { dailyKind as kind, date, flag, optional } from '../control-fields.ts';

export const DAILY_CONTROLS = {
  daily: { kind },
  /** As `daily`, from a panel that shows one date. */
  enter: { kind, date },
  day: { kind, date },
  /** Without a date, the latest day. */
  archive: { date: optional(date), inPlace: flag },
  /** A menu of dates. */
  'archive-day': {},
  notify: {},
};
