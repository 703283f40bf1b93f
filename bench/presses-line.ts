import {
  afterPress,
  firstMoment,
  isWon,
  type Move,
  movesIn,
  type Position,
  viewOf,
  withAutoplay,
} from '../src/engine/index.ts';
import { fairPlan } from '../src/solver/players/fair-player.ts';

/** A game that has taken this many plans is going round in circles, and is lost. */
const MOST_PLANS = 400;

/**
 * The fair player's game with eager autoplay, every move written out, if it wins. Its plans expect only the safe
 * moves, so it plans again whenever eager autoplay sends more cards home.
 */
export function eagerWin(start: Position): Move[] | undefined {
  const line: Move[] = [];
  let moment = firstMoment(start);
  for (let plans = 0; plans < MOST_PLANS; plans++) {
    const plan = fairPlan(viewOf(moment.position), moment.held);
    if (!plan) return undefined;
    for (const move of plan) {
      const expected = withAutoplay(moment, [move]);
      const press = withAutoplay(moment, [move], 'eager');
      line.push(...movesIn(press));
      moment = afterPress(moment, press);
      if (isWon(moment.position)) return line;
      if (press.automatic.length > expected.automatic.length) break;
    }
  }
  return undefined;
}
