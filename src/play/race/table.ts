import { ladderOf, type Race } from '../../store/index.ts';
import { isOpen, parOf, type Phase, phaseOf } from '../contest/contest.ts';
import { type Named, namedRange, namedRows, type NamedStanding, pageOf } from '../contest/standings.ts';
import type { Context } from '../context.ts';

/** With the longest names in any language, this many rows are inside a message's 4,000 characters. */
export const RACERS_A_PAGE = 20;

/** All that may be shown of a race. It holds no card. */
export interface RaceSummary extends Pick<
  Race,
  | 'server'
  | 'race'
  | 'kind'
  | 'channel'
  | 'locale'
  | 'minutes'
  | 'startsAt'
  | 'endsAt'
  | 'isRepeat'
  | 'isLapsed'
> {
  readonly phase: Phase;
  readonly par: number;
  /** It is open, and there will be another a week after it. */
  readonly isWeekly: boolean;
}

export interface Racer extends Named {
  /** Undefined until their first press. */
  readonly standing: NamedStanding | undefined;
  readonly hasFinished: boolean;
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
  const { server, race, kind, channel, locale, minutes, startsAt, endsAt, isRepeat, isLapsed } = stored;
  const [phase, par] = [phaseOf(stored, now), parOf(stored)];
  const isWeekly = stored.weekly !== undefined && isOpen(phase);
  return {
    server,
    race,
    kind,
    channel,
    locale,
    minutes,
    startsAt,
    endsAt,
    isRepeat,
    isLapsed,
    phase,
    par,
    isWeekly,
  };
}

/** It reads one page, so it costs the same however many have joined. */
export async function tableOf(context: Context, race: Race, wanted: number): Promise<RaceTable> {
  const { races, standings } = context.store;
  // The phase is read first, so that a podium is never drawn from standings older than the end.
  const summary = summaryOf(race, context.now());
  const { placed, unplaced, finishers } = await races.turnout(race);
  const { page, pages } = pageOf(placed + unplaced, RACERS_A_PAGE, wanted);
  const [ladder, first] = [ladderOf(race), page * RACERS_A_PAGE];
  const top = await (summary.phase === 'over' ? namedRange : namedRows)(
    context,
    ladder,
    first,
    RACERS_A_PAGE,
  );
  const rest = await races.unplaced(race, Math.max(0, first - placed), RACERS_A_PAGE - top.length);
  const [finished, names] = await Promise.all([
    races.haveFinished(
      race,
      top.map(({ player }) => player),
    ),
    standings.names(ladder, rest),
  ]);
  const rows = [
    ...top.map((standing, at) => ({
      player: standing.player,
      name: standing.name,
      standing,
      hasFinished: finished[at] === true,
    })),
    ...rest.map((player, at) => ({ player, name: names[at], standing: undefined, hasFinished: false })),
  ];
  return { ...summary, racers: placed + unplaced, finishers, page, pages, rows };
}
