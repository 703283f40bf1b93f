import {
  type Card,
  isSafeToSendHome,
  type Move,
  mustPlay,
  originOf,
  pileAt,
  type Place,
  type Position,
  revealsCard,
  legalMoves,
  type Step,
  viewOf,
} from '../../engine/index.ts';

/** Why a hinted move is made. Any `card` is another card than the one moved, and the plan does move it. */
export type Reason =
  /** No card can move, or (`couldMove`) no move looked better than a new card. */
  | { readonly kind: 'draw'; readonly couldMove: boolean }
  /** `safe`: no card will ever need it in the tableau. */
  | { readonly kind: 'goes-home'; readonly safe: boolean }
  /** It empties a pile, which the stock refills, so a new card comes without covering the waste. */
  | { readonly kind: 'turns-new-card' }
  /** It empties a pile, which stays empty. */
  | { readonly kind: 'opens-space' }
  /** It uncovers `card`, which then goes home, is built on another card, or fills a space. */
  | { readonly kind: 'frees-card'; readonly card: Card; readonly then: 'home' | 'build' | 'space' }
  /** `card` lies deeper in the same pile, and goes home once it is reached. */
  | { readonly kind: 'digs-for-card'; readonly card: Card }
  /** `card`, now at `from`, is then built on `onto`: the card moved, or the one that it uncovers. */
  | { readonly kind: 'makes-landing'; readonly card: Card; readonly from: Place; readonly onto: Card }
  /** It is the first step of emptying its pile. */
  | { readonly kind: 'clears-pile' }
  | { readonly kind: 'shortens-waste' }
  | { readonly kind: 'frees-reserve' }
  /** It is one of several moves that end with `card` going home. */
  | { readonly kind: 'prepares'; readonly card: Card }
  /** It shows `card` and nothing follows at once: the table is just better so. */
  | { readonly kind: 'uncovers'; readonly card: Card }
  /** A take-back with no use in sight but to be built on. */
  | { readonly kind: 'offers-landing' };

/** A player cannot be expected to see further than this many moves. */
export const HORIZON = 8;

/** A later step of the plan, with the depths at which its card lay and landed. */
interface Later extends Step {
  readonly from: Place;
  readonly fromDepth: number;
  readonly to: Place;
  readonly toDepth: number;
}

const depthAt = (position: Position, place: Place): number =>
  place === 'foundation' ? 0 : pileAt(position, place).length;

/** The plan's card moves, up to the horizon or the first that turns a card. */
export function stepsOf(start: Position, plan: readonly Move[]): Later[] {
  const steps: Later[] = [];
  let position = start;
  for (const move of plan.slice(0, HORIZON)) {
    if (move.type === 'draw') break;
    const moved = mustPlay(position, move);
    const [from, to] = [originOf(move), move.to];
    const toDepth = depthAt(moved.position, to);
    steps.push({ ...moved.step, from, fromDepth: depthAt(position, from), to, toDepth });
    if (moved.step.refill) break;
    position = moved.position;
  }
  return steps;
}

/** The reason for the first move of a plan that has every move written out. It reads no stock card. */
export function reasonFor(position: Position, plan: readonly Move[]): Reason {
  const view = viewOf(position);
  const [first, ...later] = stepsOf(position, plan);
  if (!first) return { kind: 'draw', couldMove: legalMoves(view).length > 1 };
  const { from, fromDepth, to } = first;
  if (from !== 'foundation' && to === 'foundation') {
    return { kind: 'goes-home', safe: isSafeToSendHome(view, from) };
  }
  if (revealsCard(view, first.move)) return { kind: 'turns-new-card' };
  if (typeof from === 'number' && fromDepth === 1) return { kind: 'opens-space' };

  /** The first step that takes from, or lands on, what lies at this depth now. */
  const nextUse = (place: Place, depth: number): Later | undefined =>
    place === 'foundation'
      ? undefined
      : later.find(
          (step) =>
            (step.from === place && step.fromDepth === depth) ||
            (step.to === place && step.toDepth === depth + 1),
        );
  const landing = (step: Later | undefined): Reason | undefined => {
    if (!step?.onto || step.card === first.card) return undefined;
    const movedBefore = later.slice(0, later.indexOf(step)).some(({ card }) => card === step.card);
    return movedBefore
      ? undefined
      : { kind: 'makes-landing', card: step.card, from: step.from, onto: step.onto };
  };

  const under = nextUse(from, fromDepth - 1);
  if (under?.from === from && under.to !== 'reserve') {
    const then = under.to === 'foundation' ? 'home' : under.onto ? 'build' : 'space';
    return { kind: 'frees-card', card: under.card, then };
  }
  const onMoved = nextUse(to, first.toDepth);
  const landed = landing(under) ?? (onMoved?.to === to ? landing(onMoved) : undefined);
  if (landed) return landed;

  if (from !== 'foundation') {
    for (let depth = fromDepth - 2; depth >= 1; depth--) {
      const step = nextUse(from, depth);
      if (step?.from !== from) break;
      if (step.to === 'foundation') return { kind: 'digs-for-card', card: step.card };
    }
  }
  if (from === 'waste') return { kind: 'shortens-waste' };
  if (from === 'reserve') return { kind: 'frees-reserve' };
  if (from !== 'foundation' && later.some((step) => step.from === from && step.fromDepth === 1)) {
    return { kind: 'clears-pile' };
  }
  const home = later.find((step) => step.to === 'foundation' && step.card !== first.card);
  if (home) return { kind: 'prepares', card: home.card };
  if (from === 'foundation') return { kind: 'offers-landing' };
  return { kind: 'uncovers', card: pileAt(position, from).at(-2) as Card };
}
