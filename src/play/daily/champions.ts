import {
  type Calendar,
  counts,
  DAILY_KINDS,
  type Holding,
  KEPT_DAYS,
  type Store,
  type Title,
  unlessUnreadable,
} from '../../store/index.ts';
import { championsOf } from '../contest/standings.ts';
import type { Context } from '../context.ts';
import { addDays, closingOf, dayBefore, deadlineOf, today } from './calendar.ts';
import { lastHourOf } from './days.ts';
import { calendarOf } from './servers.ts';
import {
  isSameSeason,
  isWithin,
  spanOfSeason,
  type Season,
  SEASON_LENGTHS,
  seasonBefore,
  seasonOf,
} from './seasons.ts';

/** When the first of a date's week and month is over, last hour and all. */
const crowningAfter = (calendar: Calendar, date: string, now: number): number =>
  deadlineOf({
    closesAt: Math.min(
      ...SEASON_LENGTHS.map((length) => closingOf(calendar, seasonOf(length, date).last, now)),
    ),
  });

/** Every week and month that ended before a date, and whose table may still be kept. */
function seasonsBefore(date: string): Season[] {
  const oldest = addDays(date, -KEPT_DAYS.periodStandings);
  return SEASON_LENGTHS.flatMap((length) => {
    const seasons: Season[] = [];
    for (
      let season = seasonBefore(length, date);
      season.last >= oldest;
      season = seasonBefore(length, season.last)
    )
      seasons.push(season);
    return seasons;
  });
}

/** A champion's role is taken on trust for this long, and looked at within twice that. */
const ROLE_CHECK_MS = 12 * 60 * 60 * 1000;

const isSameTitle = (one: Title, other: Title): boolean =>
  one.kind === other.kind && isSameSeason(one, other);

