import type { Message } from './message.ts';

export interface Choice {
  readonly name: string;
  readonly value: string | number;
}

/** The callback types, by the names of discord.js's methods. */
export const CALLBACKS = {
  4: 'reply',
  5: 'deferReply',
  6: 'deferUpdate',
  7: 'update',
  8: 'respond',
  9: 'showModal',
} as const;

/** What the bot did about one interaction. It keeps growing if the bot sends more. */
export class Answer {
  /** `unanswered` when no valid callback came in 3 s, which Discord shows as "This interaction failed". */
  callback: (typeof CALLBACKS)[keyof typeof CALLBACKS] | 'unanswered' = 'unanswered';
  /** Real time from sending the interaction to its callback. */
  acknowledgedInMs: number | undefined;
  /** Each message created or edited with the interaction's token, in order, without the "thinking" state. */
  readonly messages: Message[] = [];
  /** Autocomplete suggestions. */
  choices: readonly Choice[] = [];

  /** The first of `messages`. Throws if there is none, so a test need not check. */
  get message(): Message {
    const [first] = this.messages;
    if (!first) throw new Error(`The bot sent no message (callback: ${this.callback}).`);
    return first;
  }
}
