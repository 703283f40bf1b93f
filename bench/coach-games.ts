import {
  afterPress,
  DRAW,
  firstMoment,
  type GameKind,
  isWon,
  legalMoves,
  type Moment,
  type Move,
  movesIn,
  numberedDeal,
  viewOf,
  withAutoplay,
} from '../src/engine/index.ts';
import { type Autoplayed, playAutomatic, playChosen } from '../src/solver/autoplayed.ts';
import { advise } from '../src/solver/coach/hint.ts';
import type { Suspect } from '../src/solver/coach/mistakes.ts';
import type { Plan } from '../src/solver/coach/plans.ts';
import { playPair } from '../src/solver/coach/play-outs.ts';
import { fairGame, planNextCard } from '../src/solver/players/fair-player.ts';
import { judgementFor } from '../src/solver/players/judgement.ts';
import { below, type Random, seededRandom } from '../src/solver/random.ts';
import { unpackMove } from '../src/solver/search/packed-moves.ts';
import { PackedTable } from '../src/solver/search/packed-table.ts';
import { playCarelessly } from './solver-careless.ts';

// What the coach's benchmarks share: games by imperfect players, and a referee for moves.

export interface Sample {
  readonly kind: GameKind;
  /** The deals to measure on, given how many a full run takes. */
  readonly deals: (count: number) => number[];
}

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const shareText = (count: number, total: number): string =>
  total === 0 ? 'no cases' : `${((100 * count) / total).toFixed(1)}% (${count} of ${total})`;

export function anyMove({ position }: Moment, random: Random): Move | undefined {
  const moves = legalMoves(viewOf(position));
  return moves[below(moves.length, random)];
}

/** Plays until `stockLeft` cards are left, carelessly at this share of the turns. */
export function carelessOpening(kind: GameKind, deal: number, rate: number, stockLeft = 0): Autoplayed {
  const random = seededRandom(deal);
  const opening = playAutomatic(firstMoment(numberedDeal(kind, deal)));
  let { end } = opening;
  while (end.position.stock.length > stockLeft) {
    const table = new PackedTable(viewOf(end.position), end.held);
    const isCareless = random() < rate;
    const plan = isCareless
      ? playCarelessly(table, random).map((move) => unpackMove(table, move))
      : planNextCard(table, judgementFor(kind));
    const played = playChosen(end, isCareless && table.pileToRefill() < 0 ? [...plan, DRAW] : plan);
    opening.moves.push(...played.moves);
    end = played.end;
  }
  return { moves: opening.moves, end };
}

/** The whole line, once the fair player has played on as far as it can. */
export const playedOut = ({ moves, end }: Autoplayed): Move[] =>
  isWon(end.position) ? moves : [...moves, ...fairGame(end.position).moves];

/** Nearly all the endings that the fair player wins, it wins within this many positions. */
const REFEREE_ENDING_POSITIONS = 10_000;

/**
 * How much more often the better move wins than the one played. Unlike a review's own play-outs, these have the
 * fair player's whole look ahead and go on to the end of the game. They leave out its look at the next card,
 * which would take thirty times as long.
 */
export function refereedCost({ branches, unseen }: Suspect, pairs: number, random: Random): number {
  const player = judgementFor(branches[0].table.kind);
  const style = { player, cards: Infinity, endingPositions: REFEREE_ENDING_POSITIONS };
  return mean(Array.from({ length: pairs }, () => playPair(branches, unseen, style, random)));
}

const MOST_HINTS = 2000;

/** Follows hints from the last of these moments, until there is none. */
export function followHints(moments: readonly Moment[], autoplay: boolean): Autoplayed {
  let end = moments.at(-1) as Moment;
  let known: Plan | undefined;
  const moves: Move[] = [];
  const earlier = moments.slice(0, -1).map(({ position }) => viewOf(position));
  while (earlier.length < MOST_HINTS) {
    const { hint, plan } = advise(viewOf(end.position), earlier, end.held, known);
    if (!hint) return { moves, end };
    known = plan;
    earlier.push(viewOf(end.position));
    const press = withAutoplay(end, [hint.move], autoplay);
    moves.push(...movesIn(press));
    end = afterPress(end, press);
  }
  throw new Error('Hints went round in circles.');
}
