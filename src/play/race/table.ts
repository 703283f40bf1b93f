import { ladderOfRace, type Race, type Standing, unlessUnreadable } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { parOf } from '../daily/days.ts';
import { hasMedal, type Named } from '../daily/places.ts';
import { type Phase, phaseOf } from './phase.ts';

/** With the longest names in any language, this many rows are inside a message's 4,000 characters. */
export const RACERS_A_PAGE = 20;

/** All that may be shown of a race. It holds no card. */
export interface RaceSummary extends Omit<
  Race,
  'order' | 'line' | 'text' | 'cancelled' | 'host' | 'rematch' | 'date'
> {
  readonly phase: Phase;
  readonly par: number;
}

export interface Racer extends Named {
  /** Undefined until their first press. */
  readonly standing: Standing | undefined;
  readonly hasFinished: boolean;
  /** Keeps them off the podium. */
  readonly sentNone?: boolean;
}

export interface RaceTable extends RaceSummary {
  readonly racers: number;
  readonly finishers: number;
  /** From 0. */
  readonly page: number;
  readonly pages: number;
  /** By place, and then those who have made no move. */
  readonly rows: readonly Racer[];
}

export function summaryOf(stored: Race, now: number): RaceSummary {
  const { server, race, kind, channel, locale, minutes, startsAt, endsAt, message, refusedAt } = stored;
  const [phase, par] = [phaseOf(stored, now), parOf(stored)];
  return { server, race, kind, channel, locale, minutes, startsAt, endsAt, message, refusedAt, phase, par };
}

async function onPodium({ store }: Context, race: Race, racer: Racer): Promise<Racer> {
  const { player, standing } = racer;
  if (!standing || standing.wins > 0 || !hasMedal(race.kind, { ...racer, ...standing })) return racer;
  const kept = await unlessUnreadable(store.racers.attempt({ ...race, player }));
  return kept?.attempt?.value.result.onlyDrew ? { ...racer, sentNone: true } : racer;
}

export async function tableOf(context: Context, race: Race, wanted: number): Promise<RaceTable> {
  const { store, now } = context;
  // The phase is read first, so that a podium is never drawn from standings older than the end.
  const summary = summaryOf(race, now());
  const { names, ranked, finishers } = await store.racers.field(race);
  const waiting = [...names.keys()].filter((player) => !ranked.has(player)).sort();
  const racers = ranked.size + waiting.length;
  const pages = Math.max(1, Math.ceil(racers / RACERS_A_PAGE));
  const page = Math.min(wanted, pages - 1);
  const first = page * RACERS_A_PAGE;
  const racer = (player: string, standing?: Standing): Racer => ({
    player,
    name: names.get(player),
    standing,
    hasFinished: finishers.has(player),
  });
  const placed = await store.standings.range(ladderOfRace(race), first, RACERS_A_PAGE);
  const rest = waiting
    // Someone may have made their first move between the two readings.
    .filter((player) => !placed.some((standing) => standing.player === player))
    .slice(Math.max(0, first - ranked.size))
    .slice(0, RACERS_A_PAGE - placed.length);
  const listed = [...placed.map((each) => racer(each.player, each)), ...rest.map((player) => racer(player))];
  const rows =
    summary.phase === 'over'
      ? await Promise.all(listed.map((each) => onPodium(context, race, each)))
      : listed;
  return { ...summary, racers, finishers: finishers.size, page, pages, rows };
}
