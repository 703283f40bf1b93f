import {
  type AttemptId,
  DAILY_KINDS,
  type DailyKind,
  type DailyResult,
  type Day,
  type DayId,
  KEPT_DAYS,
  type DatedResult,
  unlessUnreadable,
} from '../../store/index.ts';
import { type Board, boardOf } from '../visible-board.ts';
import { join, pastContest } from '../contest/contest.ts';
import { placingIn } from '../contest/standings.ts';
import type { Context } from '../context.ts';
import { putBack, secretDeal } from '../deal-supply.ts';
import { closedOf } from '../modes/attempt.ts';
import { openAttempt } from '../modes/daily.ts';
import { addDays, dayBefore, type OpenDay, streaksOf, today } from './calendar.ts';

export type Entered =
  | { readonly type: 'board'; readonly board: Board }
  /** The player deleted their data after beginning today's attempt. */
  | { readonly type: 'spent'; readonly closesAt: number }
  | { readonly type: 'no-deal-yet' }
  /** The server runs only these others. */
  | { readonly type: 'not-run'; readonly dailies: readonly DailyKind[] }
  /** The day that was asked for closed before the player began it. */
  | { readonly type: 'closed'; readonly date: string };

/** Where a player stands in one game on one day. */
export interface Entry {
  readonly kind: DailyKind;
  readonly date: string;
  /** A day is dealt when its first player arrives, or a puzzle when it is posted. */
  readonly wasDealt: boolean;
  readonly state: 'not-begun' | 'playing' | 'over' | 'spent' | 'unreadable';
  readonly result: DailyResult | undefined;
  readonly place: number | undefined;
  readonly entrants: number;
}

export interface Overview extends OpenDay {
  readonly serverStreak: number;
  readonly today: readonly Entry[];
  readonly yesterday: readonly Entry[];
}

/** One past day, among all that are still kept. */
export interface Archive {
  /** The latest first. */
  readonly dates: readonly string[];
  readonly date: string;
  readonly entries: readonly Entry[];
  /** All of the player's in this server. */
  readonly results: readonly DatedResult[];
}

