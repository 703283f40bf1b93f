import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APIComponentInMessageActionRow,
  type APIMediaGalleryComponent,
  type APISectionComponent,
  type APISelectMenuOption,
  type APITextDisplayComponent,
  ButtonStyle,
  ChannelType,
  ComponentType,
  SelectMenuDefaultValueType,
} from 'discord.js';

// Plain objects: the library's builders add a quarter to its cost for each press.

export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

const STYLES = {
  grey: ButtonStyle.Secondary,
  blue: ButtonStyle.Primary,
  green: ButtonStyle.Success,
  red: ButtonStyle.Danger,
} as const;

export type Colour = keyof typeof STYLES;

export const text = (content: string): APITextDisplayComponent => ({
  type: ComponentType.TextDisplay,
  content,
});

export function button(label: string, id: string, colour: Colour = 'grey', enabled = true): Button {
  return {
    type: ComponentType.Button,
    label,
    custom_id: id,
    style: STYLES[colour],
    disabled: !enabled,
  };
}

export function link(label: string, url: string): APIButtonComponentWithURL {
  return { type: ComponentType.Button, style: ButtonStyle.Link, label, url };
}

export const row = (...components: APIComponentInMessageActionRow[]): Row => ({
  type: ComponentType.ActionRow,
  components,
});

export function menu(placeholder: string, id: string, options: APISelectMenuOption[]): Row {
  return row({ type: ComponentType.StringSelect, custom_id: id, placeholder, options });
}

/** A menu from which any number can be chosen, `least` at least. Its control is given their values joined by commas. */
export function checklist(
  placeholder: string,
  id: string,
  options: APISelectMenuOption[],
  least: number,
): Row {
  return row({
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder,
    options,
    min_values: least,
    max_values: options.length,
  });
}

/** The kinds of channel that can have the daily post. */
export const POST_CHANNELS = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;

/** Discord's own list of a server's channels or roles. Clearing it gives its control an empty value. */
export function picker(
  of: 'channel' | 'role',
  placeholder: string,
  id: string,
  chosen: string | undefined,
): Row {
  const common = { custom_id: id, placeholder, min_values: 0 };
  const selected = <Type>(type: Type): { id: string; type: Type }[] =>
    chosen === undefined ? [] : [{ id: chosen, type }];
  return row(
    of === 'role'
      ? {
          ...common,
          type: ComponentType.RoleSelect,
          default_values: selected(SelectMenuDefaultValueType.Role),
        }
      : {
          ...common,
          type: ComponentType.ChannelSelect,
          channel_types: [...POST_CHANNELS],
          default_values: selected(SelectMenuDefaultValueType.Channel),
        },
  );
}

export function textWithButton(content: string, accessory: Button): APISectionComponent {
  return { type: ComponentType.Section, components: [text(content)], accessory };
}

export function picture(name: string, description: string): APIMediaGalleryComponent {
  return {
    type: ComponentType.MediaGallery,
    items: [{ media: { url: `attachment://${name}` }, description }],
  };
}
