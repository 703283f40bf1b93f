import { DateTime } from 'luxon';
import { ladderOf, type Race, type RaceId, type Standing, untilCommitted } from '../../store/index.ts';
import { changing, raceChange } from '../changes.ts';
import { isOpen, join, phaseOf } from '../contest/contest.ts';
import type { Context } from '../context.ts';
import { openRaceAttempt } from '../modes/race.ts';
import { asRead, type Person, type Presser, toldApart } from '../presser.ts';
import { type Board, boardOf } from '../visible-board.ts';
import { type Agenda, agendaOf, type Podium, podiumOf, type StartSignal, startSignal } from './occasions.ts';
import { type Opened, type Opening, openRace, withinLimit } from './opening.ts';
import { RACERS_A_PAGE, type RaceSummary, type RaceTable, summaryOf, tableOf } from './table.ts';
import { openNextWeek } from './weekly.ts';

export type Joined =
  | { readonly type: 'board'; readonly board: Board }
  | { readonly type: 'waiting'; readonly startsAt: number }
  /** `spent` if the player deleted their data after seeing the deal. */
  | { readonly type: Unseen | 'over' | 'cancelled' | 'spent' };

/** Being in a race's channel is the only proof that someone may see it. */
export type Unseen = 'gone' | 'elsewhere';

export type Stop = 'cancel' | 'end';

type Viewer = Pick<Presser, 'player' | 'isManager' | 'channel'>;

/** A page of a race's standings, as one person has it. */
export interface RaceStandings extends RaceTable {
  readonly own: Standing | undefined;
  readonly stops: readonly Stop[];
}

/** Secret deals that anyone can open in a channel for a while, and the ways into them. */
export class Races {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  open(opening: Opening): Promise<Opened> {
    return openRace(this.#context, opening);
  }

  /** The time in a server's zone, in which a race's start is read. */
  async localTime(server: string): Promise<DateTime> {
    const { store, now } = this.#context;
    return DateTime.fromMillis(now(), { zone: (await store.servers.setup(server)).value.calendar.zone });
  }

