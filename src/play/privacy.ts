import { type DatedResult, DEFAULT_SETUP, unlessUnreadable } from '../store/index.ts';
import type { Context } from './context.ts';
import { deadlineOf, isPastDeadline, today } from './daily/calendar.ts';

/** A record as it is stored, or its plain text if it is not JSON. */
function asStored(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Says why an attempt is left out of an export, and until when. */
export type Withheld = (facts: { time: string }) => string;

async function exportedDaily(
  context: Context,
  server: string,
  player: string,
  result: DatedResult,
  withheld: Withheld,
): Promise<object> {
  const { attempt, day } = await context.store.dailies.attempt({ server, player, ...result });
  if (!attempt || !day) return result;
  // Moves name cards and show a way through, so they wait until nobody can use them.
  if (isPastDeadline(day, context.now())) return { ...result, order: day.order, attempt: attempt.value };
  return {
    ...result,
    attempt: withheld({ time: new Date(deadlineOf(day)).toISOString() }),
  };
}

/** All that is stored about a player, as plain data. */
export async function exportData(context: Context, player: string, withheld: Withheld): Promise<object> {
  const { players, dailies, personalData } = context.store;
  const { profile, deals, games, challengers, challenged } = await personalData.about(player);
  const servers = (await players.servers(player)).map(async (server) => {
    const results = await dailies.results(server, player);
    return {
      server,
      dailies: await Promise.all(
        results.map((each) => exportedDaily(context, server, player, each, withheld)),
      ),
    };
  });
  return {
    format: 1,
    player,
    exportedAt: new Date(context.now()).toISOString(),
    profile: Object.fromEntries(
      Object.entries(profile).map(([field, text]) => [field, text.startsWith('{') ? asStored(text) : text]),
    ),
    dealsPlayed: deals,
    games: games.map(asStored),
    timesChallenged: challengers,
    playersChallenged: challenged,
    servers: await Promise.all(servers),
  };
}

/** Deletes it all. Only a marker for each daily begun today stays, until that day's last hour is over. */
export async function eraseData({ store, now }: Context, player: string): Promise<void> {
  for (const server of await store.players.servers(player)) {
    const setup = (await unlessUnreadable(store.servers.setup(server)))?.value ?? DEFAULT_SETUP;
    const open = today(setup.calendar, now());
    await store.personalData.eraseDailies(server, player, {
      date: open.date,
      remainingMs: deadlineOf(open) - now(),
    });
  }
  await store.personalData.eraseCasual(player);
}
