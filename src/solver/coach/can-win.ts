import { firstMoment, type Moment, type Move, moveByMove, type Position } from '../../engine/index.ts';
import { FIRST_TRY_POSITIONS } from '../players/ending.ts';
import { fairWin } from '../players/fair-player.ts';
import { solve, type Verdict } from '../search/solve.ts';
import { isAllKnown } from './graph.ts';
import { type Depths, lastWin, movesInCommon, solveAt } from './last-win.ts';
import { restOf } from './plans.ts';

export type CanWin =
  | { readonly verdict: 'win'; readonly next: Move }
  /** `lastWinnable`: how many of the line's moves lead to the last position proven winnable. */
  | { readonly verdict: 'loss' | 'unknown'; readonly lastWinnable?: number | undefined };

/** A late point of a line from which a win was found: `at` moves lead to it, and the win goes on with `next`. */
export type WayBack =
  /** With `needsStock`, only a search that sees the stock found it, and the hints may miss it. */
  | { readonly verdict: 'win'; readonly at: number; readonly next: Move; readonly needsStock?: true }
  /** No line wins these cards, or none was found. */
  | { readonly verdict: 'loss' | 'unknown' };

/** An answer, and the whole winning line from the start that it rests on. */
interface Backed<Answer> {
  readonly answer: Answer;
  readonly known: Move[] | undefined;
}

const DEPTHS: Depths = { deep: 500_000, quick: 72_000, retries: 1 };

/** A win from the deal. The fair player's comes first, since it needs no knowledge of the stock. */
export function winningLine(start: Position): Verdict {
  const moves = fairWin(start);
  return moves ? { verdict: 'win', moves } : solve(start, { positions: DEPTHS.deep });
}

const backTo = (line: readonly Move[], at: number, winning: readonly Move[]): Backed<WayBack> => ({
  answer: winning[0] ? { verdict: 'win', at, next: winning[0] } : { verdict: 'unknown' },
  known: [...line.slice(0, at), ...winning],
});

/** The last point of all, for someone who knows the stock. */
function backFrom(moments: readonly Moment[], line: readonly Move[], ending: Verdict): Backed<WayBack> {
  if (ending.verdict === 'win') return backTo(line, line.length, ending.moves);
  const last = lastWin(moments, line, ending, DEPTHS);
  if (typeof last !== 'string') return backTo(line, last.at, last.winning);
  // The fair player wins a few deals that baffle the search.
  const fair = last === 'unknown' && fairWin((moments[0] as Moment).position);
  if (!fair) return { answer: { verdict: last }, known: undefined };
  const at = movesInCommon(fair, line);
  return backTo(line, at, fair.slice(at));
}

/** The last of some moments, then ever further back, and at last the first. Each try costs a whole game. */
function furtherBack(starts: readonly number[]): number[] {
  const tried = starts.toReversed().filter((_, back) => Number.isInteger(Math.sqrt(back)));
  return [...new Set([...tried, 0])];
}

/**
 * Where a line that is not won could last be won by a player who cannot see the stock. The very last point that a search
 * finds is mostly one from which the hints lose again, so it serves only where they win from nowhere that is tried.
 */
export function wayBack(start: Position, line: readonly Move[]): Backed<WayBack> {
  const moments = moveByMove(firstMoment(start), line);
  const last = backFrom(moments, line, solveAt(moments.at(-1) as Moment, DEPTHS.quick));
  const { answer } = last;
  if (answer.verdict !== 'win' || isAllKnown(moments[answer.at] as Moment)) return last;
  // Hints plan from where a card has just been turned.
  const starts = moments
    .slice(0, answer.at + 1)
    .flatMap(({ position, held }, at) =>
      held.length === 0 && position.stock.length !== moments[at - 1]?.position.stock.length ? at : [],
    );
  for (const at of furtherBack(starts)) {
    // A hard ending is dear to search, and no place to send anyone who has another.
    const winning = fairWin(
      (moments[at] as Moment).position,
      at > 0 ? { positions: FIRST_TRY_POSITIONS } : {},
    );
    if (!winning) continue;
    const kept = movesInCommon(winning, line.slice(at));
    return backTo(line, at + kept, winning.slice(kept));
  }
  return { ...last, answer: { ...answer, needsStock: true } };
}

/**
 * Whether the game can be won after `line`. Given its winning line as `known` the next time, it keeps to it, so
 * that its advice never goes round in circles.
 */
export function canWin(
  start: Position,
  line: readonly Move[],
  known: readonly Move[] | undefined,
): Backed<CanWin> {
  const moments = moveByMove(firstMoment(start), line);
  const now = moments.at(-1) as Moment;
  const rest = known && restOf({ from: start, moves: known }, now.position);
  const ending: Verdict = rest
    ? { verdict: 'win', moves: rest }
    : solve(now.position, { positions: DEPTHS.deep }, { held: now.held });
  // While the stock lasts, an undecided game is better played on than taken back.
  if (ending.verdict === 'unknown' && now.position.stock.length > 0)
    return { answer: { verdict: 'unknown' }, known: undefined };
  const { answer: back, known: winning } = backFrom(moments, line, ending);
  if (back.verdict === 'win' && back.at === line.length)
    return { answer: { verdict: 'win', next: back.next }, known: winning };
  const verdict = ending.verdict === 'loss' ? 'loss' : 'unknown';
  return { answer: { verdict, lastWinnable: back.verdict === 'win' ? back.at : undefined }, known: winning };
}