  async table(id: RaceId): Promise<RaceTable | undefined> {
    const race = await this.#context.store.races.find(id);
    return race && tableOf(this.#context, race, 0);
  }

  /** The open races in a channel, soonest end first. */
  async openIn(server: string, channel: string | undefined): Promise<RaceSummary[]> {
    const { store, now } = this.#context;
    const { races } = await store.races.open(server, now());
    return withinLimit(races.filter((race) => race.channel === channel)).map((race) =>
      summaryOf(race, now()),
    );
  }

  agenda(id: RaceId): Promise<Agenda> {
    return agendaOf(this.#context, id);
  }

  startSignal(id: RaceId, part: number): Promise<StartSignal | undefined> {
    return startSignal(this.#context, id, part);
  }

  podium(id: RaceId): Promise<Podium | undefined> {
    return podiumOf(this.#context, id);
  }

  openNextWeek(id: RaceId): Promise<number | undefined> {
    return openNextWeek(this.#context, id);
  }

  /** False if the race has moved on, or this is not theirs to do. */
  setWeekly(id: RaceId, isWeekly: boolean, viewer: Viewer): Promise<boolean> {
    const { store, now } = this.#context;
    return untilCommitted(async () => {
      const race = await this.#seenFrom(id, viewer);
      if (typeof race === 'string' || !viewer.isManager || !isOpen(phaseOf(race, now()))) return false;
      const weekly = isWeekly ? (race.weekly ?? { first: race.startsAt, missed: 0 }) : undefined;
      return (
        (await changing(this.#context, raceChange(id), () => store.races.amend(race, { weekly }))) ||
        undefined
      );
    });
  }

  /** For a race whose channel is gone: it gives up its room, and does not come again. */
  async abandon(id: RaceId): Promise<void> {
    await this.stop(id, 'cancel', { player: '', isManager: true, channel: undefined });
  }

  async standings(id: RaceId, page: number, viewer: Viewer): Promise<RaceStandings | Unseen> {
    const { standings } = this.#context.store;
    const race = await this.#seenFrom(id, viewer);
    if (typeof race === 'string') return race;
    const [table, own, { stops }] = await Promise.all([
      tableOf(this.#context, race, page),
      standings.of(ladderOf(race), viewer.player),
      this.#stops(race, viewer),
    ]);
    return { ...table, own, stops };
  }

  /** Enters a player, or brings back their attempt. */
  async join(id: RaceId, who: Person & Pick<Presser, 'channel'>): Promise<Joined> {
    const { player } = who;
    const { store, now } = this.#context;
    const race = await this.#seenFrom(id, who);
    if (typeof race === 'string') return { type: race };
    const phase = phaseOf(race, now());
    const racer = { ...id, kind: race.kind, player };
    const bearer = await store.races.bearerOf(id, asRead(who.name));
    const name = toldApart(who, bearer === null || bearer === player ? [] : [who.name]);
    const joining = (): Promise<boolean> => join(this.#context, racer, race, name);
    if (isOpen(phase) && !(await changing(this.#context, raceChange(id), joining))) return { type: 'spent' };
    if (phase === 'waiting') return { type: 'waiting', startsAt: race.startsAt };
    const attempt = await openRaceAttempt(this.#context, racer);
    if (attempt) return { type: 'board', board: boardOf(attempt) };
    return { type: phase === 'running' ? 'spent' : phase };
  }

  /** False if the race has moved on, or this is not theirs to do. */
  stop(id: RaceId, how: Stop, viewer: Viewer): Promise<boolean> {
    const { store, now } = this.#context;
    return untilCommitted(async () => {
      const race = await store.races.find(id);
      if (!race) return false;
      const { stops, racers } = await this.#stops(race, viewer);
      if (!stops.includes(how)) return false;
      const isClosed = await changing(this.#context, raceChange(id), () =>
        how === 'cancel'
          ? store.races.close(race, { endsAt: now(), cancelled: true }, undefined)
          : store.races.close(race, { endsAt: now() }, racers),
      );
      return isClosed || undefined;
    });
  }

  /** The table, if a press should redraw the public message. In a crowd only one in each `ms` does, or reads it. */
  async tableToRedraw(id: RaceId, ms: number): Promise<RaceTable | undefined> {
    const { store, now } = this.#context;
    const race = await store.races.find(id);
    if (!race) return undefined;
    const { placed, unplaced } = await store.races.turnout(race);
    const isTurn =
      placed + unplaced <= RACERS_A_PAGE || (await store.races.claimRedraw(id, phaseOf(race, now()), ms));
    return isTurn ? tableOf(this.#context, race, 0) : undefined;
  }

  async #seenFrom(id: RaceId, { channel }: Pick<Presser, 'channel'>): Promise<Race | Unseen> {
    const race = await this.#context.store.races.find(id);
    if (!race) return 'gone';
    return race.channel === channel ? race : 'elsewhere';
  }

  /**
   * A manager can cancel at any time, and the host until someone else has moved, even from another channel, to make
   * room, unless it is weekly. Either can end a race whose racers have all finished.
   */
  async #stops(
    race: Race,
    { player, isManager, channel }: Viewer,
  ): Promise<{ stops: Stop[]; racers: number }> {
    const { store, now } = this.#context;
    if (!isOpen(phaseOf(race, now())) || !(isManager || race.host === player))
      return { stops: [], racers: 0 };
    const { placed, unplaced, finishers } = await store.races.turnout(race);
    const racers = placed + unplaced;
    const othersPlaced = placed - Number((await store.standings.of(ladderOf(race), player)) !== undefined);
    const stops: Stop[] = [];
    if (racers > 0 && finishers === racers && channel === race.channel) stops.push('end');
    if (isManager || (othersPlaced === 0 && !race.weekly)) stops.push('cancel');
    return { stops, racers };
  }
}
