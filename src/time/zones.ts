import anyAscii from 'any-ascii';
import { IANAZone } from 'luxon';
import { gazetteer, loadZoneNames } from './gazetteer.ts';
import { readOffset, zonesAt } from './offsets.ts';
import { plain } from './plain.ts';
import { search, settle } from './search.ts';
import { type Listed, listedAs, type Zone, ZONES } from './zone-list.ts';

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
  // eslint-disable-next-line no-restricted-syntax -- a zone id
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

/** The zone that has this as one of its own cities or as its country, if only one has. */
function onlyZoneWith(place: string): string | undefined {
  const [only, other] = PLACES.filter(({ places }) => places.includes(place));
  return other ? undefined : only?.id;
}

/** One of our labels, with its country in any language. */
const labelledZone = (typed: string): string | undefined =>
  IDS.get(plain(/^\s*(\w+\/\S+) \(.+\)\s*$/.exec(typed)?.[1] ?? ''));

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

function zonesFor(typed: string): readonly Listed[] {
  const offset = readOffset(anyAscii(typed).trim().toLowerCase());
  const text = plain(offset?.rest ?? typed);
  const named = text ? search(text) : [];
  if (!offset) return named;
  const atOffset = zonesAt(offset.minutes, gazetteer().peopleIn);
  return [...named.filter((zone) => atOffset.includes(zone)), ...atOffset];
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
  const chosen = [...first, ...others].slice(0, most);
  const countries = new Intl.DisplayNames(language, { type: 'region' });
  return chosen.map((zone: Zone & Pick<Listed, 'country'>) => ({
    id: zone.id,
    label: language === 'en' || !zone.country ? zone.label : `${zone.id} (${countries.of(zone.country)})`,
  }));
}
