import { compile, type Compiled } from './compile.ts';
import { en } from './en.ts';
import { CATALOGUES } from './languages.ts';

export type Language = keyof typeof CATALOGUES;

export const LANGUAGES = Object.keys(CATALOGUES) as readonly Language[];

/** Discord's locales for a language. */
export const localesOf = (language: Language): readonly string[] => CATALOGUES[language].locales;

/** For a phrase that has to stand as a line, bold or not. */
export const capitalised = (text: string, language: Language): string =>
  text.replace(/(?<=^\**)\p{Ll}/u, (first) => first.toLocaleUpperCase(language));

/** What a language calls itself, as it would head a list: `Español`. */
export function nameOf(language: Language): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return capitalised(name, language);
}

/** Everything that Patience says, in one language. */
export interface Words extends Compiled<typeof en> {
  readonly language: Language;
  readonly and: (items: readonly string[]) => string;
  readonly or: (items: readonly string[]) => string;
  /** A list with no word before its last item. */
  readonly series: (items: readonly string[]) => string;
  /** `2030-01-07` as `7 Jan`. */
  readonly date: (date: string) => string;
}

const DAY_AND_MONTH = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;

function load(language: Language): Words {
  const { catalogue, locales } = CATALOGUES[language];
  const [locale] = locales;
  const list = (options: Intl.ListFormatOptions): Words['and'] => {
    const format = new Intl.ListFormat(locale, options);
    return (items) => format.format(items);
  };
  let dates: Intl.DateTimeFormat | undefined;
  return {
    ...compile(en, catalogue, locale),
    language,
    and: list({ type: 'conjunction' }),
    or: list({ type: 'disjunction' }),
    // Intl's lists of units put a word there in Spanish, and leave out the commas in Russian.
    series: (items) => items.join(', '),
    date: (date) => (dates ??= new Intl.DateTimeFormat(locale, DAY_AND_MONTH)).format(new Date(date)),
  };
}

const loaded: Partial<Record<Language, Words>> = {};

const isLanguage = (text: string | undefined): text is Language => Object.hasOwn(CATALOGUES, text ?? '');

/** The words for the first that we have of some languages or locales, such as `pt-BR`, or else English. */
export function wordsFor(...wanted: readonly (string | null | undefined)[]): Words {
  const language = wanted.map((locale) => locale?.split('-')[0]).find(isLanguage) ?? 'en';
  return (loaded[language] ??= load(language));
}

export const english = wordsFor('en');
