import type { APIMessageTopLevelComponent } from 'discord.js';
import type { Consequence } from '../../play/index.ts';
import { text } from './components.ts';

export interface Upload {
  readonly name: string;
  readonly attachment: Buffer;
  /** Stands for the picture in a channel where the bot may attach nothing. By default its description does. */
  readonly inWords?: string;
}

export interface PostedAt {
  readonly channel: string;
  readonly message: string;
}

/** A Components V2 message. */
export interface Message {
  readonly components: readonly APIMessageTopLevelComponent[];
  readonly files?: readonly Upload[];
  /** Run once Discord has the message, whether as a reply or as an update. */
  readonly posted?: (at: PostedAt) => Promise<void>;
  /** Slow work, run once Discord has the message, that may give a better one to take its place. */
  readonly revise?: () => Promise<Message | undefined>;
}

export interface Reply extends Message {
  readonly isPrivate: boolean;
  /** For a follow-up that must come once, whatever becomes of this answer: decides whether to `send` it. */
  readonly once?: (send: () => Promise<string>) => Promise<void>;
}

/** What an interaction is answered with. Handlers return one; only the responder talks to Discord. */
export interface Answer {
  /** Replaces the message whose control was pressed. */
  readonly update?: Message;
  /** The update is for the presser alone. If they pressed a public message, it comes as a private reply instead. */
  readonly isPrivate?: boolean;
  readonly replies: readonly Reply[];
  /** In place of `update`: replaces the pressed message only once the replies have arrived. */
  readonly retired?: Message;
  /**
   * Slow work, run once this answer is delivered. Its `update` replaces this one's, or else the first reply,
   * unless another press has changed that message meanwhile. Its replies follow either way.
   */
  readonly later?: () => Promise<Answer | undefined>;
  /** What the press has brought about, for any feature to add its replies to. */
  readonly follows?: readonly Consequence[];
}

export const inPlace = (update: Message, ...replies: Reply[]): Answer => ({ update, replies });
export const replyWith = (message: Message, isPrivate: boolean): Answer => ({
  replies: [{ ...message, isPrivate }],
});
export const privately = (message: Message): Answer => replyWith(message, true);

export const textMessage = (content: string, ...more: APIMessageTopLevelComponent[]): Message => ({
  components: [text(content), ...more],
});

/** A few private words, with any controls under them. */
export const note = (content: string, ...more: APIMessageTopLevelComponent[]): Answer =>
  privately(textMessage(content, ...more));
