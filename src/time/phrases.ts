// What a typed phrase may mean. Nothing is opened on its word alone: it fills suggestions and presets a panel.
import type { Chrono, ParsedResult } from 'chrono-node';
import { DateTime, FixedOffsetZone, IANAZone, type Zone } from 'luxon';
import { listedAs, ZONES } from './zone-list.ts';

export interface Readings {
  /** Likeliest first. */
  readonly times: readonly DateTime[];
  /** False if words were passed over, so that the times are at best the right time of day. */
  readonly isWhole: boolean;
}

/** `20:00`, sent a little after eight, means now and not tomorrow. */
export const GRACE = { minutes: 5 };

/** Each is loaded when it is first needed. English has two, as `8/1` has two meanings. */
const PARSERS: Partial<Record<string, () => Promise<{ casual: Chrono; GB?: Chrono }>>> = {
  de: () => import('chrono-node/de'),
  en: () => import('chrono-node/en'),
  es: () => import('chrono-node/es'),
  fr: () => import('chrono-node/fr'),
  pt: () => import('chrono-node/pt'),
  ru: () => import('chrono-node/ru'),
};

/** An abbreviation or an offset at the end, as in `9pm EST` and `20:00 (UTC+2)`. */
const ZONE_WORD = /(?<=[\d\s])\(?(?:(?:utc|gmt) ?([+-]\d\d?(?::\d\d)?)|([a-z]{2,5}))\)?$/;
/** What may be left over from a whole reading. */
const LEFT_OVER = /^[\s,.!]*(?:at|on|a|le|el)?[\s,.!]*$/;
const TIME_OF_DAY = /(?<![\d/])(2[0-3]|[01]?\d)[:.h]([0-5]\d)(?![\d.])/g;
const HOUR = /(?<![\d/:])(2[0-3]|[01]?\d)(?![\d/:])/g;
const NIGHT_ENDS = 6;

/** `EST` is New York's clock all year, and in Manila `PST` is Manila's before it is California's. */
function zonesCalled(word: string, here: Zone): Zone[] {
  if (word === 'utc') return [FixedOffsetZone.utcInstance];
  const name = word.toUpperCase().replace(/^([ECMP])T$/, '$1ST');
  const bestKnown = ZONES.find(({ abbreviations }) => abbreviations.includes(name));
  if (!bestKnown) return [];
  return [
    ...(listedAs(here.name)?.abbreviations.includes(name) ? [here] : []),
    IANAZone.create(bestKnown.id),
  ];
}

/** The text without its zone, and the zones that it may be in. */
function splitZone(text: string, here: Zone): [rest: string, zones: Zone[]] {
  const [whole = '', offset, word = ''] = ZONE_WORD.exec(text) ?? [];
  const zones = offset ? [FixedOffsetZone.parseSpecifier(`UTC${offset}`)] : zonesCalled(word, here);
  return zones.length > 0 ? [text.slice(0, -whole.length).trim(), zones] : [text, [here]];
}

/** The moments at which the zone's clock shows a time, of which there are two as the clocks go back. */
const onClock = (clock: DateTime, zone: Zone): DateTime[] =>
  clock.setZone(zone, { keepLocalTime: true }).getPossibleOffsets();

/** The next time that each of these hours comes, soonest first. */
function nextAt(hours: readonly number[], minute: number, from: DateTime): DateTime[] {
  const today = from.setZone('UTC', { keepLocalTime: true }).startOf('day');
  const on = (days: number, hour: number): DateTime[] =>
    onClock(today.plus({ days, hours: hour % 24, minutes: minute }), from.zone).filter(
      (time) => time >= from,
    );
  return hours
    .flatMap((hour) => (on(0, hour).length > 0 ? on(0, hour) : on(1, hour)))
    .sort((a, b) => +a - +b);
}

/** Hours past 24 are in the night that follows the day. */
function hoursOf(result: ParsedResult): number[] {
  const { start, text } = result;
  const hour = start.get('hour') ?? 0;
  if (start.tags().has('casualReference/midnight')) return [24, 0];
  const isTonight = result.tags().has('casualReference/tonight');
  if (isTonight && hour % 12 < NIGHT_ENDS && !/\dpm|\d pm/.test(text)) return [24 + (hour % 12), hour];
  if (hour === 0 || hour > 12 || start.isCertain('meridiem') || !start.isCertain('hour')) return [hour];
  return /\b0\d:|noon|morning/.test(text) ? [hour] : [hour, hour + 12];
}

function timesOf(parser: Chrono, text: string, now: DateTime): DateTime[] {
  const parse = (from: DateTime): ParsedResult | undefined =>
    parser.parse(text, { instant: from.toJSDate(), timezone: from.offset }, { forwardDate: true })[0];
  const result = parse(now);
  if (!result || result.end || !LEFT_OVER.test(text.replace(result.text, ''))) return [];
  if (result.tags().has('result/relativeDate') || result.start.isCertain('timezoneOffset')) {
    const time = DateTime.fromJSDate(result.date(), { zone: now.zone });
    // Chrono takes `20h` for a wait, though to most of Europe it is eight in the evening.
    const hour = Number(/^(1[3-9]|2[0-3]) ?h/.exec(text)?.[1]);
    return time.diff(now).as('hours') === hour ? [...nextAt([hour], 0, now), time] : [time];
  }
  // From the day's start, so that today is not passed over because one reading of the hour has gone.
  const { start } = parse(now.startOf('day')) ?? result;
  const [year = 0, month = 0, day = 0, minute = 0] = (['year', 'month', 'day', 'minute'] as const).map(
    (unit) => start.get(unit) ?? 0,
  );
  const [hours, from] = [hoursOf(result), now.minus(GRACE)];
  if (!start.isCertain('day') && !start.isCertain('weekday')) return nextAt(hours, minute, from);
  return hours.flatMap((hour) => {
    const clock = DateTime.utc(year, month, day).plus({ hours: hour, minutes: minute });
    const times = onClock(clock, now.zone);
    const isNextWeek = !start.isCertain('day') && times.every((time) => time < from);
    return isNextWeek ? onClock(clock.plus({ weeks: 1 }), now.zone) : times;
  });
}

/** For text that Chrono cannot read: its last time of day, or else its last number that can be an hour. */
function timeOfDayIn(text: string, now: DateTime): DateTime[] {
  const [, digits, minutes] = [...text.matchAll(HOUR), ...text.matchAll(TIME_OF_DAY)].at(-1) ?? [];
  if (digits === undefined) return [];
  const hour = Number(digits);
  const hours = hour > 12 || digits.startsWith('0') ? [hour] : [hour, hour + 12];
  return nextAt(hours, Number(minutes ?? 0), now.plus({ minutes: 1 }));
}

/** Reads text in the first of `languages`, or English, that makes sense of all of it. A typed zone counts its own day. */
export async function readPhrase(
  typed: string,
  now: DateTime,
  languages: readonly string[],
): Promise<Readings> {
  const [text, zones] = splitZone(typed.toLowerCase(), now.zone);
  const nows = zones.map((zone) => now.setZone(zone));
  for (const language of new Set([...languages, 'en'])) {
    const { casual, GB } = (await PARSERS[language]?.()) ?? {};
    const parsers = [casual ?? [], GB ?? []].flat();
    const times = nows.flatMap((there) => parsers.flatMap((parser) => timesOf(parser, text, there)));
    if (times.length > 0) return { times, isWhole: true };
  }
  return { times: nows.flatMap((there) => timeOfDayIn(text, there)), isWhole: false };
}
