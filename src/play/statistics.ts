import { GAME_KINDS, type GameKind } from '../engine/index.ts';
import {
  type Calendar,
  counts,
  type DatedResult,
  DEFAULT_SETUP,
  type Tally,
  type Title,
  unlessUnreadable,
} from '../store/index.ts';
import { isFinished } from './visible-board.ts';
import { openCasual } from './modes/casual.ts';
import type { Context } from './context.ts';
import { addDays, type Streaks, streaksOf, today } from './daily/calendar.ts';

export interface Figures {
  readonly played: number;
  readonly won: number;
  readonly unassisted: number;
  readonly fewestMoves: number | undefined;
  /** Casual games won in a row, or days in a row with the daily played. */
  readonly streaks: Streaks;
}

export interface Statistics {
  readonly games: readonly { readonly kind: GameKind; readonly casual: Figures; readonly daily: Figures }[];
  /** Days in a row with any daily played, in the server where that run is longest. */
  readonly streaks: Streaks;
  /** From every server, the latest first. */
  readonly titles: readonly Title[];
  readonly dailyPuzzles: { readonly played: number; readonly solved: number };
  /** The latest date that is open in any of the player's servers. */
  readonly today: string;
  /** The date of their first daily, if they have played one. */
  readonly since: string | undefined;
  /** The results of the last five weeks. */
  readonly dailies: readonly (DatedResult & { readonly server: string })[];
}

const RECENT_DAYS = 35;

const NOTHING: Figures = {
  played: 0,
  won: 0,
  unassisted: 0,
  fewestMoves: undefined,
  streaks: { current: 0, best: 0 },
};

async function casualFigures(context: Context, player: string, tally: Tally): Promise<Figures> {
  const { played, won, unassisted, fewestMoves, streak, bestStreak, unwon } = tally;
  const open = unwon !== undefined && (await unlessUnreadable(openCasual(context, player, unwon)));
  const isUnbroken = unwon === undefined || (open && !isFinished(open));
  return {
    played,
    won,
    unassisted,
    fewestMoves,
    streaks: { current: isUnbroken ? streak : 0, best: bestStreak },
  };
}

/** A streak is kept in one server, so the longest counts. */
const longer = (one: Streaks, other: Streaks): Streaks => ({
  current: Math.max(one.current, other.current),
  best: Math.max(one.best, other.best),
});

/** A game's own dailies, and the puzzles that kept its streak alive. A puzzle starts none. `results` are oldest first. */
function daysOfStreak(calendar: Calendar, kind: GameKind, results: readonly DatedResult[]): DatedResult[] {
  const days: DatedResult[] = [];
  for (const result of results) {
    const isAlive = (last: DatedResult): boolean => streaksOf(calendar, [last.date], result.date).current > 0;
    if (result.kind === kind || (result.kind === 'puzzle' && days.slice(-1).some(isAlive))) days.push(result);
  }
  return days;
}

/** Adds one server's results. */
function withServer(figures: Figures, results: readonly DatedResult[], streaks: Streaks): Figures {
  const wins = results.flatMap(({ moves }) => moves ?? []);
  return {
    played: figures.played + results.length,
    won: figures.won + wins.length,
    unassisted:
      figures.unassisted + results.filter(({ moves, assisted }) => moves !== undefined && !assisted).length,
    fewestMoves: wins.length > 0 ? Math.min(figures.fewestMoves ?? Infinity, ...wins) : figures.fewestMoves,
    streaks: longer(figures.streaks, streaks),
  };
}

/**
 * Daily figures are worked out from each server's results as they are read, so a strike shows at once.
 * Servers are taken one at a time, so that a long record holds up nobody else.
 */
export async function statisticsOf(context: Context, player: string): Promise<Statistics> {
  const { store, now } = context;
  const { seats } = await store.players.profile(player);
  const daily = new Map<GameKind, Figures>();
  let { streaks } = NOTHING;
  const dailyPuzzles = { played: 0, solved: 0 };
  const recent: Statistics['dailies'][number][] = [];
  const titles: Title[] = [];
  const [openDates, firstDates]: [string[], string[]] = [[], []];
  for (const server of (await unlessUnreadable(store.players.servers(player))) ?? []) {
    const { calendar } = (await unlessUnreadable(store.servers.setup(server)))?.value ?? DEFAULT_SETUP;
    const open = today(calendar, now()).date;
    const results = (await store.dailies.results(server, player)).filter(counts);
    const runOf = (days: readonly DatedResult[]): Streaks =>
      streaksOf(
        calendar,
        days.map(({ date }) => date),
        open,
      );
    const puzzles = results.filter(({ kind }) => kind === 'puzzle');
    for (const kind of GAME_KINDS) {
      const own = results.filter((result) => result.kind === kind);
      const run = runOf(daysOfStreak(calendar, kind, results));
      daily.set(kind, withServer(daily.get(kind) ?? NOTHING, own, run));
    }
    streaks = longer(streaks, runOf(results));
    dailyPuzzles.played += puzzles.length;
    dailyPuzzles.solved += puzzles.filter(({ solved }) => solved).length;
    const longAgo = addDays(open, -RECENT_DAYS);
    recent.push(...results.filter(({ date }) => date > longAgo).map((result) => ({ ...result, server })));
    titles.push(...((await unlessUnreadable(store.champions.titlesOf(server, player))) ?? []));
    openDates.push(open);
    if (results[0]) firstDates.push(results[0].date);
  }
  const games = GAME_KINDS.map(async (kind) => ({
    kind,
    casual: await casualFigures(context, player, seats[kind].tally),
    daily: daily.get(kind) ?? NOTHING,
  }));
  return {
    games: await Promise.all(games),
    streaks,
    titles: titles.sort((a, b) => b.last.localeCompare(a.last)),
    dailyPuzzles,
    today: openDates.sort().at(-1) ?? new Date(now()).toISOString().slice(0, 10),
    since: firstDates.sort()[0],
    dailies: recent,
  };
}
