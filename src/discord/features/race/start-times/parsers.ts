import type { Chrono } from 'chrono-node';
import { gloss } from './gloss.ts';

/** Each is loaded when it is first needed. */
const LOCALES: Partial<Record<string, () => Promise<{ casual: Chrono }>>> = {
  de: () => import('chrono-node/de'),
  es: () => import('chrono-node/es'),
  fr: () => import('chrono-node/fr'),
  pt: () => import('chrono-node/pt'),
  ru: () => import('chrono-node/ru'),
};

/** One way to read a text. English has two parsers, as `8/1` has two meanings. */
export interface Attempt {
  readonly text: string;
  readonly parsers: readonly Chrono[];
}

/** The ways to read a text in English and these languages, likeliest first. */
export async function* attemptsAt(text: string, languages: readonly string[]): AsyncGenerator<Attempt> {
  const { casual, GB } = await import('chrono-node/en');
  const parsers = [casual, GB];
  yield { text, parsers };
  for (const language of new Set(languages)) {
    const own = await LOCALES[language]?.();
    if (own) yield { text, parsers: [own.casual] };
    yield { text: gloss(text, language), parsers };
  }
}
