import { count, date, gameId, kind, oneOf, snowflake, tagged } from '../control-fields.ts';

const game = { player: snowflake, id: gameId };
const day = { server: snowflake, date };

export const recording = tagged('of', '_', {
  game,
  rival: game,
  attempt: day,
  par: day,
  winner: day,
  'daily-solution': day,
  solution: { player: snowflake, number: count },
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
