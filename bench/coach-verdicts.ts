import { DRAW, firstMoment, isWon, type Move, numberedDeal, type Position } from '../src/engine/index.ts';
import { review } from '../src/solver/coach/review.ts';
import type { CoachReview } from '../src/solver/index.ts';
import { fairWin } from '../src/solver/players/fair-player.ts';
import { followHints, mean, percentile, type Sample, shareText } from './coach-games.ts';
import { ordinaryGame } from './ordinary-players.ts';
import { cpuMilliseconds, report } from './report.ts';

// The verdict on three sorts of loss whose cause is known, and the time that their reviews take.

const DEALS = 400;
const GAMES_OF_A_SORT = 50;

interface Sort {
  readonly name: string;
  /** The game of this sort on a deal, if it has one. */
  readonly lineOn: (start: Position, deal: number, hintsWin: boolean) => Move[] | undefined;
  readonly target: string;
  readonly isMet: (shareOfCards: number) => boolean;
}

const SORTS: readonly Sort[] = [
  {
    name: 'only draws, hints win',
    lineOn: (start, _, hintsWin) => (hintsWin ? start.stock.map(() => DRAW) : undefined),
    target: 'none',
    isMet: (share) => share === 0,
  },
  {
    name: 'ordinary, hints win',
    lineOn(start, deal, hintsWin) {
      const game = hintsWin ? ordinaryGame(start, deal) : undefined;
      return game?.won === false ? game.moves : undefined;
    },
    target: 'at most 20%',
    isMet: (share) => share <= 0.2,
  },
  {
    name: 'every hint followed',
    lineOn(start, _, hintsWin) {
      const game = hintsWin ? undefined : followHints([firstMoment(start)], true);
      // Hints search again after each move, so they win a few endings that the fair player gives up.
      return game && !isWon(game.end.position) ? game.moves : undefined;
    },
    target: 'at least 95%',
    isMet: (share) => share >= 0.95,
  },
];

export function measureVerdicts({ kind, deals }: Sample): void {
  const most = deals(GAMES_OF_A_SORT).length;
  const sorts = SORTS.map((sort) => ({ ...sort, reviews: [] as CoachReview[] }));
  const times: number[] = [];
  for (const deal of deals(DEALS)) {
    const open = sorts.filter(({ reviews }) => reviews.length < most);
    if (open.length === 0) break;
    const start = numberedDeal(kind, deal);
    const hintsWin = fairWin(start) !== undefined;
    for (const { lineOn, reviews } of open) {
      const line = lineOn(start, deal, hintsWin);
      if (line) times.push(cpuMilliseconds(() => reviews.push(review(start, line))));
    }
  }
  for (const { name, target, isMet, reviews } of sorts) {
    const count = (verdict: string): number => reviews.filter((each) => each.verdict === verdict).length;
    const isOnTarget = reviews.length === 0 || isMet(count('cards') / reviews.length);
    report(`Verdict cards: ${name}`, shareText(count('cards'), reviews.length), target, isOnTarget);
    const accuracy = mean(reviews.map((each) => each.accuracy)).toFixed(0);
    report('  play, both; mean accuracy', `${count('play')}, ${count('both')}; ${accuracy}`);
    report('  with a habit named', shareText(reviews.filter(({ habit }) => habit).length, reviews.length));
  }
  const slow = percentile(times, 0.95);
  report('Their reviews, 95th percentile', `${slow.toFixed(0)} ms`, 'at most 1500', slow <= 1500);
}
