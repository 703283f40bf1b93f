import { isWon, legalMoves, type Moment, viewOf } from '../../engine/index.ts';
import { type Change, changesBy, isWinLost, type Point, type Replayed } from './graph.ts';

/** What decided a game. `autoplay` is the eager setting, where it cost more than the player's own choices. */
export type Decider = 'won' | 'play' | 'cards' | 'both' | 'autoplay' | 'unfinished';

/** Added to every chance, so that the estimate's noise in a game as good as decided counts for little. */
const MARGIN = 0.02;
/** The cards are blamed only if play kept this share of the odds. */
const KEPT_BY_SOUND_PLAY = 0.7;
/** Play like this loses with almost any cards, even when bad ones come first and leave it little to throw away. */
const HOPELESS_ACCURACY = 45;
/** Below this chance, no choice matters. */
const LEAST_LIVE_CHANCE = 0.01;
/** Accuracy is the share of its odds that a game would keep through this many of the player's average turns. */
const TURNS = 8;

const oddsOf = ({ chance }: Point): number => (chance + MARGIN) / (1 - chance + MARGIN);

/**
 * The share of the odds that these changes left. Shares multiply, where points could add up to many games' worth,
 * and a slip weighs the same in a good game as in a bad one.
 */
const keptBy = (changes: readonly Change[]): number =>
  changes.reduce((kept, { from, to }) => (kept * oddsOf(to)) / oddsOf(from), 1);

export const shareLost = (change: Change): number => Math.max(1 - keptBy([change]), 0);

/** Weighs all that the cards did against all that the player did, in a game that is over and was not won. */
export function deciderOfLoss(points: readonly Point[], accuracy: number): Decider {
  const [cards, player, autoplay] = [
    changesBy('cards', points),
    changesBy('player', points),
    changesBy('autoplay', points),
  ];
  if (points.at(-1)?.chance === 1 || player.some(isWinLost)) return 'play';
  if (autoplay.some(isWinLost)) return 'autoplay';
  const [byPlayer, byAutoplay] = [keptBy(player), keptBy(autoplay)];
  if (byAutoplay < Math.min(byPlayer, KEPT_BY_SOUND_PLAY)) return 'autoplay';
  const luck = cards.reduce((sum, { from, to }) => sum + to.chance - from.chance, 0);
  if (accuracy < HOPELESS_ACCURACY) return 'play';
  if (byPlayer >= KEPT_BY_SOUND_PLAY) return 'cards';
  return luck >= 0 || byPlayer <= keptBy(cards) ? 'play' : 'both';
}

/** As far as can be told without a look at the stock. */
export function deciderOf({ moments }: Replayed, points: readonly Point[], accuracy: number): Decider {
  const { position } = moments.at(-1) as Moment;
  if (isWon(position)) return 'won';
  return position.stock.length === 0 || points.at(-1)?.chance === 0
    ? deciderOfLoss(points, accuracy)
    : 'unfinished';
}

export interface Accuracy {
  /** From 0 to 100, which is the fair player's own. */
  readonly accuracy: number;
  /** The turns, from one card to the next, that had a choice of moves while the game was alive. */
  readonly decisions: number;
}

export function accuracyOf({ moments }: Replayed, points: readonly Point[]): Accuracy {
  const hasChoice = ({ position }: Moment): boolean => legalMoves(viewOf(position)).length > 1;
  const turns = changesBy('player', points).filter(
    ({ from, to }) => from.chance > LEAST_LIVE_CHANCE && moments.slice(from.at, to.at).some(hasChoice),
  );
  const lost = turns.reduce((sum, turn) => sum + shareLost(turn), 0) / Math.max(turns.length, 1);
  let kept = 1;
  for (let turn = 0; turn < TURNS; turn++) kept *= 1 - lost;
  return { accuracy: Math.round(100 * kept), decisions: turns.length };
}
