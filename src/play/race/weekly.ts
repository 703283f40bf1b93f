// A weekly race is a chain: as one ends, the next is opened. So there is always one open race by which to find or stop it.
import { DateTime } from 'luxon';
import { type DailyDeal, type Race, type RaceId, untilCommitted } from '../../store/index.ts';
import { changing, raceChange } from '../changes.ts';
import { isOpen, phaseOf } from '../contest/contest.ts';
import type { Context } from '../context.ts';
import { putBack, secretDeal } from '../deal-supply.ts';
import { lateAfter } from './occasions.ts';
import { newRaceId, newRecord } from './opening.ts';

/** A series ends once nobody has joined this many of its races in a row. */
export const MOST_MISSED = 3;

const RETRY_MS = 60_000;
const DAY_MS = 24 * 60 * 60_000;

/**
 * The first weekly start after `last`'s that it is not too late for. Each is counted from the `first`, so that a time
 * that the clocks skip one week is back the next.
 */
export function nextStart(
  first: number,
  zone: string,
  last: Pick<Race, 'startsAt' | 'minutes'>,
  now: number,
): number {
  const from = DateTime.fromMillis(first, { zone }).startOf('minute');
  for (let weeks = Math.max(1, Math.round((last.startsAt - first) / (7 * DAY_MS)) + 1); ; weeks++) {
    const startsAt = from.plus({ weeks }).toMillis();
    if (now <= lateAfter({ startsAt, minutes: last.minutes })) return startsAt;
  }
}

/** Opens the race that follows this one, or ends its series. Gives the time at which to try again, if any. */
export async function openNextWeek(context: Context, id: RaceId): Promise<number | undefined> {
  const { store, now } = context;
  const nextId = newRaceId(id.server);
  let unused: { kind: Race['kind']; deal: DailyDeal } | undefined;
  const { againAt } = await untilCommitted<{ againAt?: number }>(async () => {
    const last = await store.races.find(id);
    if (!last?.weekly || last.cancelled) return {};
    if (isOpen(phaseOf(last, now()))) return { againAt: last.endsAt };
    if (context.isClockWrong?.()) return { againAt: now() + RETRY_MS };
    const { kind, weekly } = last;
    const { races: isAllowed, calendar } = (await store.servers.setup(id.server)).value;
    const { placed, unplaced } = await store.races.turnout(last);
    const missed = placed + unplaced > 0 ? 0 : weekly.missed + 1;
    const isLapsed = missed >= MOST_MISSED || undefined;
    if (isLapsed || !isAllowed || (await store.servers.isRemoved(id.server))) {
      const ending = (): Promise<boolean> => store.races.amend(last, { weekly: undefined, isLapsed });
      return (await changing(context, raceChange(id), ending)) ? {} : undefined;
    }
    const deal = unused?.deal ?? (await secretDeal(context, { kind }));
    if (!deal) return { againAt: now() + RETRY_MS };
    unused = { kind, deal };
    const startsAt = nextStart(weekly.first, calendar.zone, last, now());
    const record = {
      ...newRecord({ ...last, startsAt }, deal, calendar.zone, now()),
      weekly: { ...weekly, missed },
      isRepeat: true as const,
    };
    const open = await store.races.open(id.server, now());
    const next = await changing(context, raceChange(nextId), () =>
      store.races.add({ id: nextId, record, lastWeek: last }, open, now()),
    );
    if (next) unused = undefined;
    return next && {};
  });
  if (unused) await putBack(context, { kind: unused.kind }, unused.deal);
  return againAt;
}
