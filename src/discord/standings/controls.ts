import { PERIODS } from '../../play/index.ts';
import {
  count,
  dailyKind as kind,
  date,
  either,
  flag,
  oneOf,
  optional,
  snowflake,
} from '../control-fields.ts';

export const STANDINGS_CONTROLS = {
  /** With a `player`, it turns the page in place for them. */
  leaders: {
    kind: optional(kind),
    period: either(oneOf(PERIODS), date),
    page: count,
    player: optional(snowflake),
  },
  period: { kind, player: snowflake },
  strikes: { kind, date, page: count, inPlace: flag },
  /** Asks, over the page of the list that it was pressed on. */
  'ask-strike': { kind, date, page: count, player: snowflake },
  strike: { kind, date, player: snowflake, sure: flag },
};
