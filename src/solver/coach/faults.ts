import {
  type Card,
  heightOf,
  type Move,
  mustPlay,
  pileAt,
  type Position,
  revealsCard,
  suitOf,
  topOf,
  viewOf,
} from '../../engine/index.ts';
import { isSameMove } from './plans.ts';
import { stepsOf } from './reasons.ts';

export const HABITS = ['drew-past', 'buried', 'too-soon', 'clogged'] as const;

/** What went wrong with a move. `card` is the one moved, unless it says otherwise. */
export type Fault =
  /** A card was turned while `card` had a good move. With `covered`, the draw buried it in the waste. */
  | { readonly kind: 'drew-past'; readonly card: Card; readonly covered: boolean }
  /** It went on a pile that holds `under`, which had `wait` cards to go home before it. */
  | { readonly kind: 'buried'; readonly card: Card; readonly under: Card; readonly wait: number }
  /** It went home, where the better line builds `needed` on it, or keeps it for later. */
  | { readonly kind: 'too-soon'; readonly card: Card; readonly needed: Card | undefined }
  /** It went to the reserve, on top of any `under`. */
  | { readonly kind: 'clogged'; readonly card: Card; readonly under: Card | undefined }
  /** It went on `under`, which was far from home but better left free. */
  | { readonly kind: 'blocked'; readonly card: Card; readonly under: Card }
  | { readonly kind: 'filled-space' | 'took-back'; readonly card: Card };

/** A card is nearly due if no more than this many must go home before it. */
const NEARLY_DUE = 2;

/** How many cards must go home before this one can. */
function waitOf(position: Position, card: Card): number {
  const waits = position.foundations
    .filter(({ suit }) => suit === suitOf(card))
    .map(({ size }) => heightOf(position, card) - size);
  return Math.min(...waits.filter((wait) => wait >= 0));
}

/** Tells a move's fault by comparing it with the better plan. It reads no stock card. */
export function faultOf(position: Position, played: Move, plan: readonly Move[]): Fault {
  const better = stepsOf(position, plan);
  const [first] = better;
  if (played.type === 'draw') {
    const fromWaste = better.find(({ from }) => from === 'waste');
    return { kind: 'drew-past', card: (fromWaste ?? first)?.card as Card, covered: fromWaste !== undefined };
  }
  // The right move, but it refilled its pile before the others were made.
  if (first && revealsCard(viewOf(position), played) && plan.some((move) => isSameMove(move, played)))
    return { kind: 'drew-past', card: first.card, covered: false };

  const { card, onto } = mustPlay(position, played).step;
  if (played.type === 'take-back') return { kind: 'took-back', card };
  if (played.to === 'foundation')
    return { kind: 'too-soon', card, needed: better.find((step) => step.onto === card)?.card };
  if (played.to === 'reserve') return { kind: 'clogged', card, under: topOf(position, 'reserve') };
  if (!onto) return { kind: 'filled-space', card };
  // The highest card in the pile, of those that are due first.
  const under = pileAt(position, played.to).reduce((due, each) =>
    waitOf(position, each) <= waitOf(position, due) ? each : due,
  );
  const wait = waitOf(position, under);
  return wait <= NEARLY_DUE && wait < waitOf(position, card)
    ? { kind: 'buried', card, under, wait }
    : { kind: 'blocked', card, under: onto };
}
