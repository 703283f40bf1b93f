import { GAME_KINDS } from '../../engine/index.ts';
import type { Named } from '../../play/index.ts';

/** One that pings nobody may show as an unknown user, so write `nameText` wherever there is a name. */
export const mention = (player: string): string => `<@${player}>`;

export const channelMention = (channel: string): string => `<#${channel}>`;

/** A server's @everyone role has the server's id, and its own way of being mentioned. */
export const roleMention = (server: string, role: string): string =>
  role === server ? '@everyone' : `<@&${role}>`;

/** "in 3 hours", kept up to date by each reader's Discord. */
export const relativeTime = (ms: number): string => `<t:${Math.ceil(ms / 1000)}:R>`;

/** What a user typed, in a code span that it cannot break out of. */
export function quoted(typed: string): string {
  const plain = typed
    .replaceAll('`', "'")
    .replace(/[\p{C}\s]+/gu, ' ')
    .trim();
  return `\`${Array.from(plain).slice(0, 60).join('') || ' '}\``;
}

/** The games' commands and any others, as they are typed. */
export const gameCommands = (...others: string[]): string[] =>
  [...GAME_KINDS, ...others].map((name) => `\`/${name}\``);

export type Part = string | false | undefined;

const joinedBy =
  (separator: string) =>
  (...parts: Part[]): string =>
    parts.filter(Boolean).join(separator);

// Each of these leaves out the parts that have nothing in them.
export const lines = joinedBy('\n');
export const sentences = joinedBy(' ');
export const dotted = joinedBy(' · ');

export const smallPrint = (...parts: Part[]): string => lines(...parts.map((part) => part && `-# ${part}`));

const BREAKS_AND_DIRECTIONS = /[\s\p{Cc}\p{Bidi_Control}]+/gu;
export const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;
/** What begins a style, link, mention or emoji anywhere, or a list at the start of a line. */
const MARKUP = /[\\*_~`|<>[\]#:@/]|^[-+]|(?<=^\d+)\./g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A display name as plain text. Without one, a mention is all that can tell the reader who is meant. */
export function nameText({ player, name = '' }: Pick<Named, 'player'> & Partial<Named>): string {
  if (!VISIBLE.test(name)) return mention(player);
  const text = name.replace(BREAKS_AND_DIRECTIONS, ' ').trim().replace(MARKUP, '\\$&');
  // Isolated, or it would draw the numbers that follow it to its own left.
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
