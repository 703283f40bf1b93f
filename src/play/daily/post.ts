import { DAILY_KINDS, type DailyKind, type Setup, unlessUnreadable } from '../../store/index.ts';
import { championsOf, type Named } from '../contest/standings.ts';
import type { Context } from '../context.ts';
import { dayBefore, type OpenDay, streaksOf } from './calendar.ts';
import { type DayTable, dayTables, lastHourOf } from './days.ts';
import { isSameTerm, spanOfTerm, type Term, TERM_LENGTHS, termBefore } from './terms.ts';

const PLACES_SHOWN = 5;

export interface Honours extends Term {
  readonly isProvisional: boolean;
  readonly champions: readonly { readonly kind: DailyKind; readonly players: readonly Named[] }[];
}

export interface DailyPost extends OpenDay {
  readonly server: string;
  readonly channel: string;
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

/** The week and month before a date, but for any that an earlier day's post has dealt with. */
export async function termsToName({ store }: Context, server: string, date: string): Promise<Term[]> {
  const earlier = (await store.messages.list(server, 'post')).filter((message) => message.date < date);
  const named = earlier.flatMap(({ post }) => post?.terms ?? []);
  return TERM_LENGTHS.map((length) => termBefore(length, date)).filter(
    (term) => !named.some((other) => isSameTerm(term, other)),
  );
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

export async function postOf(
  context: Context,
  given: Pick<DailyPost, 'server' | 'channel' | 'setup' | 'date' | 'closesAt'>,
  terms: readonly Term[],
): Promise<DailyPost> {
  const { server, date, setup } = given;
  const yesterdaysDate = dayBefore(setup.calendar, date);
  const [yesterday, played, provisionalUntil, champions] = await Promise.all([
    dayTables(context, server, yesterdaysDate, PLACES_SHOWN),
    context.store.dailies.datesPlayed(server),
    lastHourOf(context, server, yesterdaysDate),
    Promise.all(terms.map((term) => championsIn(context, server, term))),
  ]);
  const honours = terms.flatMap((term, at) => {
    const isProvisional = provisionalUntil !== undefined && yesterdaysDate <= term.last;
    return champions[at] || isProvisional ? { ...term, isProvisional, champions: champions[at] ?? [] } : [];
  });
  const before = played.filter((each) => each !== date);
  const streak = streaksOf(setup.calendar, before, date).current;
  return { ...given, streak, yesterdaysDate, yesterday, provisionalUntil, honours };
}
