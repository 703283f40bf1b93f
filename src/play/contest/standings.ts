import { cardsHome, layOut, RULES } from '../../engine/index.ts';
import {
  type ContestId,
  counts,
  type DailyKind,
  type DailyResult,
  type Ladder,
  ladderOf,
  spansOf,
  type Standing,
  unlessUnreadable,
} from '../../store/index.ts';
import type { Context } from '../context.ts';
import { type Person, toldApart } from '../presser.ts';

const MEDALS = 3;

/** Someone in a list. One whose results are all from before names were stored has none yet. */
export interface Named {
  readonly player: string;
  readonly name: string | undefined;
}

export interface NamedStanding extends Standing, Named {
  /** All the cards that they have home were dealt there, or sent by autoplay while they only drew. */
  readonly sentNone?: boolean;
}

const dealtHome = (kind: DailyKind): number =>
  kind === 'puzzle' ? 0 : cardsHome(layOut(kind, RULES[kind].cards));

/** A medal takes a solved puzzle, or a card that the player sent home. */
export const hasMedal = (kind: DailyKind, { place, wins, home, sentNone }: NamedStanding): boolean =>
  place <= MEDALS && (wins > 0 || (home > dealtHome(kind) && !sentNone));

/** The results that a player's line in a table is made of. */
async function resultsIn({ store }: Context, ladder: Ladder, player: string): Promise<DailyResult[]> {
  const { server, kind, span, race } = ladder;
  if (race !== undefined && kind !== 'puzzle') {
    const found = await unlessUnreadable(store.contests.attempt({ server, race, kind, player }));
    return found?.attempt ? [found.attempt.value.result] : [];
  }
  return (await store.dailies.results(server, player)).filter(
    (result) => result.kind === kind && Object.values(spansOf(result.date)).includes(span),
  );
}

/** A total cannot tell, since it includes each deal's dealt cards and autoplay's. */
async function sentNone(context: Context, ladder: Ladder, row: NamedStanding): Promise<boolean> {
  if (row.wins > 0 || !hasMedal(ladder.kind, row)) return false;
  const results = await resultsIn(context, ladder, row.player);
  return !results.some(
    (result) => counts(result) && result.home > dealtHome(ladder.kind) && !result.onlyDrew,
  );
}

/** Some rows of a table, for a list that shows no medals. */
export async function namedRows(
  { store: { standings } }: Context,
  ladder: Ladder,
  first: number,
  length: number,
): Promise<NamedStanding[]> {
  const rows = await standings.range(ladder, first, length);
  const names = await standings.names(
    ladder,
    rows.map(({ player }) => player),
  );
  return rows.map((standing, at) => ({ ...standing, name: names[at] }));
}

/** The same, with all that `hasMedal` needs. */
export async function namedRange(
  context: Context,
  ladder: Ladder,
  first: number,
  length: number,
): Promise<NamedStanding[]> {
  const rows = await namedRows(context, ladder, first, length);
  return Promise.all(
    rows.map(async (row) => ((await sentNone(context, ladder, row)) ? { ...row, sentNone: true } : row)),
  );
}

/** Who is at an index in a contest's table. A struck result is not in it. */
export async function entrantAt(context: Context, id: ContestId, index: number): Promise<Named | undefined> {
  const [row] = await namedRows(context, ladderOf(id), index, 1);
  return row && { player: row.player, name: row.name };
}

/** Everyone who has a table's gold medal. */
export async function championsOf(context: Context, ladder: Ladder): Promise<NamedStanding[]> {
  const champions: NamedStanding[] = [];
  for (let first = 0, length = 2; ; first += length, length = 50) {
    const rows = await namedRange(context, ladder, first, length);
    champions.push(...rows.filter((row) => row.place === 1 && hasMedal(ladder.kind, row)));
    if (rows[length - 1]?.place !== 1) return champions;
  }
}

export interface Placing {
  /** Undefined for someone with no result that counts. */
  readonly place: number | undefined;
  readonly entrants: number;
}

/** Where a player stands in a contest. A damaged table is as good as an empty one. */
export async function placingIn(
  { store: { standings } }: Context,
  id: ContestId,
  player: string,
): Promise<Placing> {
  const ladder = ladderOf(id);
  const [own, entrants = 0] =
    (await unlessUnreadable(Promise.all([standings.of(ladder, player), standings.entrants(ladder)]))) ?? [];
  return { place: own?.place, entrants };
}

/** The wanted page of a list, counted from 0, or else its last. */
export function pageOf(length: number, size: number, wanted: number): { page: number; pages: number } {
  const pages = Math.max(1, Math.ceil(length / size));
  return { page: Math.min(wanted, pages - 1), pages };
}

/** With more names than this, a namesake is looked for only when a player's own name is new. */
const MOST_NAMES_COMPARED = 500;

/** The name under which a player is to be listed in a server: one that nobody else there has. */
export async function listedName(
  { store: { standings } }: Context,
  where: Pick<Ladder, 'server'>,
  who: Person,
): Promise<string> {
  const [[listed], count] = await Promise.all([
    standings.names(where, [who.player]),
    standings.countNames(where),
  ]);
  if (count > MOST_NAMES_COMPARED && (listed === who.name || listed === toldApart(who, [who.name])))
    return listed;
  const all = Object.entries(await standings.allNames(where));
  return toldApart(
    who,
    all.flatMap(([player, name]) => (player === who.player ? [] : name)),
  );
}
