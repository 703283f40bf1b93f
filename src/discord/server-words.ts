import type { Setup } from '../play/index.ts';
import { type Words, wordsFor } from '../words/index.ts';
import type { Visit } from './visit.ts';

/** What a whole server reads follows its set-up's language, or else its language in Discord. */
export const serverWords = (
  { language, locale }: Pick<Setup, 'language' | 'locale'>,
  guildLocale?: string,
): Words => wordsFor(language, guildLocale, locale);

/** The words for a message that everyone in the visitor's server will read. */
export async function publicWords({ play, server, serverLocale, words }: Visit): Promise<Words> {
  if (server === undefined) return words;
  return serverWords(await play.servers.setupOrDefault(server), serverLocale);
}
