import type { RaceId, Upkeep } from '../../store/index.ts';
import type { Context } from '../context.ts';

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
