import { randomBytes } from 'node:crypto';
import { DateTime } from 'luxon';
import type { GameKind } from '../../engine/index.ts';
import {
  type DailyDeal,
  type Race,
  type RaceId,
  type RaceRecord,
  untilCommitted,
} from '../../store/index.ts';
import { changing, raceChange } from '../changes.ts';
import type { Context } from '../context.ts';
import { putBack, secretDeal } from '../deal-supply.ts';
import { type RaceSummary, summaryOf } from './table.ts';

export const RACE_MINUTES = { least: 5, usual: 30, most: 1440 } as const;

/** A race is open from when it is announced until it ends. A player's are those they opened in one server. */
export const MOST_OPEN_RACES = { server: 10, player: 3 } as const;

/** A weekly race is never refused, so one opened just as it turns over makes one too many for a list. */
export const withinLimit = (races: readonly Race[]): Race[] => races.slice(0, MOST_OPEN_RACES.server);

export interface Opening {
  readonly server: string;
  readonly channel: string;
  readonly locale: string | undefined;
  readonly host: string;
  readonly kind: GameKind;
  readonly minutes: number;
  /** Without one, it starts as soon as it has its deal. */
  readonly startsAt?: number | undefined;
  readonly isWeekly?: boolean;
  /** Asked for by a button, so a race just like it that is open already is that button's. */
  readonly isOnce?: boolean;
  /** The race that it is the rematch of. */
  readonly after?: string;
}

export type Opened =
  | { readonly type: 'opened' | 'already-open'; readonly race: RaceSummary }
  | {
      readonly type: 'full';
      readonly limit: keyof typeof MOST_OPEN_RACES;
      readonly here: RaceSummary[];
      /** Nothing is told of those in other channels, which may be hidden. */
      readonly elsewhere: { readonly race: string; readonly isOwn: boolean }[];
    }
  | { readonly type: 'off' | 'no-deal' | 'wrong-clock' };

/** A start that had just passed was put off to the moment of opening. */
const isLike = (
  race: Race,
  { host, channel, kind, minutes, startsAt = NaN, isWeekly = false }: Opening,
  now: number,
): boolean =>
  race.host === host &&
  race.channel === channel &&
  race.kind === kind &&
  race.minutes === minutes &&
  (race.weekly !== undefined) === isWeekly &&
  race.startsAt >= startsAt &&
  race.startsAt <= Math.max(now, startsAt);

function whyNot(
  opening: Opening,
  open: readonly Race[],
  after: Race | undefined,
  now: number,
): Opened | undefined {
  const isHere = (race: Race): boolean => race.channel === opening.channel;
  const full = (limit: keyof typeof MOST_OPEN_RACES, races: readonly Race[]): Opened | undefined =>
    races.length < MOST_OPEN_RACES[limit]
      ? undefined
      : {
          type: 'full',
          limit,
          here: races.filter(isHere).map((race) => summaryOf(race, now)),
          elsewhere: races
            .filter((race) => !isHere(race))
            .map(({ race, host }) => ({ race, isOwn: host === opening.host })),
        };
  const same = open.find(
    (race) => race.race === after?.rematch || (opening.isOnce && isLike(race, opening, now)),
  );
  if (same) return { type: 'already-open', race: summaryOf(same, now) };
  const own = open.filter((race) => race.host === opening.host);
  return full('player', own) ?? full('server', withinLimit(open));
}

export const newRaceId = (server: string): RaceId => ({ server, race: randomBytes(5).toString('hex') });

/** A start that has just passed is put off to the moment of opening. */
export function newRecord(
  {
    kind,
    channel,
    locale,
    minutes,
    startsAt: wanted,
  }: Omit<Opening, 'server' | 'host' | 'locale'> & Pick<Race, 'locale'>,
  deal: DailyDeal,
  zone: string,
  now: number,
): RaceRecord {
  const startsAt = Math.max(now, wanted ?? now);
  const date = DateTime.fromMillis(startsAt, { zone }).toFormat('yyyy-MM-dd');
  const endsAt = startsAt + minutes * 60_000;
  return { kind, ...deal, channel, locale, date, minutes, startsAt, endsAt, openedAt: now };
}

export async function openRace(context: Context, opening: Opening): Promise<Opened> {
  const { store } = context;
  const { server, host, kind } = opening;
  const { races: isAllowed, calendar } = (await store.servers.setup(server)).value;
  if (!isAllowed) return { type: 'off' };
  // It would be over as soon as the clock was put right.
  if (context.isClockWrong?.()) return { type: 'wrong-clock' };
  const id = newRaceId(server);
  let deal: DailyDeal | undefined;
  const opened = await untilCommitted<Opened>(async () => {
    // Before the open races, so that a rematch that it names is among them.
    const after =
      opening.after === undefined ? undefined : await store.races.find({ server, race: opening.after });
    const open = await store.races.open(server, context.now());
    const refusal = whyNot(opening, open.races, after, context.now());
    if (refusal) return refusal;
    deal ??= await secretDeal(context, { kind });
    if (!deal) return { type: 'no-deal' };
    const now = context.now();
    const record = newRecord(opening, deal, calendar.zone, now);
    if (opening.isWeekly) record.weekly = { first: record.startsAt, missed: 0 };
    const race = await changing(context, raceChange(id), () =>
      store.races.add({ id, record, host, after }, open, now),
    );
    return race && { type: 'opened', race: summaryOf(race, now) };
  });
  if (deal && opened.type !== 'opened') await putBack(context, { kind }, deal);
  return opened;
}
