import { cardsHome, momentsOf, RULES, type Suit, SUITS } from '../../engine/index.ts';
import {
  type AttemptId,
  type AttemptRecord,
  DAILY_KINDS,
  type DailyKind,
  type DailyResult,
  type DatedResult,
  cardOf,
  counts,
  ladderOf,
  readDeal,
  readHistory,
  totalsOf,
  scoreOf,
  unlessUnreadable,
} from '../../store/index.ts';
import { changing } from '../changes.ts';
import { type Placing, placingIn } from '../contest/standings.ts';
import type { Context } from '../context.ts';
import {
  type AttemptFacts,
  changesStandings,
  closedOf,
  endsAttempt,
  type LoadedAttempt,
  saveAttempt,
} from '../modes/attempt.ts';
import { streaksOf, today } from './calendar.ts';
import { gameOf } from './days.ts';
import { setupOrDefault } from './servers.ts';

// What the daily deals and the daily puzzle add to a contest's attempt.

/** What an attempt that is over amounts to. */
export interface Finish extends Placing {
  /** How many have this same result, the player included. */
  readonly sharing: number;
  /** Days in a row with any of the server's dailies, up to this one. */
  readonly streak: number;
  /** The best of the player's other results at this game in this server. */
  readonly bestOther: DailyResult | undefined;
  /** Above zero if this result is better than that, and zero if they are equal. */
  readonly lead: number;
  readonly suitsHome: readonly { readonly suit: Suit; readonly home: number; readonly cards: number }[];
  /** A daily of today's that the player has yet to finish. */
  readonly next: DailyKind | undefined;
  readonly nextDealsAt: number;
}

export interface CommonFacts extends AttemptFacts {
  /** Once the attempt is over. */
  readonly finish: Finish | undefined;
}

export interface LoadedDaily<Ref extends AttemptId = AttemptId> extends LoadedAttempt<Ref> {
  readonly finish?: Finish;
}

/** At the attempt's furthest point, which is what it is ranked by. */
function suitsHome({ kind, contest, attempt: { value } }: LoadedAttempt): Finish['suitsHome'] {
  const cards = RULES[kind].cards.length / SUITS.length;
  if (value.result.moves !== undefined) return SUITS.map((suit) => ({ suit, home: cards, cards }));
  const { start, presses } = readHistory(readDeal(kind, contest.order), value);
  let furthest = start;
  for (const { position } of momentsOf({ start, presses, cursor: presses.length }))
    if (cardsHome(position) > cardsHome(furthest)) furthest = position;
  return SUITS.map((suit) => ({
    suit,
    home: furthest.foundations.reduce((sum, pile) => sum + (pile.suit === suit ? pile.size : 0), 0),
    cards,
  }));
}

async function isStillToPlay({ store: { contests } }: Context, id: AttemptId): Promise<boolean> {
  const { attempt } = await contests.attempt(id);
  return attempt ? !endsAttempt(attempt.value) : !(await contests.isSpent(id));
}

async function finishOf(context: Context, loaded: LoadedDaily): Promise<Finish> {
  const { server, player, kind, date } = loaded.ref;
  const [{ calendar, dailies }, placing, results] = await Promise.all([
    setupOrDefault(context, server),
    placingIn(context, loaded.ref, player),
    context.store.dailies.results(server, player),
  ]);
  const open = today(calendar, context.now());
  const toPlay = await Promise.all(
    dailies.map((each) =>
      unlessUnreadable(isStillToPlay(context, { server, player, kind: each, date: open.date })),
    ),
  );
  const waiting = dailies.filter((_, at) => toPlay[at]);
  const own = results.filter((result) => result.kind === kind && counts(result));
  const [bestOther] = own.filter((result) => result.date !== date).sort((a, b) => scoreOf(b) - scoreOf(a));
  const dates = results.filter(counts).map((result) => result.date);
  return {
    ...placing,
    sharing:
      (await unlessUnreadable(
        context.store.standings.sharing(ladderOf(loaded.ref), totalsOf(scoreOf(loaded.attempt.value.result))),
      )) ?? 1,
    streak: streaksOf(calendar, dates, date).current,
    bestOther,
    lead: scoreOf(loaded.attempt.value.result) - (bestOther ? scoreOf(bestOther) : 0),
    suitsHome: kind === 'puzzle' ? [] : suitsHome(loaded),
    next: waiting.find((each) => DAILY_KINDS.indexOf(each) > DAILY_KINDS.indexOf(kind)) ?? waiting[0],
    nextDealsAt: open.closesAt,
  };
}

/** An attempt that is over, with what it amounts to. One in play costs nothing more. */
export async function withFinish<Loaded extends LoadedDaily>(
  context: Context,
  loaded: Loaded,
): Promise<Loaded> {
  if (!closedOf(loaded.attempt.value, context.now() >= loaded.deadline)) return loaded;
  return { ...loaded, finish: await finishOf(context, loaded) };
}

/** Whether an attempt is untouched, and its player has yet to play its game, casually or in this server's dailies. */
export async function isNewcomer({ store }: Context, { ref, kind, attempt }: LoadedDaily): Promise<boolean> {
  if (attempt.value.revision > 0 || (await store.players.profile(ref.player)).seats[kind].tally.played > 0)
    return false;
  // A puzzle shows too little of a game to count as knowing it, except for the next puzzle.
  const taught = (result: DatedResult): boolean =>
    result.kind === kind || (ref.kind === 'puzzle' && gameOf(result) === kind);
  return (await store.dailies.results(ref.server, ref.player)).every(
    (each) => each.unplayed || !taught(each),
  );
}

/** Saves an attempt, and notes that its ending is owed a result card. */
export async function saveDaily<Loaded extends LoadedDaily>(
  context: Context,
  loaded: Loaded,
  record: AttemptRecord,
): Promise<Loaded | undefined> {
  const [{ store, now }, id] = [context, loaded.ref];
  const isEnding = endsAttempt(record);
  // The note is under another hash tag, so it goes first: no crash can then leave an ending without it.
  if (isEnding) await store.posted.owe(cardOf(id), now());
  const save = (): Promise<Loaded | undefined> => saveAttempt(context, loaded, record);
  const change = { type: isEnding ? 'finish' : 'score', server: id.server, date: id.date } as const;
  const saved = await (changesStandings(loaded, record) ? changing(context, change, save) : save());
  // The player has just deleted their data.
  if (isEnding && !saved && !(await store.contests.attempt(id)).attempt)
    await store.posted.forget(cardOf(id));
  return saved && withFinish(context, saved);
}
