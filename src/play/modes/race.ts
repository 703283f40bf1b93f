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
  type LoadedAttempt,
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

interface Loaded extends LoadedAttempt<RaceRef> {
  readonly placing?: RaceFacts['placing'];
}

async function withPlacing(context: Context, loaded: Loaded): Promise<Loaded> {
  if (loaded.contest.cancelled || !closedOf(loaded.attempt.value, context.now() >= loaded.deadline))
    return loaded;
  const { place, entrants } = await placingIn(context, loaded.ref, loaded.ref.player);
  return place === undefined ? loaded : { ...loaded, placing: { place, entrants } };
}

/** One ranked attempt at a race's secret deal. */
export const race: Mode<RaceRef, Loaded, RaceFacts> = {
  ...rankedAttempt,
  facts: (loaded) => ({
    ...loaded.ref,
    ...attemptFacts(loaded),
    isCancelled: loaded.contest.cancelled === true,
    placing: loaded.placing,
  }),

  async read(context, ref) {
    const loaded = await readAttempt(context, ref);
    return loaded && withPlacing(context, loaded);
  },

  async write(context, loaded, next) {
    const record = recordAfter(loaded, next);
    const save = (): Promise<Loaded | undefined> => saveAttempt(context, loaded, record);
    const saved = await (changesStandings(loaded, record)
      ? changing(context, raceChange(loaded.ref), save)
      : save());
    return saved && withPlacing(context, saved);
  },
};

export const openRaceAttempt = (context: Context, id: RacerId): Promise<Game<RaceFacts> | undefined> =>
  open(race, context, { mode: 'race', player: id.player, server: id.server, race: id.race, kind: id.kind });
