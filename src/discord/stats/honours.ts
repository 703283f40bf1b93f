import { firstDateOf, type Statistics } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { dailyName } from '../daily/kinds.ts';
import { lines, smallPrint } from '../markup.ts';

/** Days in a row. */
export const MILESTONES = [7, 14, 30, 50, 100, 200, 365, 500, 1000];

/** A player's streak, the milestones that it has ever reached, and their titles. */
export function honoursText(words: Words, { streaks, titles }: Statistics): string {
  const told = words.stats;
  const reached = MILESTONES.filter((days) => days <= streaks.best);
  const next = MILESTONES[reached.length];
  const titleLines = (['month', 'week'] as const).flatMap((length) => {
    const own = titles.filter((title) => title.length === length);
    const [latest] = own;
    if (!latest) return [];
    const [first, last] = [words.date(firstDateOf(latest)), words.date(latest.last)];
    return lines(
      told.titles[length]({ count: own.length }),
      smallPrint(told.titles.latest({ game: dailyName(words, latest.kind), first, last })),
    );
  });
  return lines(
    ...titleLines,
    streaks.best > 0 && told.streak(streaks),
    reached.length > 0 && told.milestones({ days: words.and(reached.map(String)) }),
    streaks.best > 0 && next !== undefined && smallPrint(told.nextMilestone({ days: next })),
  );
}
