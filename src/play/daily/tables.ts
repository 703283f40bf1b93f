import {
  DAILY_KINDS,
  type DailyKind,
  type Ladder,
  type Standing,
  unlessUnreadable,
} from '../../store/index.ts';
import { parOf } from '../contest/contest.ts';
import { namedRange, type NamedStanding } from '../contest/standings.ts';
import type { Context } from '../context.ts';

/** Everyone in a table who has the same result, and the first few of them. */
export interface Group {
  readonly size: number;
  readonly named: readonly [NamedStanding, ...NamedStanding[]];
}

/** With more than this in a place, a medal each says little. */
export const isCrowd = (size: number): boolean => size > 5;

const NAMED_OF_A_CROWD = 3;

/** One daily's table. */
export interface DayTable {
  readonly kind: DailyKind;
  readonly par: number | undefined;
  /** Everyone, best first. */
  readonly rows: readonly Standing[];
  readonly groups: readonly Group[];
}

/** Three tables of this many, with the longest names, stay within Discord's limits on a message's size. */
const MOST_NAMED = 12;

async function groupsOf(
  context: Context,
  ladder: Ladder,
  rows: readonly Standing[],
  most: number,
): Promise<Group[]> {
  const groups: Group[] = [];
  for (let first = 0, names = 0, taken = 0; first < rows.length && taken < most;) {
    const size = rows.findLastIndex(({ place }) => place === first + 1) + 1 - first;
    const wanted = isCrowd(size) ? NAMED_OF_A_CROWD : size;
    names += wanted;
    if (names > MOST_NAMED) break;
    // The table may have changed since `rows` was read. That change asks for another drawing.
    const [head, ...others] = await namedRange(context, ladder, first, wanted);
    if (head) groups.push({ size, named: [head, ...others.filter(({ place }) => place === head.place)] });
    first += size;
    // A crowd's line is twice as long.
    taken += isCrowd(size) ? 2 : 1;
  }
  return groups;
}

/** Those of a day's tables that have anyone in them. They share the room for `groups` groups equally. */
export async function dayTables(
  context: Context,
  server: string,
  date: string,
  groups: number,
): Promise<DayTable[]> {
  const { dailies, standings } = context.store;
  const all = DAILY_KINDS.map(async (kind) => {
    const ladder = { server, kind, span: date };
    const entrants = await unlessUnreadable(standings.entrants(ladder));
    return { ladder, rows: entrants ? await standings.range(ladder, 0, entrants) : [] };
  });
  const played = (await Promise.all(all)).filter(({ rows }) => rows.length > 0);
  const tables = played.map(async ({ ladder, rows }) => {
    const { kind } = ladder;
    const day = await unlessUnreadable(dailies.day({ server, date, kind }));
    const most = Math.floor(groups / played.length);
    return { kind, par: day && parOf(day), rows, groups: await groupsOf(context, ladder, rows, most) };
  });
  return Promise.all(tables);
}
