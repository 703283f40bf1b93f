import anyAscii from 'any-ascii';
import { DateTime, IANAZone } from 'luxon';
import { hasLargeNamesake, search, settle } from './name-search.ts';
import { gazetteer, loadZoneNames, plain } from './place-names.ts';
import { type Listed, listedAs, WELL_KNOWN, type Zone, ZONES } from './zone-list.ts';

export { loadZoneNames };
export type { Zone };

/** As long as one of Discord's suggestions can be. */
const LONGEST = 100;

const KNOWN_TO_NODE = new Set(['UTC', ...Intl.supportedValuesOf('timeZone')]);

/** The list may be newer than this Node's own rules. */
const isUsable = ({ group }: Listed): boolean => group.some((id) => KNOWN_TO_NODE.has(id));

/** Every IANA name and label by its plain form, older spellings and zones that share another's rules included. */
const IDS = new Map([
  ...[...KNOWN_TO_NODE, ...ZONES.flatMap(({ group }) => group.filter((id) => id.includes('/')))].map(
    (id) => [plain(id), id] as const,
  ),
  ...ZONES.map(({ id, label }) => [plain(label), id] as const),
  [plain('Etc/UTC'), 'UTC'],
]);

/** Stricter than `plain`: Saint-Paul is on Réunion, and Saint Paul is not. */
const spelling = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[_\s]+/g, ' ')
    .trim();

const PLACES = ZONES.map(({ id, places }) => ({ id, places: places.map(spelling) }));

/** The zone that has this as one of its own cities or as its country, if no other has, nor a large namesake. */
function onlyZoneWith(place: string): string | undefined {
  const [only, other] = PLACES.filter(({ places }) => places.includes(place));
  return !only || other || hasLargeNamesake(plain(place), only.id) ? undefined : only.id;
}

/** One of our labels, with its country in any language, and perhaps after the time there. */
const labelledZone = (typed: string): string | undefined =>
  IDS.get(plain(/^\s*(?:\d\d:\d\d · )?(\w+\/\S+(?= \(.+\)\s*$)|UTC\s*$)/.exec(typed)?.[1] ?? ''));

/** The zone that the text names beyond doubt: an IANA name, one of our labels, or a place with one zone. */
export function findZone(typed: string): string | undefined {
  const text = typed.trim().length > LONGEST ? '' : plain(typed);
  if (!text) return undefined;
  const id = IDS.get(text) ?? labelledZone(typed) ?? onlyZoneWith(spelling(typed)) ?? settle(text)?.id;
  return id !== undefined && (KNOWN_TO_NODE.has(id) || IANAZone.isValidZone(id)) ? id : undefined;
}

/** As `findZone`, but other work goes on while any names that it needs are read. */
export async function lookUpZone(typed: string): Promise<string | undefined> {
  if (!IDS.has(plain(typed.slice(0, LONGEST)))) await loadZoneNames();
  return findZone(typed);
}

/** "UTC+5:30", "+0530", "gmt -3", "UTC 5.5", "MSK+2", or the start of "(UTC-05:00) Eastern Time". */
const OFFSET = /^\(?(etc\/)?(utc|gmt|msk)? ?([+-])? ?(\d\d?)(?:[:h.,]?([0-5]\d)|[.,](5|75))?h?(?!\d)\)?/;
const MOSCOW = 180;

interface Offset {
  /** East of UTC. */
  readonly minutes: number;
  /** Whatever was typed after it. */
  readonly rest: string;
}

function readOffset(ascii: string): Offset | undefined {
  const [whole = '', etc, base, sign, hours, minutes = 0, fraction = 0] = OFFSET.exec(ascii) ?? [];
  if (!base && !sign) return undefined;
  const size = Number(`${hours}.${fraction}`) * 60 + Number(minutes);
  // IANA's Etc/GMT+5 is five hours west.
  const isWest = (sign === '-') !== (etc !== undefined);
  return {
    minutes: (base === 'msk' ? MOSCOW : 0) + (isWest ? -size : size),
    rest: ascii.slice(whole.length),
  };
}

/** The best-known zones first, and then those with the most people. */
function ranked(): Listed[] {
  const { peopleIn } = gazetteer();
  const rank = (zone: Listed): number => (WELL_KNOWN.includes(zone.id) ? 1e12 : peopleIn(zone));
  return ZONES.filter(isUsable).sort((a, b) => rank(b) - rank(a));
}

