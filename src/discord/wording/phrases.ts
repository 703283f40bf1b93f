/** `1 move`, `1,200 moves`. */
export const counted = (count: number, noun: string): string =>
  `${count < 1000 ? count : count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function listed(items: readonly string[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1) ?? ''}`;
}

/** Discord shows the name, so a name is never our text. With mentions off it pings nobody. */
export const mention = (player: string): string => `<@${player}>`;

/** "in 3 hours", kept up to date by each reader's Discord. */
export const relativeTime = (ms: number): string => `<t:${Math.ceil(ms / 1000)}:R>`;

const DATE = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });
export const dateName = (date: string): string => DATE.format(new Date(date));

const ORDINAL = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
export const ordinal = (place: number): string => `${place}${ENDINGS[ORDINAL.select(place)] ?? 'th'}`;

/** What a user typed, in a code span that it cannot break out of. */
export function quoted(typed: string): string {
  const plain = typed
    .replaceAll('`', "'")
    .replace(/[\p{C}\s]+/gu, ' ')
    .trim();
  return `\`${Array.from(plain).slice(0, 60).join('') || ' '}\``;
}

/** A server's @everyone role has the server's id, and its own way of being mentioned. */
export const roleMention = (server: string, role: string): string =>
  role === server ? '@everyone' : `<@&${role}>`;
