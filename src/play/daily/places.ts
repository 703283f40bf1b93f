import { cardsHome, layOut, RULES } from '../../engine/index.ts';
import { counts, type DailyKind, type Ladder, spansOf, type Standing } from '../../store/index.ts';
import type { Context } from '../context.ts';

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

/** A total cannot tell, since it includes each day's dealt cards and autoplay's. */
async function sentNone(
  { store }: Context,
  { server, kind, span }: Ladder,
  row: NamedStanding,
): Promise<boolean> {
  if (row.wins > 0 || !hasMedal(kind, row)) return false;
  return !(await store.dailies.results(server, row.player)).findLast(
    (result) =>
      result.kind === kind &&
      counts(result) &&
      result.home > dealtHome(kind) &&
      !result.onlyDrew &&
      Object.values(spansOf(result.date)).includes(span),
  );
}

export async function namedRange(
  context: Context,
  ladder: Ladder,
  first: number,
  length: number,
): Promise<NamedStanding[]> {
  const rows = await context.store.standings.range(ladder, first, length);
  const names = await context.store.names.of(
    ladder.server,
    rows.map(({ player }) => player),
  );
  return Promise.all(
    rows.map(async (standing, at) => {
      const row = { ...standing, name: names[at] };
      return (await sentNone(context, ladder, row)) ? { ...row, sentNone: true } : row;
    }),
  );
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
