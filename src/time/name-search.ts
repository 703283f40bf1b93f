import editDistance from 'damerau-levenshtein';
import { gazetteer, type Name, withoutFillers } from './place-names.ts';
import type { Listed } from './zone-list.ts';

/** A name settles on a zone if it means so many people there, and so many times more than anywhere else. */
const SETTLES = { people: 150_000, lead: 20 };
/** Smaller places are found only when spelt right. */
const WORTH_A_GUESS = 150_000;
/** More than any code weighs, and less than a well-known abbreviation. */
const WIDELY_MEANT = 50_000_000;
/** Beside a whole name with so many times its weight, a small place is left out. */
const OUTSHONE = 50;
/** Shorter text is in too many names to be looked for loosely. */
const TELLING_LENGTH = 4;
const SHORTEST_CODE = 3;
const SHORTEST_STEM = 5;
const LONGEST_ENDING = 4;
const MOST_WORDS = 6;

const heaviestFirst = (names: Name[]): Name[] => names.sort((a, b) => b.weight - a.weight);
const zonesOf = (names: Name[]): Listed[] => names.map(({ zone }) => zone);

const where = (matches: (text: string) => boolean): Name[] =>
  gazetteer().names.filter(({ text }) => matches(text));

function exactly(text: string): Name[] {
  const bare = withoutFillers(text);
  return heaviestFirst(where((name) => name === text || name === bare));
}

/** Names that begin with the text, or have it as a later word. */
function begun(text: string): Name[] {
  const later = text.length < TELLING_LENGTH ? [] : where((name) => `${name} `.includes(` ${text} `));
  return heaviestFirst([
    ...where((name) => name.startsWith(text)),
    ...later.map((name) => ({ ...name, weight: name.weight / 10 })),
  ]);
}

/** Names within a slip or, if long, two: a letter wrong, missing, added or swapped. */
function mistyped(text: string): Name[] {
  if (text.length <= TELLING_LENGTH) return [];
  const slips = text.length < 8 ? 1 : 2;
  // Counting the letters that the text lacks is much quicker than the distance, and rules out nearly all.
  const resembles = new RegExp(`^[${text}]*(?:[^${text}][${text}]*){0,${slips}}$`);
  const near = where((name) => Math.abs(name.length - text.length) <= slips && resembles.test(name))
    .filter(({ weight }) => weight >= WORTH_A_GUESS)
    .map((name) => ({ name, steps: editDistance(text, name.text).steps }));
  const fewest = Math.min(slips, ...near.map(({ steps }) => steps));
  return heaviestFirst(near.filter(({ steps }) => steps === fewest).map(({ name }) => name));
}

/** An adjective or a declined name, such as "japanese" or "moskovskoe", begins as the name does. */
function inflected(word: string): Name[] {
  if (word.includes(' ')) return [];
  const shortest = Math.max(SHORTEST_STEM, word.length - LONGEST_ENDING);
  for (let length = word.length - 1; length >= shortest; length--) {
    const found = begun(word.slice(0, length)).filter(({ weight }) => weight >= WORTH_A_GUESS);
    if (found.length > 0) return found;
  }
  return [];
}

/** Each way of cutting the text in two, as in "portland oregon" or "europe uk". */
function halvesOf(text: string): [head: string, tail: string][] {
  const words = text.split(' ').slice(0, MOST_WORDS);
  return words.slice(1).map((_, at) => [words.slice(0, at + 1).join(' '), words.slice(at + 1).join(' ')]);
}

function allowedByBoth([head, tail]: [string, string]): Listed[] {
  const allowed = zonesOf(exactly(head));
  return zonesOf(exactly(tail)).filter(
    (zone) => allowed.includes(zone) || zone.id.toLowerCase().startsWith(`${head}/`),
  );
}

/** With the other half unknown or at odds, only a large place counts, or an abbreviation that everyone knows. */
function tellingAlone(half: string): Listed[] {
  const least = half.length < TELLING_LENGTH ? WIDELY_MEANT : WORTH_A_GUESS;
  return half.length < SHORTEST_CODE ? [] : zonesOf(exactly(half).filter(({ weight }) => weight >= least));
}

/** Georgia is a country, and also a state. */
export const hasLargeNamesake = (text: string, zoneId: string): boolean =>
  exactly(text).some(({ zone, weight }) => zone.id !== zoneId && weight >= SETTLES.people);

/** The one zone that plain text means, if there is no real doubt. */
export function settle(text: string): Listed | undefined {
  const found = exactly(text);
  const best = found.find(({ canSettle }) => canSettle);
  if (!best || best.weight < SETTLES.people) return undefined;
  const isRivalled = found.some(
    ({ zone, weight }) => zone !== best.zone && weight * SETTLES.lead > best.weight,
  );
  return isRivalled ? undefined : best.zone;
}

/** The zones that plain text may mean, likeliest first and with repeats. Guesses come only for want of better. */
export function search(text: string): Listed[] {
  const whole = exactly(text);
  const least = Math.min((whole[0]?.weight ?? 0) / OUTSHONE, WORTH_A_GUESS);
  const found = [...whole, ...begun(text)].filter(({ weight }) => weight >= least);
  if (found.some(({ weight }) => weight >= WORTH_A_GUESS)) return zonesOf(found);
  const bare = withoutFillers(text);
  const halves = halvesOf(bare);
  const guesses = [...zonesOf(found), ...halves.flatMap(allowedByBoth), ...zonesOf(mistyped(bare))];
  if (guesses.length > 0) return guesses;
  return [
    ...halves.flatMap(([head, tail]) => [tail, head]).flatMap(tellingAlone),
    ...zonesOf(inflected(bare)),
  ];
}
