import { rawTimeZones } from '@vvo/tzdb';

export interface Zone {
  /** The IANA name, such as `Asia/Kathmandu`. */
  readonly id: string;
  readonly label: string;
}

/** A zone that we offer. It stands for every IANA zone of its country that keeps the same time. */
export interface Listed extends Zone {
  readonly group: readonly string[];
  readonly country?: string;
  /** Its own city, its largest cities and its country. */
  readonly places: readonly string[];
  readonly clockName: string;
  readonly abbreviations: readonly string[];
  /** Minutes east of UTC, in winter. */
  readonly offset: number;
  readonly hasSummerTime: boolean;
}

/** Shown first, so that "CST" suggests Chicago before Shanghai. */
export const WELL_KNOWN = [
  'UTC',
  'America/New_York',
  'America/Chicago',
  'America/Denver',
  'America/Los_Angeles',
  'America/Sao_Paulo',
  'Europe/London',
  'Europe/Berlin',
  'Europe/Paris',
  'Europe/Athens',
  'Europe/Moscow',
  'Asia/Kolkata',
  'Asia/Shanghai',
  'Asia/Tokyo',
  'Australia/Sydney',
];

const fame = ({ id }: Zone): number => (WELL_KNOWN.includes(id) ? WELL_KNOWN.indexOf(id) : WELL_KNOWN.length);

const UTC: Listed = {
  id: 'UTC',
  label: 'UTC',
  group: ['UTC', 'Etc/UTC', 'Universal', 'Zulu'],
  places: [],
  clockName: 'Greenwich Mean Time',
  abbreviations: ['GMT'],
  offset: 0,
  hasSummerTime: false,
};

export const ZONES: readonly Listed[] = [
  UTC,
  ...rawTimeZones.map((zone) => ({
    id: zone.name,
    label: `${zone.name} (${zone.countryName})`,
    group: zone.group,
    country: zone.countryCode,
    places: [zone.name.replace(/.*\//, ''), zone.countryName, ...zone.mainCities],
    clockName: zone.alternativeName,
    abbreviations: [zone.abbreviation, zone.dstAbbreviation ?? []].flat(),
    offset: zone.rawOffsetInMinutes,
    hasSummerTime: zone.dstAbbreviation !== undefined,
  })),
].sort((a, b) => fame(a) - fame(b));

const BY_MEMBER = new Map(ZONES.flatMap((zone) => zone.group.map((id) => [id, zone])));

/** The zone that we offer in place of an IANA zone. */
export const listedAs = (id: string): Listed | undefined => BY_MEMBER.get(id);
