import { DateTime } from 'luxon';
import { spansOf, type Title } from '../../store/index.ts';
import { addDays } from './calendar.ts';

/** A week or a month, for which there are champions. */
export type Term = Omit<Title, 'kind'>;

export const TERM_LENGTHS = ['week', 'month'] as const;

const edgesOf = (length: Term['length'], date: string): [first: string, last: string] => {
  const day = DateTime.fromISO(date, { zone: 'utc' });
  return [day.startOf(length).toFormat('yyyy-MM-dd'), day.endOf(length).toFormat('yyyy-MM-dd')];
};

export const termOf = (length: Term['length'], date: string): Term => ({
  length,
  last: edgesOf(length, date)[1],
});

export const firstDateOf = ({ length, last }: Term): string => edgesOf(length, last)[0];

/** The last week or month to have ended before a date. */
export const termBefore = (length: Term['length'], date: string): Term => ({
  length,
  last: addDays(edgesOf(length, date)[0], -1),
});

export const spanOfTerm = ({ length, last }: Term): string => spansOf(last)[length];

export function isWithin(term: Term): (date: string) => boolean {
  const first = firstDateOf(term);
  return (date) => date >= first && date <= term.last;
}

export const isSameTerm = (one: Term, other: Term): boolean =>
  one.length === other.length && one.last === other.last;
