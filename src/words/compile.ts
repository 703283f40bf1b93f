import type { GetICUArgs } from '@schummar/icu-type-parser';
import { IntlMessageFormat } from 'intl-messageformat';

/** ICU messages, in sections. */
export interface Messages {
  readonly [name: string]: string | Messages;
}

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

/** A message is parsed when it is first said. */
function compileMessage(message: string, locale: string): unknown {
  if (!message.includes('{')) return message;
  let format: IntlMessageFormat | undefined;
  return (facts: Record<string, string | number>) =>
    (format ??= new IntlMessageFormat(message, locale, undefined, { ignoreTag: true })).format(facts);
}

export function compile(messages: Messages, locale: string): unknown {
  return Object.fromEntries(
    Object.entries(messages).map(([name, entry]) => [
      name,
      typeof entry === 'string' ? compileMessage(entry, locale) : compile(entry, locale),
    ]),
  );
}
