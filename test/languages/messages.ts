import { IntlMessageFormat } from 'intl-messageformat';
import type { Messages } from '../../src/words/compile.ts';

type Element = ReturnType<IntlMessageFormat['getAst']>[number];

/** Each message under its dotted name. */
export const messagesIn = (section: Messages, path = ''): [name: string, message: string][] =>
  Object.entries(section).flatMap(([name, entry]) =>
    typeof entry === 'string' ? [[path + name, entry]] : messagesIn(entry, `${path}${name}.`),
  );

const nested = (elements: readonly Element[]): Element[] =>
  elements.flatMap((element) => [
    element,
    ...('options' in element ? Object.values(element.options).flatMap(({ value }) => nested(value)) : []),
  ]);

const LITERAL = 0;

/** Each use of an argument, with its cases if it chooses among any. */
function usesIn(message: string) {
  const elements = nested(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst());
  return elements.flatMap((element) => {
    if (!('value' in element) || (element.type as number) === LITERAL) return [];
    const cases = 'options' in element ? Object.keys(element.options) : [];
    return { name: element.value, cases, plural: 'pluralType' in element ? element.pluralType : undefined };
  });
}

type Use = ReturnType<typeof usesIn>[number];

const COUNTS = Array.from({ length: 120 }, (_, count) => count);
const isCategory = (name: string) => name !== 'other' && !name.startsWith('=');

/** A plural with only exact numbers and `other`, here and in English, has no word that varies. */
function pluralFaults({ name, cases, plural }: Use, originals: readonly Use[], locale: string): string[] {
  if (!plural) return [];
  const english = originals.filter((use) => use.name === name && use.plural === 'cardinal');
  if (![...cases, ...english.flatMap((use) => use.cases)].some(isCategory)) return [];
  const rules = new Intl.PluralRules(locale, { type: plural });
  const needed = new Set(COUNTS.filter((n) => !cases.includes(`=${n}`)).map((n) => rules.select(n)));
  const known: string[] = rules.resolvedOptions().pluralCategories;
  return [
    ...[...needed]
      .filter((each) => !cases.includes(each))
      .map((each) => `{${name}} lacks the plural ${each}`),
    ...cases
      .filter((each) => isCategory(each) && !known.includes(each))
      .map((each) => `no plural is ${each}`),
  ];
}

/** What code passes to a `select`, and `=0`, which says something else. Other cases are English grammar. */
const meaningsIn = (uses: readonly Use[]) =>
  uses.flatMap(({ name, cases, plural }) =>
    cases
      .filter((each) => (plural ? each === '=0' : !/^(\d+|other)$/.test(each)))
      .map((each) => `the case ${each} of {${name}}`),
  );

const argumentsIn = (uses: readonly Use[]) => uses.map(({ name }) => `the argument {${name}}`);
/** Commands and options are the same in every language. */
const codeIn = (message: string) => [...(message.match(/`(\/[^`]*|[a-z{}]+)`/g) ?? [])];
const lacking = (wanted: string[], found: string[]) =>
  [...new Set(wanted)].filter((each) => !found.includes(each));

/** What is wrong with a message as a translation of `original`. */
export function faultsIn(message: string, original: string, locale: string): string[] {
  if (message.includes("'")) return ['has a straight apostrophe, which ICU takes as an escape: write ’'];
  let uses: Use[];
  try {
    uses = usesIn(message);
  } catch (error) {
    return [`is not ICU: ${String(error)}`];
  }
  const originals = usesIn(original);
  return [
    ...lacking(
      [...argumentsIn(originals), ...meaningsIn(originals), ...codeIn(original)],
      [...argumentsIn(uses), ...meaningsIn(uses), ...codeIn(message)],
    ).map((what) => `lacks ${what}`),
    ...lacking(argumentsIn(uses), argumentsIn(originals)).map((what) => `is not given ${what}`),
    ...uses.flatMap((use) => pluralFaults(use, originals, locale)),
    ...(message.split('**').length % 2 === 0 ? ['leaves ** open'] : []),
  ];
}
