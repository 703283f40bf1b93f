// Every name that points to a zone: cities, provinces, countries, and what its time is called.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setImmediate as nextTurn } from 'node:timers/promises';
import anyAscii from 'any-ascii';
import { LANGUAGES } from '../words/index.ts';
// Model-written: nicknames, and large cities in our languages, which the published lists have only in English.
import OTHER_NAMES from './other-names.json' with { type: 'json' };
import { type Listed, listedAs, WELL_KNOWN, ZONES } from './zone-list.ts';

export interface Name {
  readonly text: string;
  readonly zone: Listed;
  /** Roughly, how many people would mean this zone by it. */
  readonly weight: number;
  /** False for what can only point the way: an abbreviation, a code, or a place that has other zones too. */
  readonly canSettle: boolean;
}

export interface Gazetteer {
  /** Their texts are `plain`. */
  readonly names: readonly Name[];
  readonly peopleIn: (zone: Listed) => number;
}

interface City {
  readonly city: string;
  readonly province: string;
  readonly country: string;
  readonly iso2: string;
  readonly iso3: string;
  readonly pop: number;
  readonly timezone: string;
}

interface Subdivisions {
  readonly subdivisions: { readonly localeDisplayNames: { readonly subdivisions: Record<string, string> } };
}

/** How many people live in each zone that a region lies in. */
type Spread = ReadonlyMap<Listed, number>;
type PeopleIn = Gazetteer['peopleIn'];

const STEPS_A_TURN = 200;
const KEPT_MS = 5 * 60 * 1000;
const SEASONS = [Date.UTC(2025, 0), Date.UTC(2025, 6)];
/** Above any zone's population. */
const FAMOUS = 1e9;
const LARGE_CITY = 3_000_000;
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

/** Words that people put around a zone's name, in the languages that we know names in. */
const FILLERS = new Set(
  [
    'time zone timezone tz standard daylight summer saving savings the my in',
    'hora horario zona fuso estandar padrao verano verao de del do da',
    'heure fuseau horaire normale dete du',
    'zeit zeitzone normalzeit sommerzeit',
    'vremya vremeni po standartnoe letnee',
    'czas standardowy letni',
    'saat saati standart yaz',
  ].flatMap((words) => words.split(' ')),
);

