import {
  type DailyResult,
  ladderOfRace,
  type Race,
  type RacerId,
  unlessUnreadable,
} from '../../store/index.ts';
import type { Context } from '../context.ts';
import { parOf } from '../daily/days.ts';
import type { Game } from '../game.ts';
import { hasStarted, requestRedraw } from '../race/phase.ts';
import { closedOf, endsAttempt, type KeptAttempt, rankedAttempt, recordAfter, settled } from './attempt.ts';
import { type Mode, open } from './mode.ts';

export interface RaceRef extends RacerId {
  readonly mode: 'race';
}

interface Placing {
  readonly place: number;
  readonly entrants: number;
}

export interface RaceFacts extends RaceRef {
  readonly par: number;
  readonly deadline: number;
  readonly isCancelled: boolean;
  readonly result: DailyResult;
  /** Once the attempt is over. */
  readonly placing: Placing | undefined;
}

interface Kept extends KeptAttempt {
  readonly ref: RaceRef;
  readonly race: Race;
  readonly placing?: Placing;
}

async function withPlacing({ store: { standings }, now }: Context, kept: Kept): Promise<Kept> {
  if (kept.race.cancelled || !closedOf(kept.attempt.value, now() >= kept.deadline)) return kept;
  const ladder = ladderOfRace(kept.ref);
  const [own, entrants = 0] =
    (await unlessUnreadable(
      Promise.all([standings.of(ladder, kept.ref.player), standings.entrants(ladder)]),
    )) ?? [];
  return own ? { ...kept, placing: { place: own.place, entrants } } : kept;
}

/** One ranked attempt at a race's secret deal. */
export const race: Mode<RaceRef, Kept, RaceFacts> = {
  ...rankedAttempt,
  facts: ({ ref, race, deadline, attempt, placing }) => ({
    ...ref,
    par: parOf(race),
    deadline,
    isCancelled: race.cancelled === true,
    result: attempt.value.result,
    placing,
  }),

  async read(context, ref) {
    const { store, now } = context;
    const [{ attempt, race }, { settings }] = await Promise.all([
      store.racers.attempt(ref),
      store.players.profile(ref.player),
    ]);
    // Joining early stores the attempt, but shows no card.
    if (!attempt || !race || !hasStarted(race, now())) return undefined;
    // A process whose clock is behind must not play on in a race that was cancelled.
    const deadline = race.cancelled ? Math.min(race.endsAt, now()) : race.endsAt;
    const kept = { kind: race.kind, order: race.order, deadline, ref, race, attempt, settings };
    return withPlacing(context, settled(kept, now()));
  },

  async write(context, kept, next) {
    const [before, record, isOver] = [kept.attempt.value.result, recordAfter(kept, next), endsAttempt(next)];
    const attempt = await context.store.racers.saveAttempt(kept.ref, kept.attempt, record, isOver);
    if (!attempt) return undefined;
    const { home, moves } = record.result;
    if (isOver || before.unplayed || home !== before.home || moves !== before.moves)
      await requestRedraw(context, kept.race);
    return withPlacing(context, { ...kept, attempt });
  },
};

export const openRaceAttempt = (context: Context, id: RacerId): Promise<Game<RaceFacts> | undefined> =>
  open(race, context, { mode: 'race', player: id.player, server: id.server, race: id.race, kind: id.kind });
