import { createHash } from 'node:crypto';
import {
  type APIAllowedMentions,
  type APIMessage,
  DiscordAPIError,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes as Codes,
  Routes,
} from 'discord.js';
import { POST_LEASE_MS, type PostProblem } from '../../play/index.ts';
import type { Message } from './answer.ts';

const NOBODY: APIAllowedMentions = { parse: [] };

const PROBLEMS: Partial<Record<number | string, PostProblem>> = {
  [Codes.UnknownChannel]: 'channel-gone',
  [Codes.UnknownGuild]: 'channel-gone',
  [Codes.MessageWasBlockedByAutomaticModeration]: 'blocked',
};

/** A request must end well before its lease does. */
export const withinLease = (): AbortSignal => AbortSignal.timeout(POST_LEASE_MS / 2);

/** Discord's code if it has refused for good. Anything else is worth another try, and is thrown again. */
export function refusalIn(error: unknown): number | string {
  const isRefusal =
    error instanceof DiscordAPIError &&
    error.code !== Codes.InvalidFormBodyOrContentType &&
    error.status !== 401;
  if (!isRefusal) throw error;
  return error.code;
}

type Wording = Pick<Message, 'components'>;

/** Messages without pictures, written with the bot's own token and so subject to a channel's permissions. */
export class ChannelMessages {
  readonly #rest: REST;

  constructor(rest: REST) {
    this.#rest = rest;
  }

  /** Tries under one `name` within a few minutes make a single message. */
  async post(
    channel: string,
    name: string,
    { components }: Wording,
    pings = NOBODY,
  ): Promise<{ id: string } | { problem: PostProblem }> {
    const body = {
      flags: MessageFlags.IsComponentsV2,
      components,
      allowed_mentions: pings,
      nonce: createHash('sha256').update(`${channel}:${name}`).digest('hex').slice(0, 25),
      enforce_nonce: true,
    };
    try {
      const posting = this.#rest.post(Routes.channelMessages(channel), { body, signal: withinLease() });
      return { id: ((await posting) as APIMessage).id };
    } catch (error) {
      return { problem: PROBLEMS[refusalIn(error)] ?? 'no-permission' };
    }
  }

  async edit(channel: string, id: string, { components }: Wording): Promise<'edited' | 'gone' | 'refused'> {
    const body = {
      flags: MessageFlags.IsComponentsV2,
      components,
      attachments: [],
      allowed_mentions: NOBODY,
    };
    try {
      await this.#rest.patch(Routes.channelMessage(channel, id), { body, signal: withinLease() });
      return 'edited';
    } catch (error) {
      const code = refusalIn(error);
      return code === Codes.UnknownMessage || PROBLEMS[code] === 'channel-gone' ? 'gone' : 'refused';
    }
  }
}
