import { cardsHome } from '../../engine/index.ts';
import {
  type AttemptRecord,
  type Contest,
  type ContestId,
  type ContestOf,
  type DailyDeal,
  type EntrantId,
  readDeal,
} from '../../store/index.ts';
import type { Context } from '../context.ts';
import { asRead } from '../presser.ts';

export type Phase = 'waiting' | 'running' | 'over' | 'cancelled';

export function phaseOf({ startsAt, endsAt, cancelled }: Contest, now: number): Phase {
  if (cancelled) return 'cancelled';
  if (now >= endsAt) return 'over';
  return now < startsAt ? 'waiting' : 'running';
}

export const isOpen = (phase: Phase): boolean => phase === 'waiting' || phase === 'running';

/** A contest that is cancelled before it starts never shows its deal. */
export const hasStarted = ({ startsAt, endsAt }: Contest, now: number): boolean =>
  startsAt <= Math.min(now, endsAt);

export const parOf = ({ line }: DailyDeal): number => line.split(' ').length;

export type Unavailable = { readonly type: 'gone' } | { readonly type: 'locked'; readonly until: number };

/** A contest with its deal, but only once nobody can still be playing it. */
export async function pastContest<Id extends ContestId>(
  { store, now }: Context,
  id: Id,
): Promise<ContestOf<Id> | Unavailable> {
  const contest = await store.contests.find(id);
  if (!contest || ('kind' in contest && contest.kind !== id.kind)) return { type: 'gone' };
  if (isOpen(phaseOf(contest, now()))) return { type: 'locked', until: contest.endsAt };
  return hasStarted(contest, now()) ? contest : { type: 'gone' };
}

/** Gives a player their attempt, if they have none. False if they have had one and deleted it. */
export function join({ store }: Context, id: EntrantId, { order }: Contest, name?: string): Promise<boolean> {
  const start = id.kind === 'puzzle' ? { home: 0, tries: 1 } : { home: cardsHome(readDeal(id.kind, order)) };
  const result = { ...start, assisted: false, unplayed: true as const };
  const fresh: AttemptRecord = {
    revision: 0,
    presses: '',
    cursor: 0,
    assisted: false,
    finished: false,
    result,
  };
  return store.contests.join(
    id,
    fresh,
    name === undefined ? undefined : { text: name, reading: asRead(name) },
  );
}
