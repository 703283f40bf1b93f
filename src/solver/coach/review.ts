import { isWon, type Move, type Position, viewOf } from '../../engine/index.ts';
import { hint } from './hint.ts';
import { after, faceOf, isSameMove, type Moment, momentsOf } from '../line.ts';
import { solve, type Verdict } from '../search/solve.ts';

export type CanWin =
  | { readonly verdict: 'win'; readonly next: Move }
  /** `lastWinnable`: how many of the line's moves lead to the last position proven winnable. */
  | { readonly verdict: 'loss'; readonly lastWinnable: number | undefined }
  | { readonly verdict: 'unknown' };

/**
 * What the fair player would have done at a turning point: a move proven to keep the win, the very move that
 * was played, another that is proven to lose, or one of which nothing was proven.
 */
export type FairChoice = 'keeps-win' | 'same-move' | 'also-loses' | 'unknown';

export type Review =
  /** The line itself wins, so there is nothing to review. */
  | { readonly kind: 'won' }
  | { readonly kind: 'still-winnable'; readonly next: Move }
  | { readonly kind: 'never-winnable'; readonly dealProvenLost: boolean }
  | {
      readonly kind: 'turning-point';
      /** How many of the line's moves lead to the last position proven winnable. */
      readonly at: number;
      readonly played: Move;
      readonly winning: Move;
      /** If not, the search only failed to find a win after the move played. */
      readonly provenLostAfter: boolean;
      readonly fairPlayer: FairChoice;
    };

/** For the position that an answer is about, and for the others tried on the way to it. */
const DEEP = { positions: 500_000 };
const QUICK = { positions: 72_000 };
/** How often a deep search may overturn a quick one before the answer stands as it is. */
const DEEP_RETRIES = 1;

const solveAt = ({ position, held }: Moment, budget: typeof DEEP): Verdict =>
  solve(position, budget, { held, hurry: true });

interface LastWin {
  readonly at: number;
  readonly winning: Move;
  readonly provenLostAfter: boolean;
}

/**
 * Bisects a line whose end, of verdict `ending`, is not known to be winnable. Whatever comes before a winnable
 * position is winnable, and whatever follows a lost one is lost.
 */
function lastWin(moments: Moment[], line: readonly Move[], ending: Verdict): LastWin | 'loss' | 'unknown' {
  const verdicts = new Map([[line.length, ending]]);
  let won = -1;
  let winning: Move | undefined;
  const probe = (at: number, budget: typeof DEEP): void => {
    const verdict = solveAt(moments[at] as Moment, budget);
    verdicts.set(at, verdict);
    if (verdict.verdict !== 'win') return;
    // As far as the player kept to this winning line, the game stayed winnable.
    const kept = verdict.moves.findIndex((move, step) => {
      const played = line[at + step];
      return !played || !isSameMove(move, played);
    });
    won = at + kept;
    winning = verdict.moves[won - at];
  };
  const firstNotWon = (): number => Math.min(...[...verdicts.keys()].filter((at) => at > won));

  for (let retries = 0; ; retries++) {
    while (won < line.length && firstNotWon() > won + 1) probe((won + firstNotWon()) >> 1, QUICK);
    const next = won + 1;
    if (verdicts.get(next)?.verdict === 'loss' || next >= line.length || retries > DEEP_RETRIES) break;
    probe(next, DEEP);
    if (won < next) break;
  }
  const provenLostAfter = verdicts.get(won + 1)?.verdict === 'loss';
  if (winning) return { at: won, winning, provenLostAfter };
  return provenLostAfter ? 'loss' : 'unknown';
}

/** The rest of a winning line from the start, if it passes through this position. */
function restOf(known: readonly Move[], start: Moment, now: Moment): Move[] | undefined {
  const wanted = faceOf(now.position);
  const at = momentsOf(start, known).findLastIndex(
    ({ position }) => position.stock.length === now.position.stock.length && faceOf(position) === wanted,
  );
  return at < 0 ? undefined : known.slice(at);
}

/**
 * Whether the game can be won after `line`, and if so a whole winning line from the start. Given that line as
 * `known` the next time, it keeps to it, so that its advice never goes round in circles.
 */
export function canWin(
  start: Position,
  line: readonly Move[],
  known: readonly Move[] | undefined,
): { answer: CanWin; known: Move[] | undefined } {
  const moments = momentsOf({ position: start, held: [] }, line);
  const now = moments.at(-1) as Moment;
  const rest = known && restOf(known, moments[0] as Moment, now);
  const verdict: Verdict = rest
    ? { verdict: 'win', moves: rest }
    : solve(now.position, DEEP, { held: now.held });
  if (verdict.verdict === 'loss') {
    const last = lastWin(moments, line, verdict);
    const lastWinnable = typeof last === 'string' ? undefined : last.at;
    return { answer: { verdict: 'loss', lastWinnable }, known: undefined };
  }
  // A game that is already won has no next move to tell.
  const moves = verdict.verdict === 'win' ? verdict.moves : [];
  if (!moves[0]) return { answer: { verdict: 'unknown' }, known: undefined };
  return { answer: { verdict: 'win', next: moves[0] }, known: [...line, ...moves] };
}

export function review(start: Position, line: readonly Move[]): Review {
  const moments = momentsOf({ position: start, held: [] }, line);
  const end = moments.at(-1) as Moment;
  if (isWon(end.position)) return { kind: 'won' };
  const ending = solveAt(end, DEEP);
  if (ending.verdict === 'win') return { kind: 'still-winnable', next: ending.moves[0] as Move };
  const last = lastWin(moments, line, ending);
  if (typeof last === 'string') return { kind: 'never-winnable', dealProvenLost: last === 'loss' };
  const played = line[last.at];
  // A win found from an earlier position may run through the whole line.
  if (!played) return { kind: 'still-winnable', next: last.winning };
  const fairPlayer = fairChoice(moments.slice(0, last.at + 1), played, last.winning);
  return { kind: 'turning-point', ...last, played, fairPlayer };
}

function fairChoice(moments: Moment[], played: Move, winning: Move): FairChoice {
  const now = moments.at(-1) as Moment;
  const earlier = moments.slice(0, -1).map(({ position }) => viewOf(position));
  const move = hint(viewOf(now.position), earlier, now.held)?.move;
  if (!move) return 'unknown';
  if (isSameMove(move, played)) return 'same-move';
  if (isSameMove(move, winning)) return 'keeps-win';
  const { verdict } = solveAt(after(now, move), DEEP);
  return ({ win: 'keeps-win', loss: 'also-loses', unknown: 'unknown' } as const)[verdict];
}
