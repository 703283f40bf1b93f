import type { Race, RaceId, Upkeep } from '../../store/index.ts';
import type { Context } from '../context.ts';

export type Phase = 'waiting' | 'running' | 'over' | 'cancelled';

export function phaseOf({ startsAt, endsAt, cancelled }: Race, now: number): Phase {
  if (cancelled) return 'cancelled';
  if (now >= endsAt) return 'over';
  return now < startsAt ? 'waiting' : 'running';
}

export const isOpen = (phase: Phase): boolean => phase === 'waiting' || phase === 'running';

/** A race that is cancelled before it starts never shows its deal. */
export const hasStarted = ({ startsAt, endsAt }: Race, now: number): boolean =>
  startsAt <= Math.min(now, endsAt);

/** Asks for a race's public message to be brought up to date. */
export function requestRedraw({ store, now }: Context, race: RaceId & { channel: string }): Promise<void> {
  return store.upkeep.request(
    { topic: 'race', lane: race.channel, key: `${race.server}:${race.race}` },
    now(),
  );
}

export function raceOfUpkeep({ key }: Upkeep): RaceId {
  const [server = '', race = ''] = key.split(':');
  return { server, race };
}
