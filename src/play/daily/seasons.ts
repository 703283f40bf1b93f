import { DateTime } from 'luxon';
import { spansOf, type Title } from '../../store/index.ts';
import { addDays } from './calendar.ts';

/** A week or a month, for which there are champions. */
export type Season = Omit<Title, 'kind'>;

export const SEASON_LENGTHS = ['week', 'month'] as const;

const edgesOf = (length: Season['length'], date: string): [first: string, last: string] => {
  const day = DateTime.fromISO(date, { zone: 'utc' });
  return [day.startOf(length).toFormat('yyyy-MM-dd'), day.endOf(length).toFormat('yyyy-MM-dd')];
};

export const seasonOf = (length: Season['length'], date: string): Season => ({
  length,
  last: edgesOf(length, date)[1],
});

export const firstDateOf = ({ length, last }: Season): string => edgesOf(length, last)[0];

/** The last week or month to have ended before a date. */
export const seasonBefore = (length: Season['length'], date: string): Season => ({
  length,
  last: addDays(edgesOf(length, date)[0], -1),
});

export const spanOfSeason = ({ length, last }: Season): string => spansOf(last)[length];

export function isWithin(season: Season): (date: string) => boolean {
  const first = firstDateOf(season);
  return (date) => date >= first && date <= season.last;
}

export const isSameSeason = (one: Season, other: Season): boolean =>
  one.length === other.length && one.last === other.last;
