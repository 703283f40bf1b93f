import {
  firstMoment,
  type Moment,
  type Move,
  moveByMove,
  type Position,
  writeMove,
} from '../../engine/index.ts';
import { type Depths, lastWin, solveAt } from './last-win.ts';
import { type Correction, correctionAt, type Mistake, mistakesOf } from './mistakes.ts';
import { type Point, type Summary, summaryOver } from './summary.ts';
import { REVIEW_VERSION } from './version.ts';

/** What a search that sees the stock has proven. It is no blame: the player could not have known. */
export type Hindsight =
  /** The game could be won before the move played, and not after it. */
  | ({ readonly kind: 'lost-here' } & Correction)
  /** The game could still be won where it was left. With the stock gone, that takes no hindsight to see. */
  | { readonly kind: 'still-winnable'; readonly next: string }
  | { readonly kind: 'never-winnable' };

/** Plain data, the same for the same game on every machine. */
export interface CoachReview extends Summary {
  readonly version: number;
  /** Up to three, costliest first. */
  readonly mistakes: readonly Mistake[];
  /** The only part that depends on the order of cards that were never turned. */
  readonly hindsight: Hindsight | null;
}

const MOST_MISTAKES = 3;
const DEPTHS: Depths = { deep: 100_000, quick: 15_000, retries: 0 };

/** What searches prove of the line from move `from` on, which does not end in a win. */
function proofFrom(from: number, moments: readonly Moment[], line: readonly Move[]): Hindsight | null {
  const ending = solveAt(moments.at(-1) as Moment, DEPTHS.deep);
  if (ending.verdict === 'win') return { kind: 'still-winnable', next: writeMove(ending.moves[0] as Move) };
  // Whatever comes before an undecided position cannot be proven lost any sooner.
  if (ending.verdict === 'unknown') return null;
  const last = lastWin(moments.slice(from), line.slice(from), ending, DEPTHS);
  if (typeof last === 'string') return last === 'loss' && from === 0 ? { kind: 'never-winnable' } : null;
  if (!last.provenLostAfter) return null;
  const at = from + last.at;
  return { kind: 'lost-here', ...correctionAt(at, moments[at] as Moment, line[at] as Move, last.winning) };
}

/** Judges each choice of a line, won, lost or left unfinished, by what could be known when it was made. */
export function review(start: Position, line: readonly Move[]): CoachReview {
  const moments = moveByMove(firstMoment(start), line);
  const summary = summaryOver(moments, line);
  const mistakes = mistakesOf(moments, line, summary.points);

  const lastCard = summary.points.findLast(({ by }) => by !== 'player') as Point;
  const stockGoneAt = moments[lastCard.at]?.position.stock.length === 0 ? lastCard.at : Infinity;
  const hadWinInSight = lastCard.chance === 1 && lastCard.at === stockGoneAt;
  let hindsight = summary.won ? null : proofFrom(hadWinInSight ? lastCard.at : 0, moments, line);
  if (hindsight?.kind === 'lost-here') {
    const { at, played, better, reason } = hindsight;
    // With nothing hidden it is a mistake, and a move that is named as one cannot also be excused.
    if (at >= stockGoneAt) mistakes.push({ at, played, better, reason, cost: 1, evidence: 'search' });
    if (mistakes.some((mistake) => mistake.at === at)) hindsight = null;
  }
  mistakes.sort((a, b) => b.cost - a.cost);
  return { version: REVIEW_VERSION, ...summary, mistakes: mistakes.slice(0, MOST_MISTAKES), hindsight };
}