/** A server's deal of the day, and each player's way into it. */
export class Dailies {
  readonly #context: Context;
  /** So that a crowd arriving at once waits for one search. */
  readonly #dealing = new Map<string, Promise<Day | undefined>>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** Brings back or begins today's attempt. With `lastHour`, yesterday's comes first while it is live. */
  async enter(server: string, player: string, kind: DailyKind, lastHour: boolean): Promise<Entered> {
    const { store, now } = this.#context;
    const { calendar, dailies } = (await store.servers.setup(server)).value;
    const { date, closesAt } = today(calendar, now());
    const ref = { server, date, kind, player };
    const earlier =
      lastHour &&
      (await unlessUnreadable(openAttempt(this.#context, { ...ref, date: dayBefore(calendar, date) })));
    return earlier && !earlier.closed
      ? { type: 'board', board: boardOf(earlier) }
      : this.#begin(ref, closesAt, dailies);
  }

  /** Brings back the attempt of one date, or begins it if that day is still open. It never uses another day's. */
  async enterOn(id: DayId, player: string): Promise<Entered> {
    const { store, now } = this.#context;
    const { calendar, dailies } = (await store.servers.setup(id.server)).value;
    const { date, closesAt } = today(calendar, now());
    if (id.date === date) return this.#begin({ ...id, player }, closesAt, dailies);
    const board = await this.board(id, player);
    return board ? { type: 'board', board } : { type: 'closed', date: id.date };
  }

  /** The board of an attempt that has been begun, whatever its day. */
  async board(id: DayId, player: string): Promise<Board | undefined> {
    const attempt = await openAttempt(this.#context, { ...id, player });
    return attempt && boardOf(attempt);
  }

  /** When a day's deal opens to all, if it has not yet. */
  async secretUntil(id: DayId): Promise<number | undefined> {
    const found = await pastContest(this.#context, id);
    return 'until' in found ? found.until : undefined;
  }

  async overview(server: string, player: string): Promise<Overview> {
    const { store, now } = this.#context;
    const { calendar, dailies } = (await store.servers.setup(server)).value;
    const open = today(calendar, now());
    const entries = async (date: string): Promise<Entry[]> => {
      const all = await Promise.all(DAILY_KINDS.map((kind) => this.#entry({ server, date, kind }, player)));
      return all.filter(({ kind, result }) => dailies.includes(kind) || result);
    };
    return {
      ...open,
      serverStreak: streaksOf(calendar, await store.dailies.datesPlayed(server), open.date).current,
      today: await entries(open.date),
      yesterday: await entries(dayBefore(calendar, open.date)),
    };
  }

  /** The latest kept day that is no later than `wanted`, or else the earliest. Undefined if there is none. */
  async archive(server: string, player: string, wanted?: string): Promise<Archive | undefined> {
    const { store, now } = this.#context;
    const open = today((await store.servers.setup(server)).value.calendar, now()).date;
    const past = Array.from({ length: KEPT_DAYS.daily }, (_, ago) => addDays(open, -1 - ago));
    const dealt = await Promise.all(
      past.map(async (date) => {
        const days = DAILY_KINDS.map((kind) => unlessUnreadable(store.dailies.day({ server, date, kind })));
        return (await Promise.all(days)).some(Boolean);
      }),
    );
    const dates = past.filter((_, at) => dealt[at]);
    const date = dates.find((each) => each <= (wanted ?? open)) ?? dates.at(-1);
    if (date === undefined) return undefined;
    const entries = await Promise.all(DAILY_KINDS.map((kind) => this.#entry({ server, date, kind }, player)));
    const results = await store.dailies.results(server, player);
    return { dates, date, entries: entries.filter(({ wasDealt }) => wasDealt), results };
  }

  /** The open day's, which is dealt now if it has not been. Undefined only if a worker fails. */
  async dealt(id: DayId, closesAt: number): Promise<Day | undefined> {
    return (await this.#context.store.dailies.day(id)) ?? this.#dealOnce(id, closesAt);
  }

  /** Finds a later date's puzzle now, so that its post need not wait for the solver. Nobody can open it early. */
  async preparePuzzle(server: string, date: string): Promise<void> {
    const { dailies } = this.#context.store;
    const id = { server, date, kind: 'puzzle' } as const;
    if ((await dailies.prepared(id)) ?? (await dailies.day(id))) return;
    const deal = await secretDeal(this.#context, id);
    if (deal && !(await dailies.prepare(id, deal))) await putBack(this.#context, id, deal);
  }

  async #begin(ref: AttemptId, closesAt: number, dailies: readonly DailyKind[]): Promise<Entered> {
    const { store } = this.#context;
    // An attempt that was begun before a manager dropped its daily goes on.
    if (!dailies.includes(ref.kind) && !(await store.contests.attempt(ref)).attempt)
      return { type: 'not-run', dailies };
    const day = (await store.dailies.day(ref)) ?? (await this.#dealOnce(ref, closesAt));
    if (!day) return { type: 'no-deal-yet' };
    await join(this.#context, ref, day);
    const attempt = await openAttempt(this.#context, ref);
    return attempt ? { type: 'board', board: boardOf(attempt) } : { type: 'spent', closesAt };
  }

  async #entry(id: DayId, player: string): Promise<Entry> {
    const { contests } = this.#context.store;
    const [kept, spent, placing] = await Promise.all([
      unlessUnreadable(contests.attempt({ ...id, player })),
      unlessUnreadable(contests.isSpent({ ...id, player })),
      placingIn(this.#context, id, player),
    ]);
    const { attempt, contest: day } = kept ?? {};
    const pastDeadline = day !== undefined && this.#context.now() >= day.endsAt;
    const begun = attempt && (closedOf(attempt.value, pastDeadline) ? 'over' : 'playing');
    const state = kept ? (begun ?? (spent ? 'spent' : 'not-begun')) : 'unreadable';
    return {
      ...id,
      wasDealt: day !== undefined,
      state,
      result: attempt?.value.result,
      ...placing,
    };
  }

  #dealOnce(id: DayId, closesAt: number): Promise<Day | undefined> {
    const key = `${id.server}:${id.date}:${id.kind}`;
    const dealing =
      this.#dealing.get(key) ?? this.#deal(id, closesAt).finally(() => this.#dealing.delete(key));
    this.#dealing.set(key, dealing);
    return dealing;
  }

  async #deal(id: DayId, closesAt: number): Promise<Day | undefined> {
    const { dailies } = this.#context.store;
    const prepared = id.kind === 'puzzle' ? await dailies.prepared(id) : undefined;
    const deal = prepared ?? (await secretDeal(this.#context, id));
    // Whoever was quicker may have dealt the same prepared one.
    if (deal && !(await dailies.addDay(id, deal, closesAt)) && !prepared)
      await putBack(this.#context, id, deal);
    return dailies.day(id);
  }
}
