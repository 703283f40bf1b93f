import type { RacedBy } from '../../play/index.ts';
import { count, date, type Field, gameId, kind, oneOf, snowflake, tagged } from '../control-fields.ts';

const game = { player: snowflake, id: gameId };
const day = { server: snowflake, date };

const named = oneOf(['own', 'par']);

export const racedBy: Field<RacedBy> = {
  write: String,
  read: (text) => named.read(text) ?? count.read(text),
};

export const recording = tagged('of', '_', {
  game,
  rival: game,
  attempt: day,
  par: day,
  winner: day,
  'daily-solution': day,
  solution: { player: snowflake, number: count },
  race: { server: snowflake, race: gameId, by: racedBy },
});

const frame = { kind, recording, at: count };

export const REPLAY_CONTROLS = {
  /** Opens a replay in a message of its own. */
  replay: frame,
  /** Two buttons may lead to one table, and `by` keeps their ids apart. */
  step: { ...frame, by: oneOf(['previous', 'next', 'back', 'ahead', 'other']) },
  jump: frame,
  /** A daily's par line, in the server where it is pressed. */
  line: { kind, date },
};
