import { expect, test } from 'vitest';
import { findZone, suggestZones } from '../../src/time/zones.ts';

const ZONES = ['America/New_York', 'Europe/London', 'Europe/Moscow', 'Asia/Tokyo', 'Europe/Berlin'];

/** Model-labelled: each of those zones in turn, by a city, a country or the name of its time. */
const TYPED = {
  es: ['nueva york', 'Reino Unido', 'moscu', 'Japón', 'hora de Alemania'],
  pt: ['Nova Iorque', 'horário de Londres', 'Moscou', 'toquio', 'Alemanha'],
  fr: ['heure de New York', 'Angleterre', 'Moscou', 'japon', 'heure d’Europe centrale'],
  de: ['New Yorker Zeit', 'Großbritannien', 'moskau', 'Tokio', 'Mitteleuropäische Sommerzeit'],
  ru: ['нью йорк', 'Великобритания', 'московское время', 'Токио', 'Берлин'],
  pl: ['nowy jork', 'Anglia', 'Moskwa', 'Japonia', 'czas środkowoeuropejski'],
  tr: ['New York saati', 'İngiltere', 'MOSKOVA', 'Japonya', 'Orta Avrupa Saati'],
};

test.each(Object.entries(TYPED))(
  'a zone typed in %s is set, or among the first three offered',
  (_, texts) => {
    const missed = texts.filter((typed, at) => {
      const found = [findZone(typed) ?? suggestZones(typed, 3).map(({ id }) => id)].flat();
      return !found.includes(ZONES[at]!);
    });
    expect(missed).toEqual([]);
  },
);

test.each(Object.keys(TYPED))(
  'zones offered in %s name their countries in it, and can be pasted back',
  (language) => {
    const all = suggestZones('', 1000, language);
    const germany = new Intl.DisplayNames(language, { type: 'region' }).of('DE')!;
    expect(all).toContainEqual({ id: 'Europe/Berlin', label: `Europe/Berlin (${germany})` });
    expect(all.filter(({ id, label }) => label.length > 100 || findZone(label) !== id)).toEqual([]);
  },
);
