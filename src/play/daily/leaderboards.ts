import { GAME_KINDS, type GameKind } from '../../engine/index.ts';
import { type AttemptId, type Calendar, spansOf, type Standing } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { dayBefore, today } from './calendar.ts';

export const PERIODS = ['today', 'yesterday', 'week', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

const PAGE_SIZE = 8;

export interface LeaderboardPage {
  readonly kind: GameKind;
  /** Undefined for a day before yesterday. */
  readonly period: Period | undefined;
  /** Today's date in the server, or the date asked for if this is one day's table. */
  readonly date: string;
  /** From 0. */
  readonly page: number;
  readonly pages: number;
  readonly entrants: number;
  readonly rows: readonly Standing[];
  readonly own: Standing | undefined;
}

export interface PageRequest {
  readonly server: string;
  readonly player: string;
  /** Without one, the game with more entrants. */
  readonly kind: GameKind | undefined;
  /** A period, or a date. */
  readonly when: string;
  readonly page: number;
}

function tableAt(
  calendar: Calendar,
  when: string,
  now: number,
): Pick<LeaderboardPage, 'period' | 'date'> & { span: string } {
  const open = today(calendar, now).date;
  const yesterday = dayBefore(calendar, open);
  if (when === 'today' || when === open) return { period: 'today', date: open, span: open };
  if (when === 'yesterday' || when === yesterday)
    return { period: 'yesterday', date: yesterday, span: yesterday };
  if (when === 'week' || when === 'month' || when === 'all')
    return { period: when, date: open, span: spansOf(open)[when] };
  return { period: undefined, date: when, span: when };
}

export class Leaderboards {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** False if there is no such result, or it is already struck. */
  strike(id: AttemptId): Promise<boolean> {
    return this.#context.store.dailies.strike(id);
  }

  async page({ server, player, when, ...wanted }: PageRequest): Promise<LeaderboardPage> {
    const { standings, servers } = this.#context.store;
    const { span, ...table } = tableAt(
      (await servers.setup(server)).value.calendar,
      when,
      this.#context.now(),
    );
    const sizes = await Promise.all(
      (wanted.kind ? [wanted.kind] : GAME_KINDS).map(async (kind) => ({
        kind,
        entrants: await standings.entrants({ server, kind, span }),
      })),
    );
    const { kind, entrants } = sizes.reduce((most, each) => (each.entrants > most.entrants ? each : most));
    const pages = Math.max(1, Math.ceil(entrants / PAGE_SIZE));
    const page = Math.min(wanted.page, pages - 1);
    const [rows, own] = await Promise.all([
      standings.range({ server, kind, span }, page * PAGE_SIZE, PAGE_SIZE),
      standings.of({ server, kind, span }, player),
    ]);
    return { ...table, kind, page, pages, entrants, rows, own };
  }
}
