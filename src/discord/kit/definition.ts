import type { RESTPostAPIChatInputApplicationCommandsJSONBody as Definition } from 'discord.js';
import { english, LANGUAGES, localesOf, wordsFor } from '../../words/index.ts';
import type { Command } from './command.ts';

/** A command, an option or a choice. */
interface Part {
  readonly name: string;
  readonly description?: string;
  readonly options?: readonly Part[] | undefined;
  readonly choices?: readonly Part[] | undefined;
}

type Translations = readonly (readonly [locale: string, part: Part | undefined])[];

function localised(part: Part, translations: Translations): Part {
  // Discord drops a translation that equals the default, which would then look like a change at every start.
  const textsOf = (field: 'name' | 'description'): object | undefined => {
    const texts = translations.map(([locale, each]) => [locale, each?.[field]] as const);
    const different = texts.filter(([, text]) => text !== part[field]);
    return different.length > 0 ? Object.fromEntries(different) : undefined;
  };
  const partsOf = (list: 'options' | 'choices'): Part[] | undefined =>
    part[list]?.map((inner, at) =>
      localised(
        inner,
        translations.map(([locale, each]) => [locale, each?.[list]?.[at]]),
      ),
    );
  const texts = { name_localizations: textsOf('name'), description_localizations: textsOf('description') };
  return { ...part, ...texts, options: partsOf('options'), choices: partsOf('choices') };
}

/** A command as it is registered: in English, with its descriptions and choices in every other language. */
export function definitionOf({ name, define }: Command): Definition {
  const translations = LANGUAGES.flatMap((language) => {
    const definition = define(wordsFor(language)).setName(name).toJSON();
    return localesOf(language).map((locale) => [locale, definition] as const);
  });
  return localised(define(english).setName(name).toJSON(), translations) as Definition;
}
