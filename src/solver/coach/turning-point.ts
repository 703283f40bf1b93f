import {
  afterMoves,
  firstMoment,
  isWon,
  type Moment,
  type Move,
  moveByMove,
  type Position,
  viewOf,
} from '../../engine/index.ts';
import { DEPTHS } from './can-win.ts';
import { advise } from './hint.ts';
import { lastWin, solveAt } from './last-win.ts';
import { isSameMove } from './plans.ts';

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

export function turningPoint(start: Position, line: readonly Move[]): Review {
  const moments = moveByMove(firstMoment(start), line);
  const end = moments.at(-1) as Moment;
  if (isWon(end.position)) return { kind: 'won' };
  const ending = solveAt(end, DEPTHS.deep);
  if (ending.verdict === 'win') return { kind: 'still-winnable', next: ending.moves[0] as Move };
  const last = lastWin(moments, line, ending, DEPTHS);
  if (typeof last === 'string') return { kind: 'never-winnable', dealProvenLost: last === 'loss' };
  const played = line[last.at];
  // A win found from an earlier position may run through the whole line.
  if (!played) return { kind: 'still-winnable', next: last.winning[0] };
  const fairPlayer = fairChoice(moments.slice(0, last.at + 1), played, last.winning[0]);
  return { kind: 'turning-point', ...last, winning: last.winning[0], played, fairPlayer };
}

function fairChoice(moments: Moment[], played: Move, winning: Move): FairChoice {
  const now = moments.at(-1) as Moment;
  const earlier = moments.slice(0, -1).map(({ position }) => viewOf(position));
  const move = advise(viewOf(now.position), earlier, now.held).hint?.move;
  if (!move) return 'unknown';
  if (isSameMove(move, played)) return 'same-move';
  if (isSameMove(move, winning)) return 'keeps-win';
  const { verdict } = solveAt(afterMoves(now, [move]), DEPTHS.deep);
  return ({ win: 'keeps-win', loss: 'also-loses', unknown: 'unknown' } as const)[verdict];
}