/** Titles outlast the tables that they were won in, and follow those for as long as they are kept. */
export class Champions {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** When a result on this date can first win a title. */
  async crowningFor(server: string, date: string): Promise<number> {
    return crowningAfter(await calendarOf(this.#context, server), date, this.#context.now());
  }

  /**
   * Brings a server's titles into line with its standings, and lists what it takes for the role to be with last
   * week's champions and nobody else. `nextAt` is when there may next be champions to crown, or a role to take back.
   */
  async crown(server: string): Promise<{ hasRoleChanges: boolean; nextAt: number | undefined }> {
    const { store, now } = this.#context;
    const { calendar, championsRole: role, confirmedRoles } = (await store.servers.setup(server)).value;
    const open = today(calendar, now()).date;
    const yesterday = dayBefore(calendar, open);
    const live = (await lastHourOf(this.#context, server, yesterday)) === undefined ? open : yesterday;
    const titles = await this.#settle(server, seasonsBefore(live));

    const week = seasonBefore('week', live);
    const reigning = [...titles].flatMap(([player, own]) =>
      role !== undefined && own.some((title) => isSameSeason(title, week))
        ? { player, role, gives: true }
        : [],
    );
    const holders = await store.champions.holders(server);
    const reigns = new Set(reigning.map(({ player }) => player));
    const deposed = [...holders].flatMap(([player, held]) =>
      held && !(held.role === role && reigns.has(player)) ? { player, role: held.role, gives: false } : [],
    );
    // Each is looked at again and again, so that a champion who has lost the role gets it back.
    const owed = reigning.filter(({ player, role }) => {
      const held = holders.get(player);
      const isHeld =
        held?.role === role &&
        held.checkedAt !== undefined &&
        Math.abs(now() - held.checkedAt) < ROLE_CHECK_MS;
      return confirmedRoles.includes(role) && !isHeld;
    });

    const played = await store.dailies.datesPlayed(server);
    const isContested =
      played.includes(open) || SEASON_LENGTHS.some((length) => played.some(isWithin(seasonOf(length, live))));
    const checkAt = reigning.length > 0 ? now() + 2 * ROLE_CHECK_MS : Infinity;
    const nextAt =
      isContested || reigning.length > 0
        ? Math.min(checkAt, crowningAfter(calendar, live, now()))
        : undefined;
    // A change of calendar can put that time in the past, while the last hour that it cut short runs on.
    const lastHour = live === open ? undefined : await lastHourOf(this.#context, server, live);
    const wasRefused = ({ player }: { player: string }): boolean => holders.get(player)?.state === 'refused';
    // A player has one holding, so an earlier role must be taken back before another is given.
    const losing = new Set(deposed.map(({ player }) => player));
    const isSwap = ({ player }: { player: string }): boolean => losing.has(player);
    // What Discord has refused comes last, so that it holds up nothing else.
    const changes = [
      ...[...deposed, ...owed].filter((change) => !wasRefused(change)),
      ...[...owed.filter((each) => !isSwap(each)), ...deposed, ...owed.filter(isSwap)].filter(wasRefused),
    ];
    await store.champions.saveRoleChanges(server, changes);
    return { hasRoleChanges: changes.length > 0, nextAt: nextAt && Math.max(nextAt, lastHour ?? 0) };
  }

  /** Undefined too if it would give a role that is no longer the confirmed one. */
  async nextRoleChange(server: string): ReturnType<Store['champions']['nextRoleChange']> {
    const { champions, servers } = this.#context.store;
    const next = await champions.nextRoleChange(server);
    if (!next?.gives) return next;
    const { championsRole, confirmedRoles } = (await servers.setup(server)).value;
    return next.role === championsRole && confirmedRoles.includes(next.role) ? next : undefined;
  }

  noteHolding(server: string, player: string, holding: Holding | undefined): Promise<void> {
    return this.#context.store.champions.saveHolding(server, player, holding);
  }

  /** Whether Discord refused the last change of the role. */
  async wasRefused(server: string): Promise<boolean> {
    const holders = await unlessUnreadable(this.#context.store.champions.holders(server));
    return [...(holders?.values() ?? [])].some((held) => held?.state === 'refused');
  }

  /** Gives everyone's titles as they now stand. */
  async #settle(server: string, seasons: readonly Season[]): Promise<Map<string, Title[]>> {
    const { champions } = this.#context.store;
    const stored = await champions.titles(server);
    const titles = new Map([...stored].map(([player, record]) => [player, record?.titles ?? []]));
    const changed = new Set<string>();
    for (const title of seasons.flatMap((season) => DAILY_KINDS.map((kind) => ({ kind, ...season })))) {
      const isIt = (other: Title): boolean => isSameTitle(title, other);
      const holders = new Set([...titles].flatMap(([player, own]) => (own.some(isIt) ? player : [])));
      const winners = await this.#winners(server, title, holders);
      for (const player of [...holders, ...winners]) {
        if (holders.has(player) === winners.has(player)) continue;
        const own = titles.get(player) ?? [];
        titles.set(player, winners.has(player) ? [...own, title] : own.filter((other) => !isIt(other)));
        changed.add(player);
      }
    }
    for (const player of changed) {
      const isUnreadable = stored.has(player) && !stored.get(player);
      if (!isUnreadable) await champions.saveTitles(server, player, titles.get(player) ?? []);
    }
    return titles;
  }

  async #winners(server: string, title: Title, holders: ReadonlySet<string>): Promise<Set<string>> {
    const { standings, dailies } = this.#context.store;
    const ladder = { server, kind: title.kind, span: spanOfSeason(title) };
    if ((await standings.entrants(ladder)) > 0)
      return new Set((await championsOf(this.#context, ladder)).map(({ player }) => player));
    // The table has expired, unless its every result was struck.
    const kept = new Set<string>();
    for (const player of holders) {
      const results = (await dailies.results(server, player)).filter(counts);
      const dates = results.flatMap(({ kind, date }) => (kind === title.kind ? date : []));
      if (dates.some(isWithin(title))) kept.add(player);
    }
    return kept;
  }
}
