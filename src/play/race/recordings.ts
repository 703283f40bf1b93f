import type { GameKind, History } from '../../engine/index.ts';
import { ladderOfRace, type Race, type RaceId } from '../../store/index.ts';
import type { Context } from '../context.ts';
import type { Unavailable } from '../daily/days.ts';
import { openRaceAttempt } from '../modes/race.ts';
import { hasStarted, isOpen, phaseOf } from './phase.ts';

/** Whose game in a race: the viewer's, the fair player's, or the racer's at an index in the standings. */
export type RacedBy = 'own' | 'par' | number;

/** A race's deal, but only once nobody can still be playing it. */
export async function pastRace(
  { store, now }: Context,
  id: RaceId,
  kind: GameKind,
): Promise<Race | Unavailable> {
  const race = await store.races.find(id);
  if (race?.kind !== kind) return { type: 'gone' };
  if (isOpen(phaseOf(race, now()))) return { type: 'locked', until: race.endsAt };
  return hasStarted(race, now()) ? race : { type: 'gone' };
}

export async function racersGame(
  context: Context,
  race: Race,
  viewer: string,
  by: 'own' | number,
): Promise<{ history: History; player: string; name: string | undefined } | undefined> {
  const { standings, racers } = context.store;
  const player = by === 'own' ? viewer : (await standings.range(ladderOfRace(race), by, 1))[0]?.player;
  if (player === undefined) return undefined;
  const game = await openRaceAttempt(context, { ...race, player });
  return game && { history: game.history, player, name: await racers.name(race, player) };
}
