import { GAME_KINDS } from '../../engine/index.ts';
import {
  type AttemptId,
  type Calendar,
  type Change,
  DAILY_KINDS,
  type DailyKind,
  KEPT_DAYS,
  spansOf,
  type Standing,
  unlessUnreadable,
} from '../../store/index.ts';
import { changing } from '../changes.ts';
import { listedName, type Named, namedRange, type NamedStanding, pageOf } from '../contest/standings.ts';
import type { Context } from '../context.ts';
import type { Person } from '../presser.ts';
import { addDays, dayAfter, dayBefore, today } from './calendar.ts';
import { lastHourOf } from './days.ts';
import { spanOfSeason, seasonBefore } from './seasons.ts';

export const PERIODS = ['today', 'yesterday', 'week', 'last-week', 'month', 'last-month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

const PAGE_SIZE = 8;

export interface LeaderboardPage {
  readonly kind: DailyKind;
  /** Those that the server runs, and any other that has a table for this period. */
  readonly kinds: readonly DailyKind[];
  /** Undefined for a day before yesterday. */
  readonly period: Period | undefined;
  /** The latest date that counts toward it. */
  readonly date: string;
  /** If that day has closed but is in its last hour, when the hour ends. */
  readonly provisionalUntil: number | undefined;
  /** The server's days on either side of `date`, as far as they have come and are still kept. */
  readonly earlier: string | undefined;
  readonly later: string | undefined;
  /** From 0. */
  readonly page: number;
  readonly pages: number;
  readonly entrants: number;
  readonly rows: readonly NamedStanding[];
  readonly own: Standing | undefined;
  /** How many share each place of `rows` and `own`. */
  readonly sharing: ReadonlyMap<number, number>;
}

export interface PageRequest {
  readonly server: string;
  readonly player: string;
  /** Without one, whichever of the server's dailies has most entrants. */
  readonly kind: DailyKind | undefined;
  /** A period or a date. Without one, the latest table that has anyone in it. */
  readonly when: string | undefined;
  readonly page: number;
}

function tableAt(
  calendar: Calendar,
  when: string,
  open: string,
): Pick<LeaderboardPage, 'period' | 'date'> & { span: string } {
  const yesterday = dayBefore(calendar, open);
  if (when === 'yesterday' || when === yesterday)
    return { period: 'yesterday', date: yesterday, span: yesterday };
  if (when === 'week' || when === 'month' || when === 'all')
    return { period: when, date: open, span: spansOf(open)[when] };
  if (when === 'last-week' || when === 'last-month') {
    const season = seasonBefore(when === 'last-week' ? 'week' : 'month', open);
    return { period: when, date: season.last, span: spanOfSeason(season) };
  }
  if (when === 'today' || when >= open) return { period: 'today', date: open, span: open };
  return { period: undefined, date: when, span: when };
}

export class Leaderboards {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** False if there is no such result, or it is already struck. */
  strike(id: AttemptId): Promise<boolean> {
    const change: Change = { type: 'removal', server: id.server, dates: [id.date] };
    return changing(this.#context, change, () => this.#context.store.dailies.strike(id));
  }

  /** Keeps the name under which a player is listed up to date, if they are listed at all. */
  async noteName(server: string, who: Person): Promise<void> {
    const name = await listedName(this.#context, { server }, who);
    await this.#context.store.standings.noteName(server, who.player, name);
  }

  async named(server: string, player: string): Promise<Named> {
    const [name] = await this.#context.store.standings.names({ server }, [player]);
    return { player, name };
  }

  async page({ server, player, when, ...wanted }: PageRequest): Promise<LeaderboardPage> {
    const { standings, servers } = this.#context.store;
    const { calendar, dailies } = (await servers.setup(server)).value;
    const open = today(calendar, this.#context.now()).date;
    const { span, ...table } = tableAt(
      calendar,
      when ?? (await this.#latest(server, wanted.kind ? [wanted.kind] : dailies, open)),
      open,
    );
    const sizes = await Promise.all(
      [...GAME_KINDS, 'puzzle' as const].map(async (kind) => ({
        kind,
        entrants: (await unlessUnreadable(standings.entrants({ server, kind, span }))) ?? 0,
      })),
    );
    const kinds = DAILY_KINDS.filter(
      (kind) => dailies.includes(kind) || sizes.some((size) => size.kind === kind && size.entrants > 0),
    );
    const { kind, entrants } = sizes
      .filter((size) => (wanted.kind ? [wanted.kind] : dailies).includes(size.kind))
      .reduce((most, each) => (each.entrants > most.entrants ? each : most));
    const { page, pages } = pageOf(entrants, PAGE_SIZE, wanted.page);
    const [rows, own] = await Promise.all([
      namedRange(this.#context, { server, kind, span }, page * PAGE_SIZE, PAGE_SIZE),
      standings.of({ server, kind, span }, player),
    ]);
    const places = new Map([...rows, ...(own ? [own] : [])].map((row) => [row.place, row]));
    const sharing = new Map(
      await Promise.all(
        [...places].map(
          async ([place, row]) => [place, await standings.sharing({ server, kind, span }, row)] as const,
        ),
      ),
    );
    const earlier =
      table.date > addDays(open, -KEPT_DAYS.daily) ? dayBefore(calendar, table.date) : undefined;
    const later = table.date < open ? dayAfter(calendar, table.date) : undefined;
    const provisionalUntil = later === open ? await lastHourOf(this.#context, server, table.date) : undefined;
    return {
      ...table,
      provisionalUntil,
      earlier,
      later,
      kind,
      kinds,
      page,
      pages,
      entrants,
      rows,
      own,
      sharing,
    };
  }

  /** A date, or all time once every day's table has expired. */
  async #latest(server: string, kinds: readonly DailyKind[], open: string): Promise<string> {
    const { standings, dailies } = this.#context.store;
    const oldest = addDays(open, -KEPT_DAYS.daily);
    const dates = (await dailies.datesPlayed(server)).filter((date) => date >= oldest && date <= open);
    for (const span of [...dates.sort().reverse(), 'all'])
      for (const kind of kinds)
        if (await unlessUnreadable(standings.entrants({ server, kind, span }))) return span;
    return open;
  }
}
