// When a race may start, and how a start is typed, suggested and picked. Times are in the zone of `now`.
import { DateTime, FixedOffsetZone } from 'luxon';
import { type Language, LANGUAGES, localesOf } from '../words/index.ts';
import { GRACE, readPhrase } from './phrases.ts';

const FURTHEST = { weeks: 1 };
const DAYS = [0, 1, 2, 3, 4, 5, 6, 7];
const SUGGESTED_HALF_HOURS = 8;
const MINUTE_STEP = 5;

export type OutOfRange = 'past' | 'tooFar';

export type Start =
  /** A suggestion, an ISO time or a Discord timestamp. Only this may open a race. */
  | { readonly type: 'exact'; readonly time: DateTime }
  /** Times within the week that may have been meant, likeliest first. */
  | { readonly type: 'read' | 'unread' | OutOfRange; readonly times: readonly DateTime[] };

export function outOfRange(time: DateTime, now: DateTime): OutOfRange | undefined {
  if (time < now.minus(GRACE)) return 'past';
  return time > now.plus(FURTHEST) ? 'tooFar' : undefined;
}

const range = (length: number): number[] => Array.from({ length }, (_, at) => at);
const distinct = (times: readonly DateTime[]): DateTime[] =>
  times.filter((time, at) => times.findIndex((other) => +other === +time) === at);
const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[\s`"]+/g, ' ')
    .trim();

/** `Fri 8 Jan`. */
export const dayLabel = (time: DateTime, language: Language): string =>
  time.toLocaleString(
    { weekday: 'short', day: 'numeric', month: 'short' },
    { locale: localesOf(language)[0] },
  );

/** `UTC+5:30`. */
export const offsetLabel = ({ offset }: DateTime): string => FixedOffsetZone.instance(offset).name;

/** `Fri 8 Jan, 20:00 UTC+1`. Discord may send it back in place of a suggestion's value. */
export const startLabel = (time: DateTime, language: Language): string =>
  `${dayLabel(time, language)}, ${time.toFormat('HH:mm')} ${offsetLabel(time)}`;

/** A label is known by writing it again, for each day around this week and in each language. */
function labelled(text: string, now: DateTime): DateTime[] {
  const [, hour, minute, offset] = /, (\d\d):(\d\d) (UTC(?:[+-]\d\d?(?::\d\d)?)?)$/.exec(text) ?? [];
  if (offset === undefined) return [];
  const today = now
    .setZone(offset)
    .set({ hour: Number(hour), minute: Number(minute) })
    .startOf('minute');
  return [-1, ...DAYS, DAYS.length]
    .map((days) => today.plus({ days }))
    .filter((time) => LANGUAGES.some((language) => tidy(startLabel(time, language)) === text));
}

/** With no offset of its own, an ISO time comes twice as the clocks go back, and never as they go forward. */
function isoTimes(text: string, now: DateTime): { times: DateTime[]; isExact: boolean } {
  const [, date, clock, rest = ''] = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(\S*)$/i.exec(text) ?? [];
  const time = DateTime.fromISO(`${date}T${clock}${rest}`, { zone: now.zone, setZone: true });
  const times = time.isValid ? time.getPossibleOffsets() : [];
  return { times, isExact: times.length === 1 && time.toFormat('HH:mm') === clock };
}

async function readingsOf(
  text: string,
  now: DateTime,
  languages: readonly string[],
): Promise<{ times: readonly DateTime[]; type: 'exact' | 'read' | 'unread' }> {
  const [, seconds] = /^<t:(\d{1,11})(?::\w)?>$/.exec(text) ?? [];
  const stamped = seconds ? [DateTime.fromSeconds(Number(seconds), { zone: now.zone })] : labelled(text, now);
  if (stamped.length > 0) return { times: stamped, type: 'exact' };
  const iso = isoTimes(text, now);
  if (iso.times.length > 0) return { times: iso.times, type: iso.isExact ? 'exact' : 'read' };
  const { times, isWhole } = await readPhrase(text, now, languages);
  return { times: times.map((time) => time.startOf('minute')), type: isWhole ? 'read' : 'unread' };
}

/** What typed text says. It may be in English or any of `languages`, the typist's first. */
export async function readStart(typed: string, now: DateTime, languages: readonly string[]): Promise<Start> {
  const { times: all, type } = await readingsOf(tidy(typed), now, languages);
  const times = distinct(all.filter((time) => time.isValid && !outOfRange(time, now)));
  const [[time], [likeliest]] = [times, all];
  if (!time) return { type: (likeliest && outOfRange(likeliest, now)) ?? 'unread', times };
  return type === 'exact' ? { type, time } : { type, times };
}

export const nextHalfHour = (now: DateTime): DateTime =>
  now.startOf('minute').plus({ minutes: 30 - (now.minute % 30) });

/** What the text may mean; where only its time of day can be read, that time on each day; else the next half hours. */
export async function suggestStarts(
  typed: string,
  now: DateTime,
  languages: readonly string[],
): Promise<DateTime[]> {
  const start = await readStart(typed, now, languages);
  if (start.type === 'exact') return [start.time];
  if (start.type !== 'unread') return [...start.times];
  if (start.times.length === 0)
    return range(SUGGESTED_HALF_HOURS).map((at) => nextHalfHour(now).plus({ minutes: 30 * at }));
  const daily = DAYS.flatMap((days) => start.times.slice(0, 2).map((time) => time.plus({ days })));
  return daily.filter((time) => !outOfRange(time, now));
}

/**
 * What a day, an hour and a minute menu offer beside a chosen time, each as the whole time that it leads to. A
 * menu holds 25, so the minutes go by fives, and singly from the chosen five.
 */
export function startChoices(chosen: DateTime, now: DateTime): Record<'day' | 'hour' | 'minute', DateTime[]> {
  const [first, last] = [now.startOf('minute'), now.plus(FURTHEST).startOf('minute')];
  /** A day or an hour that is partly in the week is offered at its nearest time that is. */
  const nearest = (times: DateTime[], unit: 'day' | 'hour' | 'minute'): DateTime[] =>
    times.flatMap((time) => {
      const within = DateTime.min(DateTime.max(time, first), last);
      if (+time === +chosen) return [time];
      return +within.startOf(unit) === +time.startOf(unit) ? [within] : [];
    });
  const days = [-1, ...DAYS].map((days) => {
    const { year, month, day } = now.plus({ days });
    return chosen.set({ year, month, day });
  });
  // By length and not by the clock, so that a day has 23 or 25 hours when the clocks change.
  const hours = range(49).map((at) => chosen.plus({ hours: at - 24 }));
  const five = chosen.minute - (chosen.minute % MINUTE_STEP);
  const minutes = range(60).filter((at) => at % MINUTE_STEP === 0 || (at > five && at < five + MINUTE_STEP));
  return {
    day: nearest(days, 'day'),
    hour: nearest(
      hours.filter((time) => time.hasSame(chosen, 'day')),
      'hour',
    ),
    minute: nearest(
      minutes.map((minute) => chosen.plus({ minutes: minute - chosen.minute })),
      'minute',
    ),
  };
}
