import { LEVEL_CHOICES } from '../../play/index.ts';
import { shown } from '../board/controls.ts';
import {
  count,
  date,
  deal,
  flag,
  gameId,
  kind,
  move,
  oneOf,
  optional,
  snowflake,
  tagged,
} from '../control-fields.ts';
import { recording } from '../replay/controls.ts';
import { VISIBILITIES } from '../visibility.ts';

const request = tagged('type', '.', {
  usual: {},
  level: { level: oneOf(LEVEL_CHOICES) },
  number: { deal },
  challenge: { deal, player: snowflake, id: gameId },
  beat: { deal, player: snowflake, id: gameId, home: count, moves: count, assisted: flag },
  retry: { id: gameId, moves: count },
  practice: { server: snowflake, date, moves: count },
  from: { recording, moves: count, better: optional(move) },
});

const visibility = oneOf(VISIBILITIES);

export const CASUAL_CONTROLS = {
  start: { kind, request, visibility },
  /** An answer to "you have a game in progress". */
  confirm: { kind, request, visibility, replacing: optional(gameId) },
  redeal: shown,
};
