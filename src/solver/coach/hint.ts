import {
  afterMoves,
  DRAW,
  type Held,
  isWon,
  type Moment,
  type Move,
  moveByMove,
  type View,
  viewOf,
} from '../../engine/index.ts';
import { playAutomatic } from '../autoplayed.ts';
import { FIRST_TRY_POSITIONS, planEnding } from '../players/ending.ts';
import { consolationPlan, fairPlan, keysOf } from '../players/fair-player.ts';
import { faceOf, type Plan, restOf, withStandInStock, writtenOut } from './plans.ts';
import { type Reason, reasonFor } from './reasons.ts';

export interface Hint {
  readonly move: Move;
  readonly reason: Reason;
}

export interface Advice {
  /** Undefined if the fair player sees no way forward. */
  readonly hint: Hint | undefined;
  /** With the stock gone, the plan that the hint begins. Handed back next time, it is kept to. */
  readonly plan: Plan | undefined;
}

/**
 * The fair player's next move. `earlier` are the positions that this line has passed through since the stock
 * last changed, oldest first. The move leads to none of them, with autoplay on or off, unless it begins a win.
 */
export function advise(view: View, earlier: readonly View[], held: Held = [], known?: Plan): Advice {
  if (isWon(view)) return { hint: undefined, plan: undefined };
  const now = withStandInStock(view, held);
  const passed = [...earlier.filter(({ stockSize }) => stockSize === view.stockSize), view];
  const isEnding = view.stockSize === 0;
  const moves = isEnding ? endingMoves(now, passed, known) : movesOnward(now, passed);
  return {
    hint: moves?.[0] && { move: moves[0], reason: reasonFor(now.position, moves) },
    plan: isEnding && moves ? { from: now.position, moves } : undefined,
  };
}

/** The safe moves, and then what `choose` makes of the table after them. */
function afterSafeMoves(
  start: Moment,
  choose: (view: View, held: Held) => Move[] | undefined,
): Move[] | undefined {
  const { moves, end } = playAutomatic(start);
  const chosen = isWon(end.position) ? [] : choose(viewOf(end.position), end.held);
  return chosen && [...moves, ...writtenOut(end, chosen)];
}

/**
 * The rest of the plan that the fair player made when the last card was turned, if the player has kept to it.
 * That way, following hints plays the fair player's own game.
 */
function standingPlan(now: Moment, passed: readonly View[]): Move[] | undefined {
  const start = passed.length > 1 ? withStandInStock(passed[0] as View) : now;
  const moves = afterSafeMoves(start, fairPlan);
  return moves && restOf({ from: start.position, moves }, now.position);
}

/**
 * With the stock gone: the plan already begun, else a win, by new positions if it can be, else some progress.
 * Two searches may each lead through the other's start, so keeping to the `known` plan is what stops hints going
 * round in circles.
 */
function endingMoves(now: Moment, passed: readonly View[], known: Plan | undefined): Move[] | undefined {
  const faces = new Set(passed.map(faceOf));
  const isKnownHere = known !== undefined && faces.has(faceOf(known.from));
  const begun = isKnownHere ? restOf(known, now.position) : standingPlan(now, passed);
  if (begun) return begun;
  const wasSearched = !isKnownHere && passed.length === 1;
  const win = wasSearched ? undefined : afterSafeMoves(now, planEnding);
  if (!win) return movesOnward(now, passed);
  const goesBack = moveByMove(now, win).some(({ position }, at) => at > 0 && faces.has(faceOf(position)));
  const limits = { avoid: keysOf(passed), positions: FIRST_TRY_POSITIONS };
  return (goesBack ? afterSafeMoves(now, (view, held) => planEnding(view, held, limits)) : undefined) ?? win;
}

/** The first plan whose first move leads somewhere new. */
function movesOnward(now: Moment, passed: readonly View[]): Move[] | undefined {
  const view = viewOf(now.position);
  const faces = new Set(passed.map(faceOf));
  const isNew = ({ position }: Moment): boolean =>
    position.stock.length < view.stockSize || !faces.has(faceOf(position));
  const written = (chosen: Move[] | undefined): Move[] | undefined => chosen && writtenOut(now, chosen);
  const safeMoves = (): Move[] => playAutomatic(now).moves;
  const plans =
    view.stockSize > 0
      ? [
          safeMoves,
          () => standingPlan(now, passed),
          () => written(fairPlan(view, now.held, passed)),
          () => [DRAW],
        ]
      : [safeMoves, () => written(consolationPlan(view, now.held, passed))];
  for (const makePlan of plans) {
    const plan = makePlan();
    const next = plan?.[0] && afterMoves(now, [plan[0]]);
    if (next && isNew(next) && isNew(playAutomatic(next).end)) return plan;
  }
  return undefined;
}
