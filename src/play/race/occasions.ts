// What a race has to say unasked, and when: its start signal and its podium.
import type { Race, RaceId } from '../../store/index.ts';
import { phaseOf } from '../contest/contest.ts';
import type { NamedStanding } from '../contest/standings.ts';
import type { Context } from '../context.ts';
import { type RaceSummary, summaryOf, tableOf } from './table.ts';

/** One of Discord's messages can ping a hundred. Ten of them are enough for any channel. */
const CALLED = { inPart: 100, most: 1000 };
const LATEST_SIGNAL_MS = 60 * 60_000;
const FEWEST_FOR_PODIUM = 2;

/** An hour after a start, or half the race if that is less, it is too late to call people to it. */
export const lateAfter = ({ startsAt, minutes }: Pick<Race, 'startsAt' | 'minutes'>): number =>
  startsAt + Math.min(LATEST_SIGNAL_MS, (minutes * 60_000) / 2);

const wasSetForLater = ({ openedAt = Infinity, startsAt }: Race): boolean => openedAt < startsAt;

const isSignalDue = (race: Race, now: number): boolean =>
  phaseOf(race, now) === 'running' && now <= lateAfter(race);

/** When each of a race's occasions must next be looked at, if ever. */
export type Agenda = Partial<Record<'start' | 'podium' | 'nextWeek', number | undefined>>;

export async function agendaOf({ store, now }: Context, id: RaceId): Promise<Agenda> {
  const race = await store.races.find(id);
  if (race?.openedAt === undefined) return {};
  const { startsAt, endsAt, cancelled, weekly } = race;
  const agenda: Agenda = cancelled ? {} : { podium: endsAt, nextWeek: weekly && endsAt };
  if (!wasSetForLater(race)) return agenda;
  const called = await store.races.called(id);
  if (called) return { ...agenda, start: called.isWhole ? endsAt : now() };
  return !cancelled && now() <= lateAfter(race) ? { ...agenda, start: startsAt } : agenda;
}

/** One of the messages that tell of a start. Only a crowd needs more than one. */
export interface StartSignal extends RaceSummary {
  /** Whom it pings. Undefined unless it is time to post it. */
  readonly racers: readonly string[] | undefined;
  readonly isLastPart: boolean;
  /** Nobody whom the signal pinged has deleted their data. */
  readonly isWhole: boolean;
}

export async function startSignal(
  { store: { races }, now }: Context,
  id: RaceId,
  part: number,
): Promise<StartSignal | undefined> {
  const race = await races.find(id);
  if (!race || !wasSetForLater(race)) return undefined;
  const time = now();
  const isDue = isSignalDue(race, time);
  if (isDue) await races.call(id, CALLED.inPart, CALLED.most);
  const { count = 0, isWhole = true } = (await races.called(id)) ?? {};
  const racers = isDue ? await races.calledIn(id, part) : undefined;
  return { ...summaryOf(race, time), racers, isLastPart: (part + 1) * CALLED.inPart >= count, isWhole };
}

export interface Podium extends RaceSummary {
  /** It is over, and enough have a result. An attempt that ran out of time has one. */
  readonly isDue: boolean;
  /** The first three places, as far as a page holds them. */
  readonly top: readonly NamedStanding[];
  readonly racers: number;
}

export async function podiumOf(context: Context, id: RaceId): Promise<Podium | undefined> {
  const race = await context.store.races.find(id);
  if (race?.openedAt === undefined) return undefined;
  const { rows, ...table } = await tableOf(context, race, 0);
  const placed = rows.flatMap(({ standing }) => standing ?? []);
  const isDue = table.phase === 'over' && placed.length >= FEWEST_FOR_PODIUM;
  return { ...table, isDue, top: placed.filter(({ place }) => place <= 3) };
}
