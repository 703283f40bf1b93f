import type { Answer } from '../../kit/answer.ts';
import type { Feature } from '../../kit/feature.ts';
import { showsPlay } from '../../transport/safeguards.ts';
import { archive, archiveDay } from './archive.ts';
import { dailyPresentation, dailyPuzzlePresentation } from './boards.ts';
import { enterDay, playToday, showDay } from './entries.ts';
import { dailyPost } from './post.ts';
import { cardReply, missedCards, resultCard } from './result-card.ts';
import { dayResults } from './results.ts';

/** Whether this may be a player coming back to a daily whose last answer they never got. */
function returnsToDaily(used: string, answer: Answer): boolean {
  if (used === 'daily') return true;
  if (answer.update && showsPlay(answer)) return false;
  return /^1:(daily|enter|day):|^1:[\w-]+:daily(-puzzle)?\./.test(used);
}

export const dailyFeature: Feature = {
  controls: [playToday, enterDay, showDay, archive, archiveDay],
  presentations: { daily: dailyPresentation, 'daily-puzzle': dailyPuzzlePresentation },
  jobs: [dailyPost, dayResults, resultCard],
  async follow(visit, { type, board: { facts, settings } }) {
    const card =
      type === 'ended' &&
      (facts.mode === 'daily' || facts.mode === 'daily-puzzle') &&
      (await cardReply(visit, { facts, settings }));
    return card ? [card] : [];
  },
  owed: async (visit, used, answer) => (returnsToDaily(used, answer) ? missedCards(visit) : []),
};
