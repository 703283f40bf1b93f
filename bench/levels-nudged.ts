import {
  firstMoment,
  type Moment,
  type Move,
  type Position,
  type View,
  viewOf,
} from '../src/engine/index.ts';
import { playAutomatic, playChosen } from '../src/solver/autoplayed.ts';
import { advise } from '../src/solver/coach/hint.ts';
import { deservesNudge } from '../src/solver/nudge.ts';
import type { Chooser } from './ordinary-players.ts';
import { cpuMilliseconds } from './report.ts';

export interface NudgedPlay {
  /** The table when the stock is gone. */
  readonly end: Moment;
  /** The cards on which any board showed a nudge, heeded or not. */
  readonly nudgedCards: number;
  /** For each board, the CPU time to decide on a nudge. */
  readonly times: number[];
}

/** Plays through the stock a press at a time, taking the hint on every board that shows a nudge. */
export function playNudged(start: Position, choose: Chooser): NudgedPlay {
  const nudgedAt = new Set<number>();
  const times: number[] = [];
  const earlier: View[] = [];
  let plan: Move[] = [];
  let { end } = playAutomatic(firstMoment(start));
  while (end.position.stock.length > 0) {
    const view = viewOf(end.position);
    const { held } = end;
    const nudges: boolean[] = [];
    times.push(cpuMilliseconds(() => nudges.push(deservesNudge(view, held, () => earlier))));
    const hint = nudges[0] ? advise(view, earlier, held).hint : undefined;
    if (hint) {
      nudgedAt.add(view.stockSize);
      plan = [hint.move];
    } else if (plan.length === 0) plan = choose(view, held);
    end = playChosen(end, plan.splice(0, 1)).end;
    earlier.push(view);
  }
  return { end, nudgedCards: nudgedAt.size, times };
}
