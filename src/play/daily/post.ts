import { historyOf, type View, viewOf } from '../../engine/index.ts';
import { DAILY_KINDS, type DailyKind, type DayId, type Setup, unlessUnreadable } from '../../store/index.ts';
import { championsOf, type NamedStanding } from '../contest/standings.ts';
import type { Context } from '../context.ts';
import { closingOf, dayBefore, type OpenDay, streaksOf, today } from './calendar.ts';
import type { Dailies } from './dailies.ts';
import { lastHourOf } from './days.ts';
import { puzzleStartOf, type Remark, remarkOn } from './remark.ts';
import { type DayTable, dayTables } from './tables.ts';
import { type Pursuit, pursuitOf } from '../puzzles/exercise.ts';
import { spanOfSeason, type Season, SEASON_LENGTHS, seasonBefore, seasonOf } from './seasons.ts';

/** Enough for three lines, whether one daily was played or all. */
const GROUPS = 4;

export interface Honours extends Season {
  /** When its last attempts end, unless they have. */
  readonly provisionalUntil: number | undefined;
  readonly champions: readonly { readonly kind: DailyKind; readonly players: readonly NamedStanding[] }[];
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
  readonly remark: Remark | undefined;
  /** Its start, which is all that a post may show. */
  readonly puzzle: (Pursuit & { readonly view: View }) | undefined;
}

async function championsIn(
  context: Context,
  server: string,
  season: Season,
): Promise<Honours['champions'] | undefined> {
  const ladders = DAILY_KINDS.map((kind) => ({ server, kind, span: spanOfSeason(season) }));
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

/** The week or month, or both, that ended between `lastPosted` and a date. One that nobody played is left out. */
export async function honoursOf(
  context: Context,
  server: string,
  date: string,
  lastPosted = '',
): Promise<Honours[]> {
  const seasons = SEASON_LENGTHS.map((length) => seasonBefore(length, date)).filter(
    ({ last }) => lastPosted <= last,
  );
  if (seasons.length === 0) return [];
  const yesterday = dayBefore((await context.store.servers.setup(server)).value.calendar, date);
  // Read first, so that nothing is called final that is older than the end.
  const lastHour = await lastHourOf(context, server, yesterday);
  const champions = await Promise.all(seasons.map((season) => championsIn(context, server, season)));
  return seasons.flatMap((season, at) => {
    const provisionalUntil = yesterday <= season.last ? lastHour : undefined;
    return champions[at] || provisionalUntil
      ? { ...season, provisionalUntil, champions: champions[at] ?? [] }
      : [];
  });
}

async function puzzleOn(
  context: Context,
  dailies: Dailies,
  id: DayId,
  { calendar }: Setup,
): Promise<DailyPost['puzzle']> {
  const open = today(calendar, context.now());
  const day = await (id.date === open.date
    ? dailies.dealt(id, open.closesAt)
    : context.store.dailies.day(id));
  const start = day && puzzleStartOf(day);
  if (!day?.puzzle || !start) return undefined;
  return { ...pursuitOf(day.puzzle, historyOf(start, [])), view: viewOf(start) };
}

/** A day's post as it should now read. The open day's puzzle is dealt for it. */
export async function postOf(
  context: Context,
  dailies: Dailies,
  server: string,
  date: string,
): Promise<DailyPost> {
  const { value: setup } = await context.store.servers.setup(server);
  const yesterdaysDate = dayBefore(setup.calendar, date);
  // Read first, as for the champions.
  const provisionalUntil = await lastHourOf(context, server, yesterdaysDate);
  const [yesterday, played, puzzle] = await Promise.all([
    dayTables(context, server, yesterdaysDate, GROUPS),
    context.store.dailies.datesPlayed(server),
    setup.dailies.includes('puzzle')
      ? unlessUnreadable(puzzleOn(context, dailies, { server, date, kind: 'puzzle' }, setup))
      : undefined,
  ]);
  const remark = await remarkOn(
    context,
    { server, date: yesterdaysDate, isOpen: provisionalUntil !== undefined },
    yesterday,
  );
  const streak = streaksOf(
    setup.calendar,
    played.filter((each) => each !== date),
    date,
  ).current;
  const closesAt = closingOf(setup.calendar, date, context.now());
  return {
    server,
    setup,
    date,
    closesAt,
    streak,
    yesterdaysDate,
    yesterday,
    provisionalUntil,
    remark,
    puzzle,
  };
}

/** Of the dates that have a post, those whose post may state a result from `played`: the next day's, and its champions'. */
export const postsStating = (played: string, posted: readonly string[]): string[] =>
  [played, ...SEASON_LENGTHS.map((length) => seasonOf(length, played).last)].flatMap(
    (last) => posted.filter((date) => date > last).sort()[0] ?? [],
  );
