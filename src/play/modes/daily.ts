import type { AttemptId, DailyResult } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { deadlineOf } from '../daily/calendar.ts';
import { parOf } from '../daily/days.ts';
import { type Finish, withFinish } from '../daily/finish.ts';
import type { Game } from '../game.ts';
import { endsAttempt, type KeptAttempt, rankedAttempt, recordAfter, settled } from './attempt.ts';
import { type Mode, open } from './mode.ts';

export interface DailyRef extends AttemptId {
  readonly mode: 'daily';
}

export interface DailyFacts extends DailyRef {
  readonly par: number;
  /** The end of the day's last hour: attempts stop, and review and practice open. */
  readonly deadline: number;
  readonly result: DailyResult;
  /** Once the attempt is over. */
  readonly finish: Finish | undefined;
}

interface Kept extends KeptAttempt {
  readonly ref: DailyRef;
  readonly finish?: Finish;
  readonly par: number;
}

/** One ranked attempt at a server's secret deal. */
export const daily: Mode<DailyRef, Kept, DailyFacts> = {
  ...rankedAttempt,
  facts: ({ ref, par, deadline, attempt, finish }) => ({
    ...ref,
    par,
    deadline,
    result: attempt.value.result,
    finish,
  }),

  async read(context, ref) {
    const { store, now } = context;
    const [{ attempt, day }, { settings }] = await Promise.all([
      store.dailies.attempt(ref),
      store.players.profile(ref.player),
    ]);
    if (!attempt || !day) return undefined;
    const deal = { kind: ref.kind, order: day.order, par: parOf(day), deadline: deadlineOf(day) };
    return withFinish(context, settled({ ...deal, ref, attempt, settings }, now()));
  },

  async write(context, kept, next) {
    const { store } = context;
    const { ref } = kept;
    const isEnding = endsAttempt(next);
    // The note is under another hash tag, so it goes first: no crash can then leave an ending without it.
    if (isEnding) await store.players.owedCards.add(ref);
    const attempt = await store.dailies.saveAttempt(ref, kept.attempt, recordAfter(kept, next));
    // The player has just deleted their data.
    if (isEnding && !attempt && !(await store.dailies.attempt(ref)).attempt)
      await store.players.owedCards.remove(ref);
    return attempt && withFinish(context, { ...kept, attempt });
  },
};

export const openAttempt = (context: Context, id: AttemptId): Promise<Game<DailyFacts> | undefined> =>
  open(daily, context, { ...id, mode: 'daily' });
