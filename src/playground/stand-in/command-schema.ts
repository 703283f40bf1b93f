import { Locale } from 'discord.js';
import { z } from 'zod';
import { channelTypes } from './component-schema.ts';
import { allDiffer, failsWith, NO_REPEATS } from './errors.ts';
import { longestOf, type Localizations } from './localizations.ts';

const MAX_COMMAND_TEXT = 8000;

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine(
    (text) => text === text.toLowerCase(),
    failsWith('APPLICATION_COMMAND_INVALID_NAME', 'Use lower case'),
  );
const description = z.string().min(1).max(100);
const flag = z.boolean().nullish();

export const ENTRY_POINT = 4;

const inLocales = (text: z.ZodString) => z.partialRecord(z.enum(Locale), text).nullish();

const naming = {
  name,
  description,
  name_localizations: inLocales(name),
  description_localizations: inLocales(description),
};

export function choicesOf<T>(
  value: z.ZodType<T>,
): z.ZodType<{ name: string; name_localizations?: Localizations; value: T }[]> {
  return z.array(z.object({ name: description, name_localizations: inLocales(description), value })).max(25);
}

function numericFields(value: z.ZodType<number>) {
  const choices = choicesOf(value).nullish();
  return { autocomplete: flag, choices, min_value: value.nullish(), max_value: value.nullish() };
}

const option = z.object({ ...naming, required: flag });

const valueOption = z
  .discriminatedUnion('type', [
    option.extend({
      type: z.literal(3),
      autocomplete: flag,
      choices: choicesOf(z.string().max(100)).nullish(),
      min_length: z.int().min(0).max(6000).nullish(),
      max_length: z.int().min(1).max(6000).nullish(),
    }),
    option.extend({ type: z.literal(4), ...numericFields(z.int()) }),
    option.extend({ type: z.literal(10), ...numericFields(z.number()) }),
    option.extend({ type: z.literal(7), channel_types: channelTypes }),
    option.extend({ type: z.literal([5, 6, 8, 9, 11]) }),
  ])
  .refine(
    (option) => !('choices' in option && option.choices?.length && option.autocomplete),
    failsWith('APPLICATION_COMMAND_OPTION_INVALID_AUTOCOMPLETE', 'Autocomplete cannot be used with choices'),
  );

/** In each locale, an option's name must differ from the others' names there and from their default names. */
function namesDiffer(options: readonly Worded[]): boolean {
  return (
    allDiffer(options.map(({ name }) => name)) &&
    options.every((option) =>
      Object.entries(option.name_localizations ?? {}).every(([locale, text]) =>
        options.every(
          (other) => other === option || (other.name !== text && other.name_localizations?.[locale] !== text),
        ),
      ),
    )
  );
}

function optionsOf<T extends Worded & { type: number; required?: boolean | null | undefined }>(
  item: z.ZodType<T>,
) {
  return z
    .array(item)
    .max(25)
    .refine(namesDiffer, failsWith('APPLICATION_COMMAND_OPTIONS_NAME_INVALID', 'Option names must differ'))
    .refine(
      (options) =>
        options.every(({ required }, index) => !required || index === 0 || options[index - 1]?.required),
      failsWith('APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID', 'Required options must come first'),
    )
    .refine(
      (options) => new Set(options.map(({ type }) => type <= 2)).size <= 1,
      failsWith('APPLICATION_COMMAND_OPTIONS_TYPE_INVALID', 'Subcommands cannot be mixed with other options'),
    )
    .nullish();
}

const subcommand = z.object({ ...naming, type: z.literal(1), options: optionsOf(valueOption) });
const group = z.object({ ...naming, type: z.literal(2), options: optionsOf(subcommand) });
const anyOption = z.discriminatedUnion('type', [valueOption, subcommand, group]);

function setOf(values: readonly number[]) {
  return z.array(z.literal(values)).min(1).refine(allDiffer, NO_REPEATS).nullish();
}

/** A slash command or an Entry Point. Context-menu commands are outside the stand-in's subset. */
const command = z
  .object({
    ...naming,
    description: z.string().max(100).default(''),
    type: z.literal([1, ENTRY_POINT]).nullish(),
    handler: z.literal([1, 2]).nullish(),
    options: optionsOf(anyOption),
    default_member_permissions: z
      .union([z.string().regex(/^\d+$/), z.int().min(0).transform(String)])
      .nullish(),
    contexts: setOf([0, 1, 2]),
    integration_types: setOf([0, 1]),
    dm_permission: flag,
    nsfw: flag,
  })
  .refine(
    ({ type, description }) => type === ENTRY_POINT || description !== '',
    failsWith('BASE_TYPE_REQUIRED', 'This field is required', 'description'),
  )
  .refine(
    ({ type, handler }) => (type === ENTRY_POINT) === Boolean(handler),
    failsWith('BASE_TYPE_REQUIRED', 'An Entry Point has a handler, and no other command has', 'handler'),
  )
  .refine(
    (definition) => textLength(definition) <= MAX_COMMAND_TEXT,
    failsWith('APPLICATION_COMMAND_TOO_LARGE', `Command exceeds maximum size (${MAX_COMMAND_TEXT})`),
  );

export const commandList = z
  .array(command)
  .max(100)
  .refine(
    (commands) => allDiffer(commands.map(identityOf)),
    failsWith('APPLICATION_COMMANDS_DUPLICATE_NAME', 'Application command names must be unique'),
  );

export type CommandDefinition = z.infer<typeof command>;
export type ValueOption = z.infer<typeof valueOption>;

/** A command, an option or a choice. */
export interface Worded {
  readonly name: string;
  readonly name_localizations?: Localizations;
  readonly description?: string;
  readonly description_localizations?: Localizations;
  readonly value?: string | number;
  readonly options?: readonly Worded[] | null | undefined;
  readonly choices?: readonly Worded[] | null | undefined;
}

/** Commands of different types may share a name. */
export function identityOf({ type, name }: { type?: number | null | undefined; name: string }): string {
  return `${type ?? 1} ${name}`;
}

/** Of each text, its longest translation counts. */
function textLength(worded: Worded): number {
  const { name, description = '', value = '', options, choices } = worded;
  const own =
    longestOf(name, worded.name_localizations) +
    longestOf(description, worded.description_localizations) +
    String(value).length;
  return [...(options ?? []), ...(choices ?? [])].reduce((sum, part) => sum + textLength(part), own);
}
