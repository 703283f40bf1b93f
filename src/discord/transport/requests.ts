import {
  type ChatInputCommandInteraction,
  DiscordAPIError,
  type MessageComponentInteraction,
  MessageFlags,
  RESTJSONErrorCodes as Codes,
} from 'discord.js';
import type { Message, Reply } from '../kit/answer.ts';
import { sendable } from '../kit/sendable.ts';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction;

type Payload<Flag> = Required<Pick<Message, 'components' | 'files'>> & { readonly flags: readonly Flag[] };

// An edit keeps only the files it lists, so flag, components and files go every time.
export const asEdit = ({ components, files = [] }: Message): Payload<MessageFlags.IsComponentsV2> => ({
  flags: [MessageFlags.IsComponentsV2],
  components: sendable(components),
  files,
});

export const asPost = (reply: Reply): Payload<MessageFlags.IsComponentsV2 | MessageFlags.Ephemeral> => ({
  ...asEdit(reply),
  flags: reply.isPrivate
    ? [MessageFlags.IsComponentsV2, MessageFlags.Ephemeral]
    : [MessageFlags.IsComponentsV2],
});

export const isRefusal = (error: unknown, code: Codes): boolean =>
  error instanceof DiscordAPIError && error.code === code;

/** For requests that are safe to repeat. The library retries a reset connection, but not a closed one. */
export async function repeatable<Result>(request: () => Promise<Result>): Promise<Result> {
  try {
    return await request();
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'UND_ERR_SOCKET')) throw error;
    return request();
  }
}

/** Undefined if the message has been deleted, which need not cost the player the rest of the answer. */
export async function unlessDeleted<Result>(request: Promise<Result>): Promise<Result | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isRefusal(error, Codes.UnknownMessage)) return undefined;
    throw error;
  }
}
