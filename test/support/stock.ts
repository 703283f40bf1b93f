import { GAME_KINDS, numberedOrder } from '../../src/engine/index.ts';
import { today } from '../../src/play/daily/calendar.ts';
import type { Channel, StandIn } from '../../src/playground/index.ts';
import { aimsOf, PUZZLE_LEVELS, ratingOfLevel } from '../../src/solver/index.ts';
import {
  type DailyDeal,
  DEFAULT_SETUP,
  LEVELS,
  shelves,
  type Store,
  writeOrder,
} from '../../src/store/index.ts';
import { puzzles, wins } from './games.ts';

/** More than the bot asks for of any shelf. */
const PLENTY = 30;
const AT_ONCE = 100;

/** Every daily of a bot in this process is this deal. */
export const DAILY_DEAL = 2;

/**
 * Fills the pools of deals and puzzles, with no regard for levels, so that the real program's solver stays idle
 * once it has found its secret deals, which never pass through Redis.
 */
export async function fillDealPools({ deals }: Store) {
  for (const kind of GAME_KINDS) {
    const daily = { order: writeOrder(numberedOrder(kind, DAILY_DEAL)), line: wins[kind][DAILY_DEAL]! };
    for (let deal = 1; deal <= PLENTY; deal++)
      await Promise.all(LEVELS.map((level) => deals.add(shelves.graded(kind, level), deal)));
    for (let count = 0; count < PLENTY; count++) await deals.add(shelves.secretDeals(kind), daily);
  }
  for (const level of PUZZLE_LEVELS)
    await Promise.all(
      puzzles.flatMap((puzzle) =>
        aimsOf(puzzle.kind, level).map((aim) =>
          deals.add(shelves.puzzles(puzzle.kind, level, aim), {
            ...puzzle,
            level,
            rating: ratingOfLevel(level),
          }),
        ),
      ),
    );
}

/** A real puzzle, as a day's deal. */
export function dailyPuzzle(at = 0): DailyDeal {
  const { deal, ...puzzle } = puzzles[at % puzzles.length]!;
  return { order: writeOrder(numberedOrder(puzzle.kind, deal)), line: puzzle.solution, puzzle };
}

export const addServers = (discord: StandIn, count: number) =>
  Array.from({ length: count }, (_, at) =>
    discord.addServer({ name: `Server ${at}` }).addChannel({ name: 'cards' }),
  );

/** Sets up a daily post in each channel, due at `dueAt`, in a day that has half its hours left and its puzzle ready. */
export async function makePostsDue(
  { servers, jobs, dailies }: Store,
  channels: readonly Channel[],
  dueAt: number,
) {
  const calendar = { ...DEFAULT_SETUP.calendar, hour: (new Date(dueAt).getUTCHours() + 12) % 24 };
  const setUp = async ({ id: channel, server }: Channel, at: number) => {
    await servers.saveSetup(server!.id, await servers.setup(server!.id), {
      ...DEFAULT_SETUP,
      calendar,
      channel,
    });
    const { date } = today(calendar, dueAt);
    await dailies.prepare({ server: server!.id, date, kind: 'puzzle' }, dailyPuzzle(at));
    await jobs.put(`post:${server!.id}:${date}`, dueAt);
  };
  for (let first = 0; first < channels.length; first += AT_ONCE)
    await Promise.all(channels.slice(first, first + AT_ONCE).map(setUp));
}

/** What the bot has said in a channel unasked. */
export const dailyPostsIn = (discord: StandIn, channel: Channel) =>
  discord.messagesIn(channel).filter(({ origin }) => !origin);
