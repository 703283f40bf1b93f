import type { GameKind } from '../../engine/index.ts';
import type { AttemptId } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { type CommonFacts, readDaily, saveDaily } from '../daily/attempts.ts';
import { parOf } from '../daily/days.ts';
import { type Finish, withFinish } from '../daily/finish.ts';
import type { Game } from '../game.ts';
import { type KeptAttempt, rankedAttempt, recordAfter, settled } from './attempt.ts';
import { dailyPuzzle, type DailyPuzzleFacts } from './daily-puzzle.ts';
import { type Mode, open } from './mode.ts';

export interface DailyRef extends AttemptId<GameKind> {
  readonly mode: 'daily';
}

export interface DailyFacts extends DailyRef, CommonFacts {}

interface Kept extends KeptAttempt {
  readonly ref: DailyRef;
  readonly finish?: Finish;
  readonly par: number;
  readonly isFirst: boolean;
}

/** One ranked attempt at a server's secret deal. */
export const daily: Mode<DailyRef, Kept, DailyFacts> = {
  ...rankedAttempt,
  isFirst: (kept) => kept.isFirst,
  facts: ({ ref, par, deadline, attempt, finish }) => ({
    ...ref,
    par,
    deadline,
    result: attempt.value.result,
    finish,
  }),

  async read(context, ref) {
    const read = await readDaily(context, ref);
    if (!read) return undefined;
    const isFirst = read.attempt.value.revision === 0 && (await isNewTo(context, ref));
    const deal = { kind: ref.kind, order: read.day.order, par: parOf(read.day) };
    return withFinish(context, settled({ ...read, ...deal, ref, isFirst }, context.now()));
  },

  async write(context, kept, next) {
    const attempt = await saveDaily(context, kept.ref, kept.attempt, recordAfter(kept, next));
    return attempt && withFinish(context, { ...kept, attempt });
  },
};

/** Whether a player has yet to play this game, casually or as one of this server's dailies. */
async function isNewTo({ store }: Context, { server, player, kind }: DailyRef): Promise<boolean> {
  if ((await store.players.profile(player)).seats[kind].tally.played > 0) return false;
  return (await store.dailies.results(server, player)).every((each) => each.kind !== kind || each.unplayed);
}

/** An attempt at any of a server's dailies, the puzzle included. */
export function openAttempt(
  context: Context,
  { kind, ...id }: AttemptId,
): Promise<Game<DailyFacts | DailyPuzzleFacts> | undefined> {
  return kind === 'puzzle'
    ? open(dailyPuzzle, context, { ...id, mode: 'daily-puzzle' })
    : open(daily, context, { ...id, kind, mode: 'daily' });
}
