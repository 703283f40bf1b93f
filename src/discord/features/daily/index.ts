import type { Answer } from '../../kit/answer.ts';
import type { Feature } from '../../kit/feature.ts';
import { archive, archiveDay } from './archive.ts';
import { dailyPresentation, dailyPuzzlePresentation } from './boards.ts';
import { enterDay, playToday, showDay } from './entries.ts';
import { championsPost, dailyPost, nextPuzzle } from './post.ts';
import { cardReply, missedCards, resultCard } from './result-card.ts';
import { dayResults } from './results.ts';

/** Whether this may be a player coming back to a daily whose last answer they never got. */
function returnsToDaily(used: string, answer: Answer): boolean {
  if (used === 'daily') return true;
  // A press that was made has its own consequences.
  if (answer.follows) return false;
  return /^1:(daily|enter|day):|^1:[\w-]+:daily(-puzzle)?\./.test(used);
}

export const dailyFeature: Feature = {
  controls: [playToday, enterDay, showDay, archive, archiveDay],
  presentations: { daily: dailyPresentation, 'daily-puzzle': dailyPuzzlePresentation },
  jobs: [dailyPost, nextPuzzle, championsPost, dayResults, resultCard],
  async follow(visit, { board: { facts, settings } }) {
    const card =
      (facts.mode === 'daily' || facts.mode === 'daily-puzzle') &&
      (await cardReply(visit, { facts, settings }));
    return card ? [card] : [];
  },
  owed: async (visit, used, answer) => (returnsToDaily(used, answer) ? missedCards(visit) : []),
};