/** People give the offset that their clock has today, so the best-known zone that has it in summer comes early. */
function zonesAt(minutes: number): Listed[] {
  const inWinter = ranked().filter(({ offset }) => offset === minutes);
  const inSummer = ranked().filter(({ offset, hasSummerTime }) => hasSummerTime && offset + 60 === minutes);
  const leaders = Math.max(1, inWinter.filter(({ id }) => WELL_KNOWN.includes(id)).length);
  return [...inWinter.toSpliced(leaders, 0, ...inSummer.slice(0, 1)), ...inSummer.slice(1)];
}

function zonesFor(typed: string): readonly Listed[] {
  const offset = readOffset(anyAscii(typed).trim().toLowerCase());
  const text = plain(offset?.rest ?? typed);
  const named = text ? search(text) : [];
  if (!offset) return named;
  const atOffset = zonesAt(offset.minutes);
  return [...named.filter((zone) => atOffset.includes(zone)), ...atOffset];
}

function labelled(zones: readonly (Zone & Pick<Listed, 'country'>)[], language: string): Zone[] {
  const countries = new Intl.DisplayNames(language, { type: 'region' });
  return zones.map(({ id, label, country }) => ({
    id,
    label: language === 'en' || !country ? label : `${id} (${countries.of(country)})`,
  }));
}

/** The zones that the text may mean, likeliest first: all of them for no text, and none for nonsense. */
export function suggestZones(typed: string, most: number, language = 'en'): Zone[] {
  // Discord asks with no text as the option is opened, which leaves time to read the names for the first letter.
  if (!typed.trim()) void loadZoneNames();
  const settled = findZone(typed);
  const likely = typed.trim() ? zonesFor(typed.slice(0, LONGEST)) : ZONES;
  const others = [...new Set(likely)].filter((zone) => isUsable(zone) && zone.id !== settled);
  const listed = settled === undefined ? undefined : listedAs(settled);
  const first =
    settled === undefined ? [] : [listed?.id === settled ? listed : { id: settled, label: settled }];
  return labelled([...first, ...others].slice(0, most), language);
}

/** "14:05", "14h05", "2.05 pm". */
const CLOCK = /^\s*(\d\d?)[:.h]([0-5]\d)\s*(?:([ap])\.?m\.?)?\s*$/i;
/** Less than half of the quarter of an hour by which zones can differ. */
const CLOCK_SLACK_MINUTES = 7;
const DAY_MINUTES = 24 * 60;

export function minuteOfDay(typed: string): number | undefined {
  const [, hour, minute, half] = CLOCK.exec(typed) ?? [];
  if (hour === undefined) return undefined;
  return (half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour)) * 60 + Number(minute);
}

/**
 * For text that names no zone: zones labelled with the time there. If the text is a time, they are those whose
 * clocks show it. Otherwise each of the commonest times has its best-known zone, from west to east.
 */
export function zonesByClock(typed: string, now: number, most: number, language = 'en'): Zone[] {
  const minute = minuteOfDay(typed);
  const clocks = ranked().map((zone) => ({ zone, offset: IANAZone.create(zone.id).offset(now) }));
  const showing = clocks.filter(({ offset }) => {
    const apart = Math.abs(((now / 60_000 + offset) % DAY_MINUTES) - (minute ?? NaN));
    return Math.min(apart, Math.abs(DAY_MINUTES - apart)) <= CLOCK_SLACK_MINUTES;
  });
  // Few live in UTC itself, and a place's own zone follows its summer time.
  const leaders = clocks
    .filter(({ zone }) => zone.country)
    .filter(
      ({ offset }, at, all) => all.findIndex((other) => (other.offset - offset) % DAY_MINUTES === 0) === at,
    )
    .slice(0, most)
    .sort((a, b) => a.offset - b.offset);
  const zones = (showing.length > 0 ? showing.slice(0, most) : leaders).map(({ zone }) => zone);
  return labelled(zones, language).map(({ id, label }) => ({
    id,
    label: `${DateTime.fromMillis(now, { zone: id }).toFormat('HH:mm')} · ${label}`,
  }));
}
