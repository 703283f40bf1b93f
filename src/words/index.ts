import { compile, type Compiled } from './compile.ts';
import { en } from './en.ts';

/** Each language's catalogue, and the locale for its plurals, numbers, lists and dates. */
const LANGUAGES = {
  en: { catalogue: en, locale: 'en-GB' },
} as const;

export type Language = keyof typeof LANGUAGES;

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

function load(language: Language): Words {
  const { catalogue, locale } = LANGUAGES[language];
  const list = (options: Intl.ListFormatOptions): Words['and'] => {
    const format = new Intl.ListFormat(locale, options);
    return (items) => format.format(items);
  };
  const dates = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  return {
    ...(compile(catalogue, locale) as Compiled<typeof en>),
    language,
    and: list({ type: 'conjunction' }),
    or: list({ type: 'disjunction' }),
    series: list({ type: 'unit', style: 'short' }),
    date: (date) => dates.format(new Date(date)),
  };
}

const loaded: Partial<Record<Language, Words>> = {};

const isLanguage = (text: string): text is Language => Object.hasOwn(LANGUAGES, text);

/** The words for a locale such as `pt-BR`, or English if there are none. */
export function wordsFor(locale: string): Words {
  const [base = ''] = locale.split('-');
  const language = isLanguage(base) ? base : 'en';
  return (loaded[language] ??= load(language));
}

export const english = wordsFor('en');
