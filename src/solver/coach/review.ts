import { type Card, type Moment, type Move, type Position, writeMove } from '../../engine/index.ts';
import type { Verdict } from '../search/solve.ts';
import { sharedTree } from '../search/tree.ts';
import {
  changesBy,
  DEPTHS,
  graphOf,
  isAllKnown,
  isWinLost,
  type Point,
  type Replayed,
  replayed,
} from './graph.ts';
import { lastWin, solveAt } from './last-win.ts';
import {
  type Correction,
  correctionAt,
  type Habit,
  habitOf,
  type Mistake,
  mistakesAmong,
  slipsOf,
} from './mistakes.ts';
import { type Summary, summaryOver, type Swing } from './summary.ts';
import { deciderOfLoss } from './verdict.ts';
import { REVIEW_VERSION } from './version.ts';

/** What a search that sees the stock has proven. It is no blame: the player could not have known, or did not choose. */
export type Hindsight =
  /** The game could be won before the move played, and not after it. */
  | ({ readonly kind: 'lost-here' | 'lost-by-autoplay' } & Correction)
  /** The game could still be won where it was left. With the stock gone, that takes no hindsight to see. */
  | { readonly kind: 'still-winnable'; readonly next: string }
  | { readonly kind: 'never-winnable' };

export interface CardSwing extends Swing {
  readonly card: Card;
}

/** Plain data, the same for the same game on every machine. */
export interface CoachReview extends Summary {
  readonly version: number;
  readonly luckiest: CardSwing | null;
  readonly unluckiest: CardSwing | null;
  /** Up to three, costliest first. */
  readonly mistakes: readonly Mistake[];
  readonly habit: Habit | null;
  /** Only this, and whether a game with a stock left is `unfinished`, depend on cards that were never turned. */
  readonly hindsight: Hindsight | null;
}

const MOST_MISTAKES = 3;
/** Play-outs get the positions that the graph and the proofs have left of the first, but no fewer than the second. */
const BUDGET = { positions: 400_000, least: 80_000 };

interface Proof {
  readonly isLost: boolean;
  /** Whether there had been a win in plain sight. */
  readonly hadWin: boolean;
  readonly hindsight: Hindsight | null;
}

/** What searches prove of the line from move `from` on. */
function hindsightFrom(
  from: number,
  { moments, line, automatic }: Replayed,
  ending: Verdict,
): Hindsight | null {
  if (ending.verdict === 'win')
    return ending.moves[0] ? { kind: 'still-winnable', next: writeMove(ending.moves[0]) } : null;
  // Whatever comes before an undecided position cannot be proven lost any sooner.
  if (ending.verdict === 'unknown') return null;
  const last = lastWin(moments.slice(from), line.slice(from), ending, DEPTHS);
  if (typeof last === 'string') return last === 'loss' && from === 0 ? { kind: 'never-winnable' } : null;
  if (!last.provenLostAfter) return null;
  const at = from + last.at;
  const correction = correctionAt(at, moments[at] as Moment, line[at] as Move, last.winning);
  return { kind: automatic.includes(at) ? 'lost-by-autoplay' : 'lost-here', ...correction };
}

function proofOf(game: Replayed, points: readonly Point[], ending: Verdict): Proof {
  const hadWin = (['player', 'autoplay'] as const).some((by) => changesBy(by, points).some(isWinLost));
  const hindsight = hindsightFrom(hadWin ? game.moments.findIndex(isAllKnown) : 0, game, ending);
  return { isLost: ending.verdict === 'loss', hadWin, hindsight };
}

const withCard = ({ moments }: Replayed, swing: Swing | null): CardSwing | null =>
  swing && { ...swing, card: moments[swing.at - 1]?.position.stock[0] as Card };

/**
 * Judges each choice of a line, won, lost or left unfinished, by what could be known when it was made.
 * `automatic` are the places in the line of the moves that autoplay made.
 */
export function review(
  start: Position,
  line: readonly Move[],
  automatic: readonly number[] = [],
): CoachReview {
  const game = replayed(start, line, automatic);
  const { moments } = game;
  const began = sharedTree().met;
  const { points, ending } = graphOf(game);
  const summary = summaryOver(game, points);
  const slips = slipsOf(game, points);
  // A proof that looks at hidden cards comes last, so that what it spends changes nothing else.
  const early = ending && proofOf(game, points, ending);
  const spent = sharedTree().met - began + (early ? 0 : DEPTHS.deep);
  const { mistakes, likely } = mistakesAmong(slips, Math.max(BUDGET.positions - spent, BUDGET.least));
  const proof = early ?? proofOf(game, points, solveAt(moments.at(-1) as Moment, DEPTHS.deep));

  let { hindsight } = proof;
  let verdict = proof.isLost ? deciderOfLoss(points, summary.accuracy) : summary.verdict;
  if (hindsight?.kind === 'never-winnable') verdict = 'cards';
  if (hindsight?.kind === 'lost-here') {
    const { at, played, fault, better, reason } = hindsight;
    // With nothing hidden it is a mistake, and a move that is named as one cannot also be excused.
    if (proof.hadWin || moments[at]?.position.stock.length === 0) {
      mistakes.push({ at, played, fault, better, reason, cost: 1, evidence: 'search' });
      verdict = 'play';
    }
    if (mistakes.some((mistake) => mistake.at === at)) hindsight = null;
  }
  mistakes.sort((a, b) => b.cost - a.cost);
  return {
    version: REVIEW_VERSION,
    ...summary,
    verdict,
    leaning: verdict === 'unfinished' ? summary.leaning : null,
    luckiest: withCard(game, summary.luckiest),
    unluckiest: withCard(game, summary.unluckiest),
    mistakes: mistakes.slice(0, MOST_MISTAKES),
    habit: habitOf([...mistakes, ...likely]),
    hindsight,
  };
}
