import type { Name } from './name-list.ts';
import { plain, withoutFillers } from './plain.ts';
import { LANGUAGES, readJson } from './published.ts';
import { type Listed, WELL_KNOWN, ZONES } from './zone-list.ts';

/** Above any zone's population. */
const FAMOUS = 1e9;
/* eslint-disable no-restricted-syntax -- what people type, not what they read */
/** As Americans say it. No published list has these. */
const COASTS: Record<string, string> = {
  'America/New_York': 'East Coast',
  'America/Los_Angeles': 'West Coast',
};
/* eslint-enable no-restricted-syntax */
const SEASONS = [Date.UTC(2025, 0), Date.UTC(2025, 6)];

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
export function* clocks(peopleIn: (zone: Listed) => number): Generator<Name> {
  const shortForms = readJson('@vvo/tzdb/abbreviations.json') as Record<string, string>;
  for (const [place, zone] of ZONES.entries()) {
    const weight = WELL_KNOWN.includes(zone.id) ? FAMOUS - place : peopleIn(zone);
    const { clockName, abbreviations } = zone;
    const texts = [
      clockName,
      shortForms[clockName] ?? [],
      COASTS[zone.id] ?? [],
      abbreviations,
      ...spokenNames(zone),
    ].flat();
    for (const text of texts) yield { text: withoutFillers(plain(text)), zone, weight, canSettle: false };
  }
}
