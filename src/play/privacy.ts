import {
  type Stored,
  type StoredDaily,
  type StoredRacing,
  type TableId,
  type TableRecord,
  unlessUnreadable,
} from '../store/index.ts';
import { changing, raceChange } from './changes.ts';
import type { Context } from './context.ts';
import { deadlineOf, today } from './daily/calendar.ts';
import { calendarOf } from './daily/servers.ts';

/** A record as it is stored, or its plain text if it is not JSON. */
function asStored(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Says why something is left out of an export: an attempt until a time, or else a puzzle's solution. */
export type Withheld = (until?: string) => string;

/** Every solution in it is replaced, at any depth. */
function withoutSolutions(value: unknown, note: string): unknown {
  return JSON.parse(JSON.stringify(value, (name, each: unknown) => (name === 'solution' ? note : each)));
}

/** A field of the profile. A puzzle that is open or waiting keeps its solution back. */
function exportedField(name: string, text: string, withheld: Withheld): unknown {
  const value = text.startsWith('{') ? asStored(text) : text;
  const isDone = value instanceof Object && 'counted' in value && value.counted === true;
  return name.startsWith('puzzle') && !isDone ? withoutSolutions(value, withheld()) : value;
}

function exportedDaily(
  { date, kind, result, attempt, day }: StoredDaily,
  now: number,
  withheld: Withheld,
): object {
  const fields = asStored(result);
  const listed = { date, kind, ...(typeof fields === 'object' ? fields : { result }) };
  if (attempt === undefined || !day) return listed;
  // Moves name cards and show a way through, so they wait until nobody can use them.
  if (now >= day.endsAt) return { ...listed, order: day.order, attempt: asStored(attempt) };
  return { ...listed, attempt: withheld(new Date(day.endsAt).toISOString()) };
}

function exportedRace({ attempt, record, ...part }: StoredRacing, now: number, withheld: Withheld): object {
  const listed = { ...part, kind: record?.kind, startsAt: record?.startsAt, endsAt: record?.endsAt };
  if (attempt === undefined) return listed;
  const stored = asStored(attempt);
  const result = stored instanceof Object && 'result' in stored ? stored.result : undefined;
  // With no record to say that the race is over, its moves may still be of use.
  if (!record) return { ...listed, result };
  if (now >= record.endsAt) return { ...listed, result, order: record.order, attempt: stored };
  return { ...listed, result, attempt: withheld(new Date(record.endsAt).toISOString()) };
}

/** A player's own part in a shared table, and nobody else's. */
function exportedTable(
  player: string,
  { server, table: { value } }: TableId & { table: Stored<TableRecord> },
): object[] {
  const at = value.sitters.findIndex((each) => each?.player === player);
  const presses = value.presses.split(' ').filter((_, press) => value.made[press]?.[0] === at);
  const { room: channel, kind, deal, sitters } = value;
  return at < 0
    ? []
    : [{ server, channel, kind, deal, name: sitters[at]?.name, isOpener: at === 0, presses }];
}

const field = (name: string, value: unknown): string => `"${name}": ${JSON.stringify(value)}`;

/** The inside of a JSON object, a field a line. */
const fieldLines = (fields: object): string =>
  Object.entries(fields)
    .map(([name, value]) => field(name, value ?? null))
    .join(',\n');

const listLines = (items: readonly object[]): string =>
  `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`;

/**
 * All that is stored about a player, as pieces of one JSON text, a record a line. A piece is one game or one
 * server, so that a long record is never in memory whole and holds up nobody else.
 */
export async function* exportData(
  { store, now }: Context,
  player: string,
  withheld: Withheld,
): AsyncGenerator<string> {
  const records = store.recordsOf(player);
  const profile = Object.entries(await records.profile());
  const challenges = await records.challenges();
  yield `{\n${fieldLines({
    format: 1,
    player,
    exportedAt: new Date(now()).toISOString(),
    profile: Object.fromEntries(profile.map(([name, text]) => [name, exportedField(name, text, withheld)])),
    dealsPlayed: await records.deals(),
    timesChallenged: challenges.received.length,
    playersChallenged: challenges.made.map((each) => each.player),
    challenges,
    reviews: (await records.reviews()).map(asStored),
    dailyMarkers: await records.markers(),
    sharedTables: (await store.sharedTables.of(player)).flatMap((each) => exportedTable(player, each)),
  })},\n"games": [`;

  let comma = '';
  for await (const game of records.games()) {
    yield `${comma}\n${JSON.stringify(asStored(game))}`;
    comma = ',';
  }

  yield '\n],\n"races": [';
  comma = '';
  for await (const race of records.races()) {
    yield `${comma}\n${JSON.stringify(exportedRace(race, now(), withheld))}`;
    comma = ',';
  }

  yield '\n],\n"servers": [';
  for (const [at, server] of (await store.personalData.serversOf(player)).entries()) {
    const { name, titles, championsRole, dailies, standings } = await records.inServer(server);
    const exported = dailies.map((daily) => exportedDaily(daily, now(), withheld));
    yield `${at > 0 ? ',' : ''}\n{${fieldLines({ server, name, titles: titles && asStored(titles), championsRole: championsRole && asStored(championsRole) })},\n"dailies": ${listLines(exported)},\n"standings": ${listLines(standings)}}`;
  }
  yield `\n],\n${field('unreadableKeys', [...records.unreadable])}\n}\n`;
}

/** Deletes it all. Only a marker stays for each attempt whose deal can still be played, until it cannot. */
export async function eraseData(context: Context, player: string): Promise<void> {
  const { store, now } = context;
  for (const server of await store.personalData.serversOf(player)) {
    const open = today(await calendarOf(context, server), now());
    const results = (await unlessUnreadable(store.dailies.results(server, player))) ?? [];
    const dates = [...new Set([open.date, ...results.map(({ date }) => date)])];
    await changing(context, { type: 'removal', server, dates }, () =>
      store.personalData.eraseDailies(server, player, {
        date: open.date,
        remainingMs: deadlineOf(open) - now(),
      }),
    );
  }
  await store.personalData.eraseRaces(player, now(), (id, leaving) =>
    changing(context, raceChange(id), leaving),
  );
  await store.sharedTables.erase(player);
  await store.personalData.eraseCasual(player);
}
