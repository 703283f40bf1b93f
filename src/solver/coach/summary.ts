import type { Move, Position } from '../../engine/index.ts';
import { changesBy, graphOf, type Point, type Replayed, replayed } from './graph.ts';
import { type Accuracy, accuracyOf, type Decider, deciderOf, deciderOfLoss } from './verdict.ts';

/** One step of the graph, which ends once `at` moves have been made. */
export interface Swing {
  readonly at: number;
  readonly from: number;
  readonly to: number;
}

/** How a game went. It names no card and no move, and owes nothing to cards that were not turned. */
export interface Summary extends Accuracy {
  readonly won: boolean;
  readonly verdict: Decider;
  /** For an unfinished game that was as good as lost, what made it so. */
  readonly leaning: Decider | null;
  /** A game that was left while it could still be won ends above 0. */
  readonly points: readonly Point[];
  /** The cards' largest rise and fall. */
  readonly luckiest: Swing | null;
  readonly unluckiest: Swing | null;
  /** The largest fall at the player's moves. It is an estimate, which may suggest a mistake but proves none. */
  readonly steepestDip: Swing | null;
}

/** A smaller step may be no more than the estimate's own error. */
const LEAST_SWING = 0.05;
const AS_GOOD_AS_LOST = 0.02;

function largestSwing(points: readonly Point[], cause: Point['by'], direction: 1 | -1): Swing | null {
  const sizeOf = ({ from, to }: Swing): number => direction * (to - from);
  const swings = changesBy(cause, points).map(({ from, to }) => ({
    at: to.at,
    from: from.chance,
    to: to.chance,
  }));
  return (
    swings.filter((swing) => sizeOf(swing) >= LEAST_SWING).sort((a, b) => sizeOf(b) - sizeOf(a))[0] ?? null
  );
}

export function summaryOver(game: Replayed, points: readonly Point[]): Summary {
  const { accuracy, decisions } = accuracyOf(game, points);
  const verdict = deciderOf(game, points, accuracy);
  const isHopeless = (points.at(-1) as Point).chance <= AS_GOOD_AS_LOST;
  return {
    won: verdict === 'won',
    verdict,
    leaning: verdict === 'unfinished' && isHopeless ? deciderOfLoss(points, accuracy) : null,
    accuracy,
    decisions,
    points,
    luckiest: largestSwing(points, 'cards', 1),
    unluckiest: largestSwing(points, 'cards', -1),
    steepestDip: largestSwing(points, 'player', -1),
  };
}

/** A review's graph, verdict and accuracy alone, without its play-outs and proofs. */
export function summarise(
  start: Position,
  line: readonly Move[],
  automatic: readonly number[] = [],
): Summary {
  const game = replayed(start, line, automatic);
  return summaryOver(game, graphOf(game).points);
}
