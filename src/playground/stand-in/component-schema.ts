import { z } from 'zod';
import { allDiffer, failsWith, NO_REPEATS } from './errors.ts';

export const snowflake = z.string().regex(/^(0|[1-9]\d*)$/);

export const channelTypes = z
  .array(z.literal([0, 1, 2, 3, 4, 5, 10, 11, 12, 13, 14, 15, 16]))
  .refine(allDiffer, NO_REPEATS)
  .nullish();

const LINK_STYLE = 5;
const UNICODE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');

const id = z.int32().min(0).nullish();
const flag = z.boolean().nullish();
const customId = z.string().min(1).max(100);
const visibleText = (max: number): z.ZodString =>
  z
    .string()
    .max(max)
    .refine(
      (text) => text.trim() !== '',
      failsWith('BASE_TYPE_BAD_LENGTH', `Must be between 1 and ${max} in length.`),
    );

// No custom emoji exists here, so any id is one the bot cannot use.
const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().max(32) })
  .refine(
    ({ id, name }) => !id && (UNICODE_EMOJI.test(name) || UNICODE_EMOJI.test(`${name}\uFE0F`)),
    failsWith('COMPONENT_INVALID_EMOJI', 'Invalid emoji', 'name'),
  );

const button = z
  .object({
    type: z.literal(2),
    id,
    style: z.literal([1, 2, 3, 4, LINK_STYLE]),
    label: z.string().max(80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.nullish(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .nullish(),
    disabled: flag,
  })
  .refine(
    ({ label, emoji }) => Boolean(label?.trim()) || Boolean(emoji),
    failsWith('BASE_TYPE_REQUIRED', 'A button needs a label or an emoji', 'label'),
  )
  .refine(
    ({ style, url, custom_id }) => (style === LINK_STYLE ? url && !custom_id : custom_id && !url),
    failsWith(
      'BUTTON_COMPONENT_CUSTOM_ID_URL_MUTUALLY_EXCLUSIVE',
      'A link button takes a url, any other a custom id',
    ),
  );

const menuFields = {
  id,
  custom_id: customId,
  placeholder: z.string().max(150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: flag,
};

const menuOption = z.object({
  label: visibleText(100),
  value: z.string().min(1).max(100),
  description: z.string().max(100).nullish(),
  emoji: emoji.nullish(),
  default: flag,
});

const stringMenu = z
  .object({ type: z.literal(3), ...menuFields, options: z.array(menuOption).min(1).max(25) })
  .refine(
    ({ options }) => allDiffer(options.map((option) => option.value)),
    failsWith(
      'SELECT_COMPONENT_OPTION_VALUE_DUPLICATED',
      'The specified option value is already used',
      'options',
    ),
  )
  .refine(
    ({ options, min_values, max_values }) =>
      (min_values ?? 1) <= (max_values ?? 1) && (max_values ?? 1) <= Math.max(1, options.length),
    failsWith('BASE_TYPE_BAD_LENGTH', 'The number of values to pick does not fit the options', 'options'),
  )
  .refine(
    ({ options, max_values }) => options.filter((option) => option.default).length <= (max_values ?? 1),
    failsWith('SELECT_COMPONENT_TOO_MANY_DEFAULT_VALUES', 'Too many options are selected', 'options'),
  );

const ENTITY_KINDS = { 5: ['user'], 6: ['role'], 7: ['user', 'role'], 8: ['channel'] };

/** A menu of users (5), roles (6), both (7) or channels (8). */
const entityMenu = z
  .object({
    type: z.literal([5, 6, 7, 8]),
    ...menuFields,
    channel_types: channelTypes,
    default_values: z
      .array(z.object({ id: snowflake, type: z.enum(['user', 'role', 'channel']) }))
      .max(25)
      .nullish(),
  })
  .refine(
    ({ type, default_values }) =>
      (default_values ?? []).every((value) => ENTITY_KINDS[type].includes(value.type)),
    failsWith('BASE_TYPE_CHOICES', 'A default value is of another kind than the menu', 'default_values'),
  );

const row = z
  .object({
    type: z.literal(1),
    id,
    components: z
      .array(z.discriminatedUnion('type', [button, stringMenu, entityMenu]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === 2),
    failsWith('COMPONENT_LAYOUT_WIDTH_EXCEEDED', 'A menu must be alone in its row', 'components'),
  );

const textDisplay = z.object({ type: z.literal(10), id, content: visibleText(4000) });

const picture = z.object({
  media: z.object({
    url: z
      .string()
      .max(2048)
      .regex(/^(attachment|https?):\/\/./),
  }),
  description: z.string().min(1).max(1024).nullish(),
  spoiler: flag,
});

const thumbnail = picture.extend({ type: z.literal(11), id });
const gallery = z.object({ type: z.literal(12), id, items: z.array(picture).min(1).max(10) });

const file = z.object({
  type: z.literal(13),
  id,
  file: z.object({ url: z.string().max(2048).startsWith('attachment://') }),
  spoiler: flag,
});

const separator = z.object({ type: z.literal(14), id, divider: flag, spacing: z.literal([1, 2]).nullish() });

const section = z.object({
  type: z.literal(9),
  id,
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion('type', [button, thumbnail]),
});

const blocks = [row, section, textDisplay, gallery, file, separator] as const;

const container = z.object({
  type: z.literal(17),
  id,
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  spoiler: flag,
  components: z.array(z.discriminatedUnion('type', blocks)).min(1).max(40),
});

export const topLevelComponent = z.discriminatedUnion('type', [...blocks, container]);

export type Button = z.infer<typeof button>;
export type StringMenu = z.infer<typeof stringMenu>;
export type EntityMenu = z.infer<typeof entityMenu>;
export type Picture = z.infer<typeof picture>;
export type Component =
  z.infer<typeof topLevelComponent> | z.infer<typeof thumbnail> | Button | StringMenu | EntityMenu;

export interface PlacedComponent {
  readonly component: Component;
  readonly path: readonly PropertyKey[];
}

/** Every component, nested ones included, in reading order and with its path in the message. */
export function flatten(components: readonly Component[]): PlacedComponent[] {
  const placed: PlacedComponent[] = [];
  const visit = (component: Component, path: readonly PropertyKey[]): void => {
    placed.push({ component, path });
    if ('components' in component) {
      component.components.forEach((child, index) => visit(child, [...path, 'components', index]));
    }
    if ('accessory' in component) visit(component.accessory, [...path, 'accessory']);
  };
  components.forEach((component, index) => visit(component, ['components', index]));
  return placed;
}

export function picturesOf(component: Component): readonly Picture[] {
  if (component.type === 12) return component.items;
  return component.type === 11 ? [component] : [];
}
