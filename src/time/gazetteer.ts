import { setImmediate as nextTurn } from 'node:timers/promises';
import { clocks } from './clocks.ts';
import { type Name, NameList } from './name-list.ts';
import { readTowns, type Town } from './published.ts';
import { countries, provinces } from './regions.ts';
import { type Listed, listedAs, ZONES } from './zone-list.ts';

export interface Gazetteer {
  readonly names: NameList;
  /** Cities' other names: so many and so odd that a loose match among them is noise. */
  readonly aliases: NameList;
  readonly peopleIn: (zone: Listed) => number;
}

const STEPS_A_TURN = 200;
const KEPT_MS = 5 * 60 * 1000;
const LARGE_CITY = 200_000;
/** Cities this large also go by their initials and airports. */
const KNOWN_BY_CODE = 800_000;
const ALIAS_SHARE = 0.3;
/** A proper name in Latin or Cyrillic letters. Those in lower case are machine transliterations. */
const READABLE = /^(?=\p{Lu})[\p{sc=Latin}\p{sc=Cyrillic} .'’-]+$/u;
const CODE = /^[A-Z]{2,4}$/;

const initialsOf = (name: string): string => name.replace(/\P{Lu}/gu, '');

interface Lists extends Gazetteer {
  readonly people: Map<Listed, number>;
}

function addTown(
  { names, aliases, people, peopleIn }: Lists,
  { name, otherNames, isCapital, population, zoneId }: Town,
): void {
  const zone = listedAs(zoneId);
  if (!zone) return;
  people.set(zone, peopleIn(zone) + population);
  names.add({ text: name, zone, weight: population, canSettle: true });
  if (population < LARGE_CITY && !isCapital) return;
  const weight = population * ALIAS_SHARE;
  for (const text of [initialsOf(name), ...otherNames.split(',')]) {
    const isCode = CODE.test(text);
    if (isCode ? population >= KNOWN_BY_CODE : text.length > 2 && READABLE.test(text))
      aliases.add({ text, zone, weight, canSettle: !isCode });
  }
}

/** IANA's names, whole and by their cities, weighted lightly so that they do not outbid the towns. */
function* ianaNames(peopleIn: Gazetteer['peopleIn']): Generator<Name> {
  for (const zone of ZONES) {
    for (const text of [...zone.group, ...zone.group.map((id) => id.replace(/.*\//, '')), ...zone.places])
      yield { text, zone, weight: peopleIn(zone) / 100, canSettle: false };
  }
}

/** Fills the lists a name at a time. Towns come first, because the rest are weighted by their people. */
function* fill(lists: Lists): Generator<void> {
  const { names, peopleIn } = lists;
  for (const town of readTowns()) {
    addTown(lists, town);
    yield;
  }
  for (const source of [ianaNames(peopleIn), countries(peopleIn), provinces(peopleIn), clocks(peopleIn)])
    for (const name of source) {
      names.add(name);
      yield;
    }
}

let loaded: { lists: Lists; filling: Generator<void> } | undefined;
let forgetting: NodeJS.Timeout | undefined;

/** A server chooses its zone once, so the names are let go a few minutes after they were last needed. */
function inUse(): NonNullable<typeof loaded> {
  clearTimeout(forgetting);
  forgetting = setTimeout(() => (loaded = undefined), KEPT_MS).unref();
  if (loaded) return loaded;
  const people = new Map<Listed, number>();
  const peopleIn = (zone: Listed): number => people.get(zone) ?? 1;
  const lists = { names: new NameList(), aliases: new NameList(), people, peopleIn };
  return (loaded = { lists, filling: fill(lists) });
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
  const { lists, filling } = inUse();
  while (!filling.next().done);
  return lists;
}
