import type { Name } from './name-list.ts';
import { plain } from './plain.ts';
import { LANGUAGES, readJson } from './published.ts';
import { type Listed, listedAs, ZONES } from './zone-list.ts';

/** How many people live in each zone that a region lies in. */
type Spread = ReadonlyMap<Listed, number>;

interface City {
  readonly iso2: string;
  readonly province: string;
  readonly pop: number;
  readonly timezone: string;
}

interface Subdivisions {
  readonly subdivisions: { readonly localeDisplayNames: { readonly subdivisions: Record<string, string> } };
}

interface Countries {
  readonly countries: Record<string, string | string[]>;
}

/** The least weight of a province of which we know no city. */
const SOME_PEOPLE = 25_000;
/** A country with no town to its name still counts as much as a city. */
const SMALL_COUNTRY = 200_000;
const FEW_ZONES = 3;
/** Few people type their state's code alone, so "LA" is Los Angeles before it is Louisiana. */
const CODE_SHARE = 0.1;
/** For a country's main zone, by its code: "PT" is Lisbon after Los Angeles, and before Tijuana. */
const MAIN_ZONE = 40_000_000;
/** Where people write a state by its code, as in "Austin TX". */
const CODED_STATES = ['US', 'CA', 'AU', 'BR'];

const named = (text: string, spread: Spread = new Map()): Name[] =>
  Array.from(spread, ([zone, weight]) => ({ text, zone, weight, canSettle: spread.size === 1 }));

const coded = (text: string, spread?: Spread): Name[] =>
  named(text, spread).map((name) => ({ ...name, weight: name.weight * CODE_SHARE, canSettle: false }));

const ZONES_BY_COUNTRY = new Map<string, Listed[]>();
for (const zone of ZONES)
  if (zone.country) ZONES_BY_COUNTRY.set(zone.country, [...(ZONES_BY_COUNTRY.get(zone.country) ?? []), zone]);

function countryCode(text: string, spread?: Spread): Name[] {
  const [main, ...others] = coded(text, spread).sort((a, b) => b.weight - a.weight);
  return main ? [{ ...main, weight: MAIN_ZONE }, ...others] : [];
}

/** Countries by their full and everyday names in each language, and by their ISO codes. */
export function* countries(peopleIn: (zone: Listed) => number): Generator<Name> {
  const codes = readJson('i18n-iso-countries/codes.json') as [string, string][];
  const spreads = new Map(
    Array.from(ZONES_BY_COUNTRY, ([code, zones]) => [
      code,
      new Map(zones.map((zone) => [zone, Math.max(peopleIn(zone), zones.length === 1 ? SMALL_COUNTRY : 0)])),
    ]),
  );
  for (const [two, three] of codes)
    yield* [two, three].flatMap((code) => countryCode(code, spreads.get(two)));
  const languages = LANGUAGES.map((language) => ({
    iso: (readJson(`i18n-iso-countries/langs/${language}.json`) as Countries).countries,
    usual: (['long', 'short'] as const).map(
      (style) => new Intl.DisplayNames(language, { type: 'region', style }),
    ),
  }));
  for (const [code, spread] of spreads) {
    const texts = languages.flatMap(({ iso, usual }) => [iso[code], ...usual.map((names) => names.of(code))]);
    for (const text of new Set(texts.flat())) if (text) yield* named(text, spread);
  }
}

/** Each province's zones, by its country and plain name, as its cities show them. */
function provinceSpreads(): Map<string, Spread> {
  const spreads = new Map<string, Map<Listed, number>>();
  for (const { iso2, province, pop, timezone } of readJson('city-timezones/data/cityMap.json') as City[]) {
    const zone = listedAs(timezone);
    // A few cities on borders are filed under the neighbour's zone.
    if (zone?.country !== iso2 || !province) continue;
    const key = `${iso2}:${plain(province)}`;
    const spread = spreads.get(key) ?? new Map<Listed, number>();
    spreads.set(key, spread.set(zone, (spread.get(zone) ?? 0) + Math.max(pop, 0)));
  }
  return spreads;
}

/** A province that no city places is in one of its country's zones, which is worth saying if they are few. */
function somewhereIn(country: string, peopleIn: (zone: Listed) => number): Spread {
  const zones = ZONES_BY_COUNTRY.get(country) ?? [];
  const most = Math.max(...zones.map(peopleIn));
  return new Map(
    zones.length > FEW_ZONES ? [] : zones.map((zone) => [zone, SOME_PEOPLE * (1 + peopleIn(zone) / most)]),
  );
}

/** States and provinces, by their local names, their English ones and their codes. */
export function* provinces(peopleIn: (zone: Listed) => number): Generator<Name> {
  const spreads = provinceSpreads();
  for (const [key, spread] of spreads) yield* named(key.slice(3), spread);
  for (const language of LANGUAGES) {
    const file = `cldr-subdivisions-full/subdivisions/${language}/${language}.json`;
    const { subdivisions } = (readJson(file) as Subdivisions).subdivisions.localeDisplayNames;
    for (const [code, text] of Object.entries(subdivisions)) {
      const country = code.slice(0, 2).toUpperCase();
      const spread = spreads.get(`${country}:${plain(text)}`);
      if (spread && CODED_STATES.includes(country)) yield* coded(code.slice(2), spread);
      if (!spread) yield* named(text, somewhereIn(country, peopleIn));
    }
  }
}
