import type { GameKind } from '../../engine/index.ts';
import type { AttemptId } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { type CommonFacts, isNewcomer, type LoadedDaily, saveDaily, withFinish } from '../daily/attempts.ts';
import type { Game } from '../game.ts';
import { attemptFacts, rankedAttempt, readAttempt, recordAfter } from './attempt.ts';
import { dailyPuzzle, type DailyPuzzleFacts } from './daily-puzzle.ts';
import { type Mode, open } from './mode.ts';

export interface DailyRef extends AttemptId<GameKind> {
  readonly mode: 'daily';
}

export interface DailyFacts extends DailyRef, CommonFacts {}

interface Loaded extends LoadedDaily<DailyRef> {
  readonly isFirst: boolean;
}

/** One ranked attempt at a server's secret deal. */
export const daily: Mode<DailyRef, Loaded, DailyFacts> = {
  ...rankedAttempt,
  isFirst: (loaded) => loaded.isFirst,
  facts: (loaded) => ({ ...loaded.ref, ...attemptFacts(loaded), finish: loaded.finish }),

  async read(context, ref) {
    const loaded = await readAttempt(context, ref);
    if (!loaded) return undefined;
    return withFinish(context, { ...loaded, isFirst: await isNewcomer(context, loaded) });
  },

  write: (context, loaded, next) => saveDaily(context, loaded, recordAfter(loaded, next)),
};

/** An attempt at any of a server's dailies, the puzzle included. */
export function openAttempt(
  context: Context,
  { kind, ...id }: AttemptId,
): Promise<Game<DailyFacts | DailyPuzzleFacts> | undefined> {
  return kind === 'puzzle'
    ? open(dailyPuzzle, context, { ...id, mode: 'daily-puzzle' })
    : open(daily, context, { ...id, kind, mode: 'daily' });
}
