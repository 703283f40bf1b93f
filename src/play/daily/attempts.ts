import type { AttemptId, AttemptRecord, DailyResult, Day, Settings, Stored } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { closedOf } from '../modes/attempt.ts';
import { deadlineOf } from './calendar.ts';
import type { Finish } from './finish.ts';
import { calendarOf, crowningAfter, requestTitles } from './upkeep.ts';

// What the daily deals and the daily puzzle have in common.

export interface CommonFacts {
  readonly par: number;
  /** The end of the day's last hour: attempts stop, and what was secret opens. */
  readonly deadline: number;
  readonly result: DailyResult;
  /** Once the attempt is over. */
  readonly finish: Finish | undefined;
}

interface Read {
  readonly day: Day;
  readonly deadline: number;
  readonly attempt: Stored<AttemptRecord>;
  readonly settings: Settings;
}

export async function readDaily({ store }: Context, id: AttemptId): Promise<Read | undefined> {
  const [{ attempt, day }, { settings }] = await Promise.all([
    store.dailies.attempt(id),
    store.players.profile(id.player),
  ]);
  return attempt && day && { day, deadline: deadlineOf(day), attempt, settings };
}

/** Saves an attempt, and notes what is then owed: champions for its week, and a result card for its ending. */
export async function saveDaily(
  context: Context,
  id: AttemptId,
  before: Stored<AttemptRecord>,
  record: AttemptRecord,
): Promise<Stored<AttemptRecord> | undefined> {
  const { store, now } = context;
  if (before.value.result.unplayed)
    await requestTitles(
      context,
      id.server,
      crowningAfter(await calendarOf(context, id.server), id.date, now()),
    );
  const isEnding = closedOf(record, false) !== undefined;
  // The note is under another hash tag, so it goes first: no crash can then leave an ending without it.
  if (isEnding) await store.players.owedCards.add(id);
  const attempt = await store.dailies.saveAttempt(id, before, record);
  // The player has just deleted their data.
  if (isEnding && !attempt && !(await store.dailies.attempt(id)).attempt)
    await store.players.owedCards.remove(id);
  return attempt;
}
