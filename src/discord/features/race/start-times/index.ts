import type { Chrono, ParsedResult } from 'chrono-node';
import { DateTime } from 'luxon';
import { attemptsAt } from './parsers.ts';
import { spellingsOf } from './spellings.ts';

/** `20:00`, sent a little after eight, means now and not tomorrow. */
const GRACE = { minutes: 5 };
const FURTHEST = { weeks: 1 };

export type Start =
  | { readonly type: 'at'; readonly time: DateTime }
  | { readonly type: 'ambiguous' | 'repeated'; readonly times: readonly DateTime[] }
  | { readonly type: 'unreadable' | 'noTime' | 'past' | 'tooFar' | 'skipped' };

/** The moments that one time on a clock stands for: none or two, on the nights when clocks change. */
type Reading = readonly DateTime[];

/** Only a reading of the whole text counts, so that no word is silently ignored. */
function parse(parser: Chrono, text: string, from: DateTime): ParsedResult | undefined {
  const [result] = parser.parse(
    text,
    { instant: from.toJSDate(), timezone: from.offset },
    { forwardDate: true },
  );
  const isWhole =
    result && !result.end && /^[\s,.!]*(?:at|on|le|el|am)?[\s,.!]*$/.test(text.replace(result.text, ''));
  return isWhole ? result : undefined;
}

/** `8:30` may be in the evening to an English speaker, and `at 8` to anyone. */
function hoursOf({ start, text }: ParsedResult, isTwelveHour: boolean): number[] {
  const hour = start.get('hour') ?? 0;
  if (start.tags().has('casualReference/midnight')) return [0, 24];
  const isPlain = hour > 0 && hour < 12 && !start.isCertain('meridiem') && !/\b0\d:|morning/.test(text);
  return isPlain && (isTwelveHour || !text.includes(':')) ? [hour, hour + 12] : [hour];
}

function readingsOn(result: ParsedResult, now: DateTime, isTwelveHour: boolean): Reading[] {
  const { start } = result;
  const [year, month, day, minute] = (['year', 'month', 'day', 'minute'] as const).map(
    (unit) => start.get(unit) ?? 0,
  );
  const isDated = start.isCertain('day');
  const recurs = start.isCertain('weekday') ? { weeks: 1 } : { days: 1 };
  const readings = hoursOf(result, isTwelveHour).map((hour) => {
    const inZone = (clock: DateTime): DateTime => clock.setZone(now.zone, { keepLocalTime: true });
    const first = DateTime.fromObject({ year, month, day, minute }, { zone: 'UTC' }).plus({ hours: hour });
    const clock = isDated || inZone(first) >= now.minus(GRACE) ? first : first.plus(recurs);
    return inZone(clock).hour === clock.hour && inZone(clock).minute === clock.minute
      ? inZone(clock).getPossibleOffsets()
      : [];
  });
  // With no day, `10:30` at ten in the morning is plainly the one that is about to come.
  const [[literal] = [], [evening] = []] = readings;
  const isSoonest = literal && evening && literal <= evening && !isDated && !start.isCertain('weekday');
  return isSoonest ? readings.slice(0, 1) : readings;
}

function readingsOf(
  parser: Chrono,
  text: string,
  now: DateTime,
  isTwelveHour: boolean,
): Reading[] | 'noTime' {
  const result = parse(parser, text, now);
  if (!result) return [];
  const { start } = result;
  const hasTime = start.isCertain('hour') || start.tags().has('casualReference/noon');
  // A wait, or a time with a zone of its own.
  const isExact = hasTime ? start.isCertain('timezoneOffset') : result.tags().has('result/relativeDate');
  if (isExact) return [[DateTime.fromJSDate(result.date(), { zone: now.zone })]];
  // From the day's start, so that today is not passed over because one reading of the hour has gone.
  return hasTime
    ? readingsOn(parse(parser, text, now.startOf('day')) ?? result, now, isTwelveHour)
    : 'noTime';
}

async function firstReadings(
  text: string,
  now: DateTime,
  languages: readonly string[],
): Promise<Reading[] | 'noTime'> {
  for await (const attempt of attemptsAt(text, languages)) {
    const found = attempt.parsers.map((parser) =>
      readingsOf(parser, attempt.text, now, languages[0] === 'en'),
    );
    const readings = found.filter((each) => each !== 'noTime').flat();
    if (readings.length > 0) return readings;
    if (found.includes('noTime')) return 'noTime';
  }
  return [];
}

function choose(readings: readonly Reading[], now: DateTime): Start {
  if (readings.length === 0) return { type: 'unreadable' };
  const all = readings.flat();
  if (all.length === 0) return { type: 'skipped' };
  const coming = all.filter((time) => time >= now.minus(GRACE));
  const within = coming.filter((time) => time <= now.plus(FURTHEST));
  const times = [...new Map(within.map((time) => [+time, time])).values()].sort((a, b) => +a - +b);
  const [time, other] = times;
  if (!time) return { type: coming.length > 0 ? 'tooFar' : 'past' };
  if (!other) return { type: 'at', time };
  return {
    type:
      times.length === 2 && time.hour === other.hour && time.offset !== other.offset
        ? 'repeated'
        : 'ambiguous',
    times,
  };
}

/** When a typed time is, in the zone of `now`. It may be in English or any of `languages`, the typist's first. */
export async function readStart(typed: string, now: DateTime, languages: readonly string[]): Promise<Start> {
  const [, seconds] = /^\s*<t:(\d{1,11})(?::\w)?>\s*$/.exec(typed) ?? [];
  if (seconds !== undefined)
    return choose([[DateTime.fromSeconds(Number(seconds), { zone: now.zone })]], now);
  const found = await Promise.all(spellingsOf(typed).map((text) => firstReadings(text, now, languages)));
  return found.includes('noTime')
    ? { type: 'noTime' }
    : choose(found.filter((each) => each !== 'noTime').flat(), now);
}
