import type { RacerId } from '../../store/index.ts';
import { type Placing, placingIn } from '../contest/standings.ts';
import type { Context } from '../context.ts';
import type { Game } from '../game.ts';
import { requestRedraw } from '../race/redraws.ts';
import {
  type AttemptFacts,
  attemptFacts,
  closedOf,
  endsAttempt,
  type KeptAttempt,
  rankedAttempt,
  readAttempt,
  recordAfter,
  saveAttempt,
} from './attempt.ts';
import { type Mode, open } from './mode.ts';

export interface RaceRef extends RacerId {
  readonly mode: 'race';
}

export interface RaceFacts extends RaceRef, AttemptFacts {
  readonly isCancelled: boolean;
  /** Once the attempt is over. */
  readonly placing: (Placing & { readonly place: number }) | undefined;
}

interface Kept extends KeptAttempt<RaceRef> {
  readonly placing?: RaceFacts['placing'];
}

async function withPlacing(context: Context, kept: Kept): Promise<Kept> {
  if (kept.contest.cancelled || !closedOf(kept.attempt.value, context.now() >= kept.deadline)) return kept;
  const { place, entrants } = await placingIn(context, kept.ref, kept.ref.player);
  return place === undefined ? kept : { ...kept, placing: { place, entrants } };
}

/** One ranked attempt at a race's secret deal. */
export const race: Mode<RaceRef, Kept, RaceFacts> = {
  ...rankedAttempt,
  facts: (kept) => ({
    ...kept.ref,
    ...attemptFacts(kept),
    isCancelled: kept.contest.cancelled === true,
    placing: kept.placing,
  }),

  async read(context, ref) {
    const kept = await readAttempt(context, ref);
    return kept && withPlacing(context, kept);
  },

  async write(context, kept, next) {
    const [before, record] = [kept.attempt.value.result, recordAfter(kept, next)];
    const saved = await saveAttempt(context, kept, record);
    if (!saved) return undefined;
    const { home, moves } = record.result;
    if (endsAttempt(record) || before.unplayed || home !== before.home || moves !== before.moves)
      await requestRedraw(context, kept.contest);
    return withPlacing(context, saved);
  },
};

export const openRaceAttempt = (context: Context, id: RacerId): Promise<Game<RaceFacts> | undefined> =>
  open(race, context, { mode: 'race', player: id.player, server: id.server, race: id.race, kind: id.kind });
