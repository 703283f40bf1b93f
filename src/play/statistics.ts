import { GAME_KINDS, type GameKind } from '../engine/index.ts';
import { counts, type DatedResult, type Tally, unlessUnreadable } from '../store/index.ts';
import { endingOf } from './visible-board.ts';
import { openCasual } from './modes/casual.ts';
import type { Context } from './context.ts';
import { type Streaks, streaksOf, today } from './daily/calendar.ts';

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
  /** The latest date that is open in any of the player's servers. */
  readonly today: string;
  readonly dailies: readonly DatedResult[];
}

async function casualFigures(context: Context, player: string, tally: Tally): Promise<Figures> {
  const { played, won, unassisted, fewestMoves, streak, bestStreak, unwon } = tally;
  const open = unwon !== undefined && (await unlessUnreadable(openCasual(context, player, unwon)));
  const isUnbroken = unwon === undefined || (open && !open.closed && !endingOf(open.history));
  return {
    played,
    won,
    unassisted,
    fewestMoves,
    streaks: { current: isUnbroken ? streak : 0, best: bestStreak },
  };
}

function dailyFigures(results: readonly DatedResult[], streaks: readonly Streaks[]): Figures {
  const wins = results.flatMap(({ moves }) => moves ?? []);
  return {
    played: results.length,
    won: wins.length,
    unassisted: results.filter(({ moves, assisted }) => moves !== undefined && !assisted).length,
    fewestMoves: wins.length > 0 ? wins.reduce((a, b) => Math.min(a, b)) : undefined,
    streaks: {
      current: Math.max(0, ...streaks.map(({ current }) => current)),
      best: Math.max(0, ...streaks.map(({ best }) => best)),
    },
  };
}

/** Daily figures are worked out from each server's results as they are read, so a strike shows at once. */
export async function statisticsOf(context: Context, player: string): Promise<Statistics> {
  const { store, now } = context;
  const { seats } = await store.players.profile(player);
  const servers = await Promise.all(
    (await store.players.servers(player)).map(async (server) => {
      const { calendar } = (await store.servers.setup(server)).value;
      const results = (await store.dailies.results(server, player)).filter(counts);
      return { calendar, date: today(calendar, now()).date, results };
    }),
  );
  const games = GAME_KINDS.map(async (kind) => {
    const own = servers.map((each) => ({
      ...each,
      results: each.results.filter((result) => result.kind === kind),
    }));
    const streaks = own.map(({ calendar, date, results }) =>
      streaksOf(
        calendar,
        results.map((each) => each.date),
        date,
      ),
    );
    const daily = dailyFigures(
      own.flatMap(({ results }) => results),
      streaks,
    );
    return { kind, casual: await casualFigures(context, player, seats[kind].tally), daily };
  });
  return {
    games: await Promise.all(games),
    today:
      servers
        .map(({ date }) => date)
        .sort()
        .at(-1) ?? new Date(now()).toISOString().slice(0, 10),
    dailies: servers.flatMap(({ results }) => results),
  };
}
