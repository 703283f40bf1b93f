import { GAME_KINDS, type GameKind } from '../../engine/index.ts';
import { type AttemptId, type Calendar, spansOf, type Standing } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { dayBefore, today } from './calendar.ts';

export const PERIODS = ['today', 'yesterday', 'week', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

const PAGE_SIZE = 8;

export interface LeaderboardPage {
  readonly kind: GameKind;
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
  readonly page: number;
}

function spanOf(calendar: Calendar, period: Period, now: number): { date: string; span: string } {
  const open = today(calendar, now).date;
  const date = period === 'yesterday' ? dayBefore(calendar, open) : open;
  return { date, span: period === 'today' || period === 'yesterday' ? date : spansOf(date)[period] };
}

export class Leaderboards {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  async ofPeriod(request: PageRequest, period: Period): Promise<LeaderboardPage> {
    const { calendar } = (await this.#context.store.servers.setup(request.server)).value;
    const { date, span } = spanOf(calendar, period, this.#context.now());
    return this.#page(request, date, span);
  }

  ofDay(request: PageRequest, date: string): Promise<LeaderboardPage> {
    return this.#page(request, date, date);
  }

  /** False if there is no such result, or it is already struck. */
  strike(id: AttemptId): Promise<boolean> {
    return this.#context.store.dailies.strike(id);
  }

  async #page(
    { server, player, ...wanted }: PageRequest,
    date: string,
    span: string,
  ): Promise<LeaderboardPage> {
    const { standings } = this.#context.store;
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
    return { kind, date, page, pages, entrants, rows, own };
  }
}
