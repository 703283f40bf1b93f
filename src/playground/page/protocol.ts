// What the page and its server say to each other.
import type { Component } from '../stand-in/component-schema.ts';

export interface Named {
  readonly id: string;
  readonly name: string;
}

type Tag = 'strong' | 'em' | 'u' | 's' | 'small' | 'blockquote' | 'code' | 'pre' | 'h1' | 'h2' | 'h3';

/** A piece of parsed markdown. A string is only ever text. */
export type Markup =
  | string
  | { kind: 'styled'; tag: Tag; parts: Markup[] }
  | { kind: 'list'; start: number | undefined; items: Markup[][] }
  | { kind: 'link'; url: string; parts: Markup[] }
  | { kind: 'spoiler'; parts: Markup[] }
  | { kind: 'mention'; text: string }
  | { kind: 'command'; name: string }
  | { kind: 'time'; time: number; style: string };

export interface OptionView {
  readonly name: string;
  readonly description: string;
  /** The fixed values to pick from, as they are typed. */
  readonly offers: readonly string[];
  readonly autocomplete: boolean;
}

export interface CommandView {
  readonly name: string;
  readonly description: string;
  readonly options: readonly OptionView[];
}

export interface FileView {
  readonly url: string;
  readonly name: string;
  readonly size: number;
  readonly description: string | undefined;
  readonly dimensions: { readonly width: number; readonly height: number } | undefined;
}

export interface MessageView {
  readonly id: string;
  readonly revision: number;
  readonly createdAt: number;
  readonly loading: boolean;
  readonly private: boolean;
  readonly pingsViewer: boolean;
  readonly usedCommand: { readonly userName: string; readonly name: string } | undefined;
  readonly content: readonly Markup[];
  readonly embeds: readonly { readonly color: number | null | undefined; readonly text: readonly Markup[] }[];
  readonly components: readonly Component[];
  /** The text displays among them, parsed. */
  readonly displays: readonly { readonly source: string; readonly markup: readonly Markup[] }[];
  /** What each menu still shows as the viewer's picks, joined by commas. */
  readonly picks: readonly { readonly customId: string; readonly value: string | undefined }[];
  readonly files: readonly FileView[];
}

/** All that one player sees in one channel. It is sent whole after every change. */
export interface View {
  readonly runId: string;
  readonly now: number;
  readonly serverName: string;
  readonly bot: Named;
  readonly userId: string;
  readonly channelId: string;
  readonly locale: string;
  readonly serverLocale: string;
  readonly languages: readonly Named[];
  readonly heldRoles: readonly string[];
  readonly players: readonly Named[];
  readonly roles: readonly Named[];
  readonly channels: readonly (Named & { readonly latestId: string | undefined })[];
  readonly controls: readonly string[];
  readonly suggested: readonly string[];
  readonly commands: readonly CommandView[];
  readonly messages: readonly MessageView[];
}

export type Action =
  | { kind: 'command' | 'autocomplete'; name: string; values: Record<string, string> }
  | { kind: 'press'; messageId: string; customId: string }
  | { kind: 'choose'; messageId: string; customId: string; value: string | string[] }
  | { kind: 'delete'; messageId: string }
  | { kind: 'language'; of: 'player' | 'server'; locale: string }
  | { kind: 'control'; label: string };

export interface ActionResult {
  readonly error?: string;
  readonly note?: string;
  readonly choices?: readonly { readonly name: string; readonly value: string | number }[];
}
