// What the page and its server say to each other.
import type { Component } from '../stand-in/component-schema.ts';
import type { Embed } from '../stand-in/message-schema.ts';

export interface Named {
  readonly id: string;
  readonly name: string;
}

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
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Component[];
  readonly files: readonly FileView[];
}

/** All that one player sees in one channel. It is sent whole after every change. */
export interface View {
  readonly now: number;
  readonly serverName: string;
  readonly bot: Named;
  readonly userId: string;
  readonly channelId: string;
  readonly managerId: string;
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
  | { kind: 'choose'; messageId: string; customId: string; value: string }
  | { kind: 'delete'; messageId: string }
  | { kind: 'control'; label: string };

export interface ActionResult {
  readonly error?: string;
  readonly note?: string;
  readonly choices?: readonly { readonly name: string; readonly value: string | number }[];
}
