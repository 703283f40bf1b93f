import type { Named } from '../../play/index.ts';
import { mention } from '../markup.ts';
import type { Visit } from '../visit.ts';

const BREAKS_AND_DIRECTIONS = /[\s\p{Cc}\p{Bidi_Control}]+/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;
/** What begins a style, link, mention or emoji anywhere, or a list at the start of a line. */
const MARKUP = /[\\*_~`|<>[\]#:@/]|^[-+]|(?<=^\d+)\./g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A display name as plain text. Without one, a mention is all that can tell the reader who is meant. */
export function nameText({ player, name = '' }: Named): string {
  if (!VISIBLE.test(name)) return mention(player);
  const text = name.replace(BREAKS_AND_DIRECTIONS, ' ').trim().replace(MARKUP, '\\$&');
  // Isolated, or it would draw the numbers that follow it to its own left.
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** Keeps what the bot's own posts need from Discord up to date: a player's name, and their server's language. */
export async function noteVisitor(
  { play, player, name, serverLocale }: Visit,
  server: string,
): Promise<void> {
  await Promise.all([
    play.leaderboards.noteName(server, player, name),
    play.servers.noteLocale(server, serverLocale),
  ]);
}
