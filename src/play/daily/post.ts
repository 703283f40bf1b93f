import { DAILY_KINDS, type DailyKind, type Setup, unlessUnreadable } from '../../store/index.ts';
import { championsOf, type Named } from '../contest/standings.ts';
import type { Context } from '../context.ts';
import { closingOf, dayBefore, type OpenDay, streaksOf } from './calendar.ts';
import { type DayTable, dayTables, lastHourOf } from './days.ts';
import { spanOfTerm, type Term, TERM_LENGTHS, termBefore, termOf } from './terms.ts';

const PLACES_SHOWN = 5;

export interface Honours extends Term {
  readonly isProvisional: boolean;
  readonly champions: readonly { readonly kind: DailyKind; readonly players: readonly Named[] }[];
}

export interface DailyPost extends OpenDay {
  readonly server: string;
  readonly setup: Setup;
  /** As it stood when the day turned. */
  readonly streak: number;
  readonly yesterdaysDate: string;
  readonly yesterday: readonly DayTable[];
  /** When yesterday's last hour ends, unless it has. */
  readonly provisionalUntil: number | undefined;
  /** The week or month, or both, that this is the first post since. One that nobody played is left out. */
  readonly honours: readonly Honours[];
}

async function championsIn(
  context: Context,
  server: string,
  term: Term,
): Promise<Honours['champions'] | undefined> {
  const ladders = DAILY_KINDS.map((kind) => ({ server, kind, span: spanOfTerm(term) }));
  const sizes = await Promise.all(
    ladders.map((ladder) => unlessUnreadable(context.store.standings.entrants(ladder))),
  );
  const played = ladders.filter((_, at) => sizes[at]);
  if (played.length === 0) return undefined;
  const all = played.map(async (ladder) => ({
    kind: ladder.kind,
    players: await championsOf(context, ladder),
  }));
  return (await Promise.all(all)).filter(({ players }) => players.length > 0);
}

/** A day's post as it should now read. It names the champions of a week or month that ended after `lastPosted`. */
export async function postOf(
  context: Context,
  server: string,
  date: string,
  lastPosted = '',
): Promise<DailyPost> {
  const { value: setup } = await context.store.servers.setup(server);
  const terms = TERM_LENGTHS.map((length) => termBefore(length, date)).filter(
    ({ last }) => lastPosted <= last,
  );
  const yesterdaysDate = dayBefore(setup.calendar, date);
  // Read first, so that nothing is called final that is older than the end.
  const provisionalUntil = await lastHourOf(context, server, yesterdaysDate);
  const [yesterday, played, champions] = await Promise.all([
    dayTables(context, server, yesterdaysDate, PLACES_SHOWN),
    context.store.dailies.datesPlayed(server),
    Promise.all(terms.map((term) => championsIn(context, server, term))),
  ]);
  const honours = terms.flatMap((term, at) => {
    const isProvisional = provisionalUntil !== undefined && yesterdaysDate <= term.last;
    return champions[at] || isProvisional ? { ...term, isProvisional, champions: champions[at] ?? [] } : [];
  });
  const before = played.filter((each) => each !== date);
  const streak = streaksOf(setup.calendar, before, date).current;
  const closesAt = closingOf(setup.calendar, date, context.now());
  return { server, setup, date, closesAt, streak, yesterdaysDate, yesterday, provisionalUntil, honours };
}

/** Of the dates that have a post, those whose post may state a result from `played`: the next day's, and its champions'. */
export const postsStating = (played: string, posted: readonly string[]): string[] =>
  [played, ...TERM_LENGTHS.map((length) => termOf(length, played).last)].flatMap(
    (last) => posted.filter((date) => date > last).sort()[0] ?? [],
  );
