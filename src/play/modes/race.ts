import type { RacerId } from '../../store/index.ts';
import { changing, raceChange } from '../changes.ts';
import { type Placing, placingIn } from '../contest/standings.ts';
import type { Context } from '../context.ts';
import type { Game } from '../game.ts';
import {
  type AttemptFacts,
  attemptFacts,
  changesStandings,
  closedOf,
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
    const record = recordAfter(kept, next);
    const save = (): Promise<Kept | undefined> => saveAttempt(context, kept, record);
    const saved = await (changesStandings(kept, record)
      ? changing(context, raceChange(kept.ref), save)
      : save());
    return saved && withPlacing(context, saved);
  },
};

export const openRaceAttempt = (context: Context, id: RacerId): Promise<Game<RaceFacts> | undefined> =>
  open(race, context, { mode: 'race', player: id.player, server: id.server, race: id.race, kind: id.kind });
