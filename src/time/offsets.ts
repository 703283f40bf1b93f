import { type Listed, WELL_KNOWN, ZONES } from './zone-list.ts';

/** "UTC+5:30", "+0530", "gmt -3", "UTC 5.5", "MSK+2", or the start of "(UTC-05:00) Eastern Time". */
const OFFSET = /^\(?(etc\/)?(utc|gmt|msk)? ?([+-])? ?(\d\d?)(?:[:h.,]?([0-5]\d)|[.,](5|75))?h?(?!\d)\)?/;
const MOSCOW = 180;

export interface Offset {
  /** East of UTC. */
  readonly minutes: number;
  /** Whatever was typed after it. */
  readonly rest: string;
}

export function readOffset(ascii: string): Offset | undefined {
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

/** People give the offset that their clock has today, so the best-known zone that has it in summer comes early. */
export function zonesAt(minutes: number, peopleIn: (zone: Listed) => number): Listed[] {
  const standing = (zone: Listed): number => (WELL_KNOWN.includes(zone.id) ? 1e12 : peopleIn(zone));
  const ranked = ZONES.toSorted((a, b) => standing(b) - standing(a));
  const inWinter = ranked.filter(({ offset }) => offset === minutes);
  const inSummer = ranked.filter(({ offset, hasSummerTime }) => hasSummerTime && offset + 60 === minutes);
  const leaders = Math.max(1, inWinter.filter(({ id }) => WELL_KNOWN.includes(id)).length);
  return [...inWinter.toSpliced(leaders, 0, ...inSummer.slice(0, 1)), ...inSummer.slice(1)];
}
