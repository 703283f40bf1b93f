import { GAME_KINDS, type GameKind } from '../../engine/index.ts';
import type { Summary } from '../../solver/index.ts';
import { type GameRecord, unlessUnreadable } from '../../store/index.ts';
import type { Context } from '../context.ts';
import type { Game } from '../game.ts';
import { openCasual } from '../modes/casual.ts';
import { type GameRef, openGame } from '../modes/index.ts';
import type { Statistics } from '../statistics.ts';
import { isFinished } from '../visible-board.ts';
import { Reviewer } from './reviewer.ts';

/** A player's accuracy in their latest finished games of one kind and mode. */
export interface Trend {
  readonly kind: GameKind;
  readonly mode: 'casual' | 'daily';
  /** Oldest first. */
  readonly games: readonly number[];
  /** Each game counts by its decisions, so one that was left at once counts for little. */
  readonly mean: number;
}

export interface Trends {
  readonly trends: readonly Trend[];
  /** If some games are yet to be judged, this judges them and gives every trend. */
  readonly complete: (() => Promise<Trend[]>) | undefined;
}

const GAMES_FOLLOWED = 5;
/** How many of a player's latest casual games are looked through for them. */
const GAMES_OPENED = 40;

type Finished = Game<GameRef>;

/** A game that tries another again would count that one's moves twice. */
const isCounted = ({ counted, original }: GameRecord): boolean =>
  (counted === 'played' || counted === 'won') && original === undefined;

/** The latest first. */
async function casualGames(context: Context, player: string): Promise<Finished[]> {
  const games: Finished[] = [];
  for (const id of await context.store.reviews.latestGames(player, GAMES_OPENED)) {
    const game = await unlessUnreadable(openCasual(context, player, id));
    if (game && isCounted(game.loaded.game.value) && isFinished(game)) games.push(game);
  }
  return games;
}

async function dailyGames(
  context: Context,
  player: string,
  results: Statistics['dailies'],
): Promise<Finished[]> {
  const games: Finished[] = [];
  const latestFirst = results.toSorted((a, b) => b.date.localeCompare(a.date));
  for (const kind of GAME_KINDS) {
    // One more, since today's may be under way.
    for (const { server, date } of latestFirst
      .filter((each) => each.kind === kind)
      .slice(0, GAMES_FOLLOWED + 1)) {
      const game = await unlessUnreadable(openGame(context, { mode: 'daily', server, date, kind, player }));
      if (game && isFinished(game)) games.push(game);
    }
  }
  return games;
}

function trendOf(of: Pick<Trend, 'kind' | 'mode'>, latestFirst: readonly Summary[]): Trend[] {
  const judged = latestFirst.filter(({ decisions }) => decisions > 0).toReversed();
  const decisions = judged.reduce((sum, each) => sum + each.decisions, 0);
  const total = judged.reduce((sum, each) => sum + each.accuracy * each.decisions, 0);
  const games = judged.map(({ accuracy }) => accuracy);
  return decisions > 0 ? [{ ...of, games, mean: Math.round(total / decisions) }] : [];
}

/** Follows a player's accuracy. A game is judged only when someone asks, so unread statistics cost nothing. */
export class Accuracies {
  readonly #context: Context;
  readonly #reviewer: Reviewer;

  constructor(context: Context) {
    this.#context = context;
    this.#reviewer = new Reviewer(context);
  }

  async of(player: string, dailies: Statistics['dailies']): Promise<Trends> {
    const finished = {
      casual: await casualGames(this.#context, player),
      daily: await dailyGames(this.#context, player, dailies),
    };
    const series = GAME_KINDS.flatMap((kind) =>
      (['casual', 'daily'] as const).map((mode) => ({
        of: { kind, mode },
        games: finished[mode].filter(({ history }) => history.start.kind === kind).slice(0, GAMES_FOLLOWED),
      })),
    );
    // One game at a time, so that others' reviews take turns with these.
    const trendsBy = async (judge: (game: Finished) => Promise<Summary | undefined>) => {
      const trends: Trend[] = [];
      let isWhole = true;
      for (const { of, games } of series) {
        const summaries: (Summary | undefined)[] = [];
        for (const game of games) summaries.push(await judge(game));
        if (summaries.every((summary) => summary !== undefined)) trends.push(...trendOf(of, summaries));
        else isWhole = false;
      }
      return { trends, isWhole };
    };
    const { trends, isWhole } = await trendsBy(({ history }) => this.#reviewer.keptSummary(player, history));
    const complete = async (): Promise<Trend[]> => {
      const judged = await trendsBy(async ({ facts, history }) => {
        const job = await this.#reviewer.summary({ ...facts, player }, history);
        return job.ok ? job.value : undefined;
      });
      return judged.trends;
    };
    return { trends, complete: isWhole ? undefined : complete };
  }
}
