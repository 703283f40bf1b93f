import { z } from 'zod';
import { channelTypes } from './component-schema.ts';
import { allDiffer, failsWith, NO_REPEATS } from './errors.ts';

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

const naming = {
  name,
  description,
  name_localizations: z.record(z.string(), name).nullish(),
  description_localizations: z.record(z.string(), description).nullish(),
};

export function choicesOf<T extends z.ZodType>(
  value: T,
): z.ZodArray<z.ZodObject<{ name: z.ZodString; value: T }>> {
  return z.array(z.object({ name: description, value })).max(25);
}

function numericFields<T extends z.ZodType<number>>(value: T) {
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

function optionsOf<T extends { type: number; name: string; required?: boolean | null | undefined }>(
  item: z.ZodType<T>,
) {
  return z
    .array(item)
    .max(25)
    .refine(
      (options) => allDiffer(options.map(({ name }) => name)),
      failsWith('APPLICATION_COMMAND_OPTIONS_NAME_INVALID', 'Option names must differ'),
    )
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

/** A slash command. Context-menu commands are outside the stand-in's subset. */
const command = z
  .object({
    ...naming,
    type: z.literal(1).nullish(),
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
    (definition) => textLength(definition) <= MAX_COMMAND_TEXT,
    failsWith('APPLICATION_COMMAND_TOO_LARGE', `Command exceeds maximum size (${MAX_COMMAND_TEXT})`),
  );

export const commandList = z
  .array(command)
  .max(100)
  .refine(
    (commands) => allDiffer(commands.map(({ name }) => name)),
    failsWith('APPLICATION_COMMANDS_DUPLICATE_NAME', 'Application command names must be unique'),
  );

export type CommandDefinition = z.infer<typeof command>;
export type AnyOption = z.infer<typeof anyOption>;
export type ValueOption = z.infer<typeof valueOption>;

interface Worded {
  readonly name: string;
  readonly description?: string;
  readonly value?: string | number;
  readonly options?: readonly Worded[] | null | undefined;
  readonly choices?: readonly Worded[] | null | undefined;
}

function textLength({ name, description = '', value = '', options, choices }: Worded): number {
  const own = name.length + description.length + String(value).length;
  return [...(options ?? []), ...(choices ?? [])].reduce((sum, part) => sum + textLength(part), own);
}
