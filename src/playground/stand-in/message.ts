import { MessageFlags } from 'discord.js';
import { attachmentNamed, type Attachment } from './attachments.ts';
import {
  flatten,
  picturesOf,
  type Button,
  type Component,
  type EntityMenu,
  type StringMenu,
} from './component-schema.ts';
import { embedTexts, type Embed } from './message-schema.ts';
import type { User } from './people.ts';
import type { Channel } from './world.ts';

/** What a request body decides about a message. */
export interface Contents {
  readonly flags: number;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Component[];
  readonly files: readonly Attachment[];
}

export interface Pings {
  /** Ids. */
  readonly users: readonly string[];
  readonly roles: readonly string[];
  readonly everyone: boolean;
}

/** The interaction a message answers. */
export interface Origin {
  readonly id: string;
  readonly user: User;
  /** Missing when a control was used. */
  readonly command: string | undefined;
  readonly owners: Readonly<Record<string, string>>;
}

export interface MessageData extends Contents {
  readonly id: string;
  readonly channel: Channel;
  readonly origin: Origin | undefined;
  /** The only user who sees an ephemeral message. */
  readonly privateTo: User | undefined;
  /** Who the latest write really mentioned, under its `allowed_mentions`. */
  readonly pinged: Pings;
  readonly createdAt: number;
  /** 0 when posted, and one more with each edit. */
  readonly revision: number;
}

/** A message at one moment. An edit makes a new one, so an old one keeps its old controls. */
export interface Message extends MessageData {
  /** The "thinking" state after a deferred reply. */
  readonly loading: boolean;
  /** Content, embeds and text displays, joined by newlines. */
  readonly text: string;
  readonly buttons: readonly Button[];
  readonly menus: readonly StringMenu[];
  readonly entityMenus: readonly EntityMenu[];
  /** The uploads shown in galleries and thumbnails. */
  readonly pictures: readonly { readonly alt: string; readonly file: Attachment }[];
}

export function snapshot(data: MessageData): Message {
  const all = flatten(data.components).map(({ component }) => component);
  const displayed = all.flatMap((component) => (component.type === 10 ? component.content : []));
  return {
    ...data,
    loading: hasFlag(data.flags, MessageFlags.Loading),
    text: [data.content, ...data.embeds.flatMap(embedTexts), ...displayed].filter(Boolean).join('\n'),
    buttons: all.filter((component) => component.type === 2),
    menus: all.filter((component) => component.type === 3),
    entityMenus: all.filter(
      (component): component is EntityMenu => component.type >= 5 && component.type <= 8,
    ),
    pictures: all.flatMap(picturesOf).flatMap(({ media, description }) => {
      const file = attachmentNamed(data.files, media.url);
      return file ? { alt: description ?? '', file } : [];
    }),
  };
}

/** Every text that is drawn: content, embeds, text displays, labels and menus. */
export function wordsOf({ content, embeds, components }: Contents): string[] {
  const inComponents = flatten(components).flatMap(({ component }) => [
    'content' in component ? component.content : undefined,
    'label' in component ? component.label : undefined,
    'placeholder' in component ? component.placeholder : undefined,
    ...('options' in component ? component.options : []).flatMap(({ label, description }) => [
      label,
      description,
    ]),
  ]);
  return [content, ...embeds.flatMap(embedTexts), ...inComponents].flatMap((text) => text || []);
}

export function hasFlag(flags: number | null | undefined, flag: number): boolean {
  return ((flags ?? 0) & flag) !== 0;
}
