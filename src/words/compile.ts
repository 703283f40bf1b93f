import type { GetICUArgs } from '@schummar/icu-type-parser';
import { type Formatters, IntlMessageFormat } from 'intl-messageformat';

/** ICU messages, in sections. */
export interface Messages {
  readonly [name: string]: string | Messages;
}

/** The same sections and messages, in any words. */
export type Translation<Source> = {
  readonly [Name in keyof Source]: Source[Name] extends string ? string : Translation<Source[Name]>;
};

type Arguments<Message extends string> = GetICUArgs<
  Message,
  { ICUArgument: string | number; ICUNumberArgument: number }
>;

/** A message with arguments is a function of them, and one without is its text. */
export type Compiled<Source> = {
  readonly [Name in keyof Source]: Source[Name] extends `${string}{${string}`
    ? (facts: Arguments<Source[Name]>) => string
    : Source[Name] extends string
      ? string
      : Compiled<Source[Name]>;
};

function shared<Format>(Maker: new (locale: string, options?: object) => Format, locale: string) {
  const made: Record<string, Format> = {};
  return (_: unknown, options?: object): Format =>
    (made[options ? JSON.stringify(options) : ''] ??= new Maker(locale, options));
}

/**
 * The `source` decides which messages are functions, and the order of a section's, which is that of a command's
 * choices. A message is parsed when it is first said.
 */
export function compile<Source extends Messages>(
  source: Source,
  translation: Translation<Source>,
  locale: string,
): Compiled<Source> {
  // Left to itself, each message would keep its own, and they are large.
  const formatters: Formatters = {
    getNumberFormat: shared(Intl.NumberFormat, locale),
    getDateTimeFormat: shared(Intl.DateTimeFormat, locale),
    getPluralRules: shared(Intl.PluralRules, locale),
  };
  const sayer = (message: string): unknown => {
    let format: IntlMessageFormat | undefined;
    return (facts: Record<string, string | number>) =>
      (format ??= new IntlMessageFormat(message, locale, undefined, { ignoreTag: true, formatters })).format(
        facts,
      );
  };
  const entryOf = (original: string | Messages, translated = original): unknown => {
    if (typeof original === 'string')
      return original.includes('{') ? sayer(translated as string) : translated;
    return Object.fromEntries(
      Object.entries(original).map(([name, entry]) => [name, entryOf(entry, (translated as Messages)[name])]),
    );
  };
  return entryOf(source, translation) as Compiled<Source>;
}
