import {
  type Card,
  DRAW,
  type Held,
  isWon,
  type Move,
  type Position,
  RULES,
  type View,
  viewOf,
} from '../../engine/index.ts';
import { consolationPlan, fairPlan } from '../players/fair-player.ts';
import { after, faceOf, type Moment, momentsOf, playAutomatic, playChosen } from '../line.ts';
import { type Reason, reasonFor } from './reasons.ts';

export interface Hint {
  readonly move: Move;
  readonly reason: Reason;
}

/**
 * The engine plays only whole positions, so a view gets a stock of stand-ins. A plan ends when it turns a
 * card, and nothing looks at what it turned.
 */
function withStandInStock({ stockSize, ...table }: View): Position {
  return { ...table, stock: Array<Card>(stockSize).fill(RULES[table.kind].cards[0] as Card) };
}

/** Every move of a plan, safe moves included, up to the one that turns a card. */
function writtenOut(start: Moment, chosen: readonly Move[] | undefined): Move[] | undefined {
  if (!chosen || start.position.stock.length === 0) return chosen && playChosen(start, chosen).moves;
  return [...playChosen(start, chosen.slice(0, -1)).moves, ...chosen.slice(-1)];
}

/**
 * The rest of the plan that the fair player made when the last card was turned, if the player has kept to it.
 * That way, following hints plays the fair player's own game.
 */
function standingPlan(now: Moment, earlier: readonly View[]): Move[] | undefined {
  const [first] = earlier;
  if (!first) return undefined;
  const start = playAutomatic({ position: withStandInStock(first), held: [] }).end;
  if (isWon(start.position)) return undefined;
  const plan = writtenOut(start, fairPlan(viewOf(start.position), start.held)) ?? [];
  const face = faceOf(now.position);
  const at = momentsOf(start, plan.slice(0, -1)).findIndex(({ position }) => faceOf(position) === face);
  return at < 0 ? undefined : plan.slice(at);
}

/**
 * The fair player's next move, or undefined if it sees no way forward. `earlier` are the positions that this
 * line has passed through since the stock last changed, oldest first; the move leads to none of them, with
 * autoplay on or off.
 */
export function hint(view: View, earlier: readonly View[], held: Held = []): Hint | undefined {
  const now = { position: withStandInStock(view), held };
  if (isWon(view)) return undefined;
  const passed = [...earlier.filter(({ stockSize }) => stockSize === view.stockSize), view];
  const faces = new Set(passed.map(faceOf));
  const isNew = ({ position }: Moment): boolean =>
    position.stock.length < view.stockSize || !faces.has(faceOf(position));

  const plans = [
    () => playAutomatic(now).moves,
    () => standingPlan(now, passed.slice(0, -1)),
    () => writtenOut(now, fairPlan(view, held, passed)),
    () => (view.stockSize > 0 ? [DRAW] : writtenOut(now, consolationPlan(view, held, passed))),
  ];
  for (const makePlan of plans) {
    const plan = makePlan();
    const move = plan?.[0];
    if (!move) continue;
    const next = after(now, move);
    if (isNew(next) && isNew(playAutomatic(next).end)) return { move, reason: reasonFor(now.position, plan) };
  }
  return undefined;
}
