import { rawTimeZones } from '@vvo/tzdb';
import { IANAZone } from 'luxon';

export interface Zone {
  /** The IANA name, such as `Asia/Kathmandu`. */
  readonly id: string;
  readonly label: string;
}

interface Listed extends Zone {
  readonly places: readonly string[];
  /** Abbreviations, offsets and long names, which never settle on one zone's rules. */
  readonly hints: readonly string[];
}

/** Shown first, so that "EST" suggests New York before Panama. */
const WELL_KNOWN = [
  'UTC',
  'America/New_York',
  'America/Chicago',
  'America/Denver',
  'America/Los_Angeles',
  'America/Sao_Paulo',
  'Europe/London',
  'Europe/Berlin',
  'Europe/Paris',
  'Europe/Moscow',
  'Asia/Kolkata',
  'Asia/Shanghai',
  'Asia/Tokyo',
  'Australia/Sydney',
];

const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[_\s]+/g, ' ')
    .trim();

function offsetName(minutes: number): string {
  const rest = Math.abs(minutes) % 60;
  return `utc${minutes < 0 ? '-' : '+'}${Math.floor(Math.abs(minutes) / 60)}${rest > 0 ? `:${rest}` : ''}`;
}

const fame = ({ id }: Zone): number => (WELL_KNOWN.includes(id) ? WELL_KNOWN.indexOf(id) : WELL_KNOWN.length);

const ZONES: readonly Listed[] = [
  { id: 'UTC', label: 'UTC', places: ['etc/utc'], hints: ['gmt', 'utc+0'] },
  ...rawTimeZones.map(
    ({ name, countryName, mainCities, abbreviation, alternativeName, rawOffsetInMinutes }) => ({
      id: name,
      label: `${name} (${countryName})`,
      places: [name.replace(/.*\//, ''), countryName, ...mainCities].map(plain),
      hints: [
        abbreviation,
        abbreviation.replace(/ST$/, 'DT'),
        alternativeName,
        offsetName(rawOffsetInMinutes),
      ].map(plain),
    }),
  ),
].sort((a, b) => fame(a) - fame(b));

/** Every IANA name by its plain form, older spellings and zones that share another's rules included. */
const IDS = new Map(
  [
    'UTC',
    ...Intl.supportedValuesOf('timeZone'),
    ...rawTimeZones.flatMap(({ group }) => group.filter((id) => id.includes('/'))),
  ].map((id) => [plain(id), id]),
);

/** The zone that the text names beyond doubt: an IANA name, or a city or country with one zone. */
export function findZone(typed: string): string | undefined {
  const text = plain(typed);
  const [only, ...others] = ZONES.filter(({ places }) => places.includes(text));
  const id = IDS.get(text) ?? (others.length === 0 ? only?.id : undefined);
  // The list may be newer than this Node's own rules.
  return id !== undefined && IANAZone.isValidZone(id) ? id : undefined;
}

const pairsOf = (text: string): string[] =>
  Array.from({ length: text.length - 1 }, (_, at) => text.slice(at, at + 2));

/** Above 1 for a real match; below it, the share of letter pairs in common, which forgives typing errors. */
function likeness(text: string, name: string): number {
  if (name === text) return 4;
  if (name.includes(text)) return name.startsWith(text) ? 3 : 2;
  return (2 * pairsOf(text).filter((pair) => name.includes(pair)).length) / (text.length + name.length);
}

export function suggestZones(typed: string, most: number): Zone[] {
  const text = plain(typed.slice(0, 60)).replace(/^(?:gmt|utc)? ?([+-])0?(\d+)(?::00)?/, 'utc$1$2');
  const scored = ZONES.map((zone) => ({
    zone,
    score: text
      ? Math.max(...[plain(zone.id), ...zone.places, ...zone.hints].map((name) => likeness(text, name)))
      : 0,
  })).sort((a, b) => b.score - a.score);
  const matches = scored.filter(({ score }) => score > 1);
  const exact = findZone(typed);
  const zones: Zone[] = (matches.length > 0 ? matches : scored).map(({ zone }) => zone);
  if (exact && !zones.slice(0, most).some(({ id }) => id === exact))
    zones.unshift({ id: exact, label: exact });
  return zones.slice(0, most);
}
