import { count, flag, gameId as race, oneOf } from '../control-fields.ts';

// Each names a race in the server where it is pressed.
export const RACE_CONTROLS = {
  join: { race },
  rematch: { race },
  replays: { race },
  /** Opens its standings in a message of their own. */
  racers: { race },
  /** Two buttons may lead to one page, and `by` keeps their ids apart. */
  'racers-page': { race, page: count, by: oneOf(['previous', 'next', 'refresh']) },
  watch: { race },
  stop: { race, stop: oneOf(['cancel', 'end']), isSure: flag },
};
