import { cardsHome, momentsOf, RULES, type Suit, SUITS } from '../../engine/index.ts';
import {
  type AttemptId,
  DAILY_KINDS,
  type DailyKind,
  type DailyResult,
  counts,
  DEFAULT_SETUP,
  readDeal,
  readHistory,
  scoreOf,
  unlessUnreadable,
} from '../../store/index.ts';
import type { Context } from '../context.ts';
import { closedOf, type KeptAttempt } from '../modes/attempt.ts';
import { streaksOf, today } from './calendar.ts';

/** What an attempt that is over amounts to. */
export interface Finish {
  /** Undefined for a result that does not count. */
  readonly place: number | undefined;
  readonly entrants: number;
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

/** At the attempt's furthest point, which is what it is ranked by. */
function suitsHome({ kind, order, attempt: { value } }: KeptAttempt): Finish['suitsHome'] {
  const cards = RULES[kind].cards.length / SUITS.length;
  if (value.result.moves !== undefined) return SUITS.map((suit) => ({ suit, home: cards, cards }));
  const { start, presses } = readHistory(readDeal(kind, order), value);
  let furthest = start;
  for (const { position } of momentsOf({ start, presses, cursor: presses.length }))
    if (cardsHome(position) > cardsHome(furthest)) furthest = position;
  return SUITS.map((suit) => ({
    suit,
    home: furthest.foundations.reduce((sum, pile) => sum + (pile.suit === suit ? pile.size : 0), 0),
    cards,
  }));
}

async function isStillToPlay({ store: { dailies } }: Context, id: AttemptId): Promise<boolean> {
  const { attempt } = await dailies.attempt(id);
  return attempt ? !closedOf(attempt.value, false) : !(await dailies.isSpent(id));
}

async function finishOf(context: Context, id: AttemptId, kept: KeptAttempt): Promise<Finish> {
  const { servers, standings, dailies } = context.store;
  const { server, player, kind, date } = id;
  const ladder = { server, kind, span: date };
  const [setup, standing, entrants = 0, results] = await Promise.all([
    unlessUnreadable(servers.setup(server)),
    unlessUnreadable(standings.of(ladder, player)),
    unlessUnreadable(standings.entrants(ladder)),
    dailies.results(server, player),
  ]);
  const { calendar } = setup?.value ?? DEFAULT_SETUP;
  const open = today(calendar, context.now());
  const toPlay = await Promise.all(
    DAILY_KINDS.map((each) =>
      unlessUnreadable(isStillToPlay(context, { server, player, kind: each, date: open.date })),
    ),
  );
  const waiting = DAILY_KINDS.filter((_, at) => toPlay[at]);
  const own = results.filter((result) => result.kind === kind && counts(result));
  const [bestOther] = own.filter((result) => result.date !== date).sort((a, b) => scoreOf(b) - scoreOf(a));
  const dates = results.filter(counts).map((result) => result.date);
  return {
    place: standing?.place,
    entrants,
    streak: streaksOf(calendar, dates, date).current,
    bestOther,
    lead: scoreOf(kept.attempt.value.result) - (bestOther ? scoreOf(bestOther) : 0),
    suitsHome: kind === 'puzzle' ? [] : suitsHome(kept),
    next: waiting.find((each) => DAILY_KINDS.indexOf(each) > DAILY_KINDS.indexOf(kind)) ?? waiting[0],
    nextDealsAt: open.closesAt,
  };
}

/** An attempt that is over, with what it amounts to. One in play costs nothing more. */
export async function withFinish<Kept extends KeptAttempt & { readonly ref: AttemptId }>(
  context: Context,
  kept: Kept,
): Promise<Kept & { readonly finish?: Finish }> {
  if (!closedOf(kept.attempt.value, context.now() >= kept.deadline)) return kept;
  return { ...kept, finish: await finishOf(context, kept.ref, kept) };
}