/** Lower-case ASCII words, so that no script, accent or punctuation tells two spellings apart. */
export const plain = (text: string): string =>
  text
    .replace(/\P{ASCII}+/gu, anyAscii)
    .toLowerCase()
    .replace(/['`.]/g, '')
    .replace(/[^a-z\d]+/g, ' ')
    .replace(/\bsaint\b/g, 'st')
    .trim();

/** "pacific standard time" is "pacific", and "heure de paris" is "paris". */
export const withoutFillers = (text: string): string =>
  text
    .split(' ')
    .filter((word) => !FILLERS.has(word))
    .join(' ') || text;

const { resolve } = createRequire(import.meta.url);

/** A package's data. Read and not imported, because what is imported stays in memory for good. */
const readJson = (file: string): unknown => JSON.parse(readFileSync(resolve(file), 'utf8'));

const named = (text: string, spread: Spread = new Map()): Name[] =>
  Array.from(spread, ([zone, weight]) => ({ text, zone, weight, canSettle: spread.size === 1 }));

const coded = (text: string, spread?: Spread): Name[] =>
  named(text, spread).map((name) => ({ ...name, weight: name.weight * CODE_SHARE, canSettle: false }));

const zonesOf = (country: string): Listed[] => ZONES.filter((zone) => zone.country === country);

function* places(cities: readonly City[], peopleIn: PeopleIn): Generator<Name> {
  for (const { city: text, pop: weight, timezone } of cities) {
    const zone = listedAs(timezone);
    if (zone) yield { text, zone, weight, canSettle: true };
  }
  const otherNames: Partial<Record<string, string>> = OTHER_NAMES;
  for (const zone of ZONES) {
    for (const text of otherNames[zone.id]?.split(', ') ?? [])
      yield { text, zone, weight: LARGE_CITY, canSettle: text !== text.toUpperCase() };
    // IANA's names, whole and by their cities, weighted lightly so that they do not outbid the towns.
    for (const text of [...zone.group, ...zone.group.map((id) => id.replace(/.*\//, '')), ...zone.places])
      yield { text, zone, weight: peopleIn(zone) / 100, canSettle: false };
  }
}

/** By their names in each language, and by their ISO codes. */
function* countries(cities: readonly City[], peopleIn: PeopleIn): Generator<Name> {
  const listed = new Map(cities.map((city) => [city.iso2, city]));
  const languages = LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).map((style) => new Intl.DisplayNames(language, { type: 'region', style })),
  );
  for (const code of new Set(ZONES.flatMap(({ country }) => country ?? []))) {
    const zones = zonesOf(code);
    const least = zones.length === 1 ? SMALL_COUNTRY : 0;
    const spread = new Map(zones.map((zone) => [zone, Math.max(peopleIn(zone), least)]));
    const { iso3 = [], country } = listed.get(code) ?? {};
    for (const text of [code, iso3].flat()) {
      const [main, ...others] = coded(text, spread).sort((a, b) => b.weight - a.weight);
      if (main) yield* [{ ...main, weight: MAIN_ZONE }, ...others];
    }
    for (const text of new Set([country, ...languages.map((names) => names.of(code))]))
      if (text) yield* named(text, spread);
  }
}

/** Each province's zones, by its country and plain name, as its cities show them. */
function provinceSpreads(cities: readonly City[]): Map<string, Spread> {
  const spreads = new Map<string, Map<Listed, number>>();
  for (const { iso2, province, pop, timezone } of cities) {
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
function somewhereIn(country: string, peopleIn: PeopleIn): Spread {
  const zones = zonesOf(country);
  const most = Math.max(...zones.map(peopleIn));
  return new Map(
    zones.length > FEW_ZONES ? [] : zones.map((zone) => [zone, SOME_PEOPLE * (1 + peopleIn(zone) / most)]),
  );
}

/** States and provinces, by their local names, their English ones and their codes. */
function* provinces(cities: readonly City[], peopleIn: PeopleIn): Generator<Name> {
  const spreads = provinceSpreads(cities);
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

/** Such as "British Summer Time" and "MEZ". Each formatter is costly, so only well-known zones are asked. */
function* spokenNames({ id: timeZone }: Listed): Generator<string> {
  if (!WELL_KNOWN.includes(timeZone)) return;
  for (const language of LANGUAGES) {
    for (const timeZoneName of ['long', 'short'] as const) {
      const format = new Intl.DateTimeFormat(language, { timeZone, timeZoneName });
      for (const season of SEASONS) {
        const name = format.formatToParts(season).find(({ type }) => type === 'timeZoneName')?.value;
        if (name && !/\d/.test(name)) yield name;
      }
    }
  }
}

/** What a zone's time is called. Many zones share such a name and differ in their rules, so none settles. */
function* clocks(peopleIn: PeopleIn): Generator<Name> {
  const shortForms = readJson('@vvo/tzdb/abbreviations.json') as Record<string, string>;
  for (const [place, zone] of ZONES.entries()) {
    const weight = WELL_KNOWN.includes(zone.id) ? FAMOUS - place : peopleIn(zone);
    const { clockName, abbreviations } = zone;
    const texts = [clockName, shortForms[clockName] ?? [], abbreviations, ...spokenNames(zone)].flat();
    for (const text of texts) yield { text: withoutFillers(plain(text)), zone, weight, canSettle: false };
  }
}

/** The gazetteer, and the steps that fill it a name at a time. */
function begin(): Gazetteer & { readonly filling: Generator<void> } {
  const names: Name[] = [];
  const people = new Map<Listed | undefined, number>();
  const peopleIn = (zone: Listed | undefined): number => people.get(zone) ?? 1;
  function* fill(): Generator<void> {
    const cities = readJson('city-timezones/data/cityMap.json') as City[];
    for (const { timezone, pop } of cities)
      people.set(listedAs(timezone), peopleIn(listedAs(timezone)) + pop);
    const regions = [places, countries, provinces].map((source) => source(cities, peopleIn));
    for (const source of [...regions, clocks(peopleIn)])
      for (const name of source) {
        names.push({ ...name, text: plain(name.text) });
        yield;
      }
  }
  return { names, peopleIn, filling: fill() };
}

let loaded: ReturnType<typeof begin> | undefined;
let forgetting: NodeJS.Timeout | undefined;

/** A server chooses its zone once, so the names are let go a few minutes after they were last needed. */
function inUse(): ReturnType<typeof begin> {
  clearTimeout(forgetting);
  forgetting = setTimeout(() => (loaded = undefined), KEPT_MS).unref();
  return (loaded ??= begin());
}

/** Reads the names between other work. Without this, the first search reads them at one stretch. */
export async function loadZoneNames(): Promise<void> {
  const { filling } = inUse();
  try {
    for (let step = 1; !filling.next().done; step++) if (step % STEPS_A_TURN === 0) await nextTurn();
  } catch {
    // Nobody may be waiting for this. The next search begins again, and fails where that is reported.
    loaded = undefined;
  }
}

/** Read when first needed, which in most processes is never. */
export function gazetteer(): Gazetteer {
  const lists = inUse();
  while (!lists.filling.next().done);
  return lists;
}
