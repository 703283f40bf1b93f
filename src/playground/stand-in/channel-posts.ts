import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { apiError, parseBody } from './errors.ts';
import { DEFAULT_MENTIONS } from './mentions.ts';
import type { Message } from './message.ts';
import { channelPostBody, messageBody, type MessageBody } from './message-schema.ts';
import type { MessageStore, Write } from './message-store.ts';
import { allows, type Permission } from './permissions.ts';
import type { RequestBody, Upload } from './request-body.ts';
import type { Channel, World } from './world.ts';

/** Discord says "a few minutes". */
const NONCE_MEMORY_MS = 3 * 60 * 1000;
const REMEMBERED_NONCES = 50_000;

const historyQuery = z.object({
  after: z.coerce.bigint().optional(),
  limit: z.coerce.number().int().min(1).max(100).default(50),
});

/** What the bot does in channels with its own token, where its permissions count. */
export class ChannelPosts {
  readonly #world: World;
  readonly #messages: MessageStore;
  readonly #idsByNonce = new LRUCache<string, string>({ max: REMEMBERED_NONCES });

  constructor(world: World, messages: MessageStore) {
    this.#world = world;
    this.#messages = messages;
  }

  channel(id: string): Channel {
    const channel = this.#world.channels.get(id);
    if (!channel) throw apiError(10003);
    if (!channel.hasBot || !allows(channel.botPermissions, 'ViewChannel')) throw apiError(50001);
    return channel;
  }

  message(channelId: string, id: string): Message {
    const channel = this.channel(channelId);
    const message = this.#messages.require(id);
    if (message.channel !== channel || message.privateTo) throw apiError(10008);
    return message;
  }

  /** Newest first. Without Read Message History the list is empty, and there is no error. */
  history(channelId: string, query: URLSearchParams): Message[] {
    const channel = this.channel(channelId);
    if (!allows(channel.botPermissions, 'ReadMessageHistory')) return [];
    const { after, limit } = parseBody(historyQuery, Object.fromEntries(query));
    const shown = this.#messages.in(channel).filter(({ privateTo }) => !privateTo);
    const page =
      after === undefined
        ? shown.slice(-limit)
        : shown.filter(({ id }) => BigInt(id) > after).slice(0, limit);
    return page.reverse();
  }

  /** Discord tells this even to a bot that may not read the history. */
  lastIn(channelId: string): string | null {
    return this.#messages.in(this.channel(channelId)).findLast(({ privateTo }) => !privateTo)?.id ?? null;
  }

  /** A post reopens an archived thread, unless that is locked. */
  post(channelId: string, { json, uploads }: RequestBody): Message {
    const channel = this.channel(channelId);
    if (channel.kind === 'category') throw apiError(50008);
    const body = parseBody(channelPostBody, json);
    const write = checkedWrite(
      channel,
      body,
      uploads,
      channel.parent ? 'SendMessagesInThreads' : 'SendMessages',
    );
    const nonce = String(body.nonce ?? '');
    const first = body.enforce_nonce ? this.#messages.find(this.#idsByNonce.get(nonce)) : undefined;
    if (first && this.#world.now() - first.createdAt < NONCE_MEMORY_MS) return first;
    if (channel.archived) channel.setThreadState({ archived: false });
    const message = this.#messages.create({ channel }, write);
    if (nonce) this.#idsByNonce.set(nonce, message.id);
    return message;
  }

  edit(channelId: string, id: string, { json, uploads }: RequestBody): Message {
    const message = this.message(channelId, id);
    const write = checkedWrite(message.channel, parseBody(messageBody, json), uploads);
    if (message.channel.archived) throw apiError(50083);
    return this.#messages.edit(message, write);
  }

  delete(channelId: string, id: string): void {
    this.#messages.delete(this.message(channelId, id));
  }
}

function checkedWrite(
  channel: Channel,
  body: MessageBody,
  uploads: readonly Upload[],
  ...needed: Permission[]
): Write {
  if (channel.locked) throw apiError(160005);
  if (uploads.length > 0) needed.push('AttachFiles');
  if (body.embeds?.length) needed.push('EmbedLinks');
  if (!needed.every((permission) => allows(channel.botPermissions, permission))) throw apiError(50013);
  return { body, uploads, defaultMentions: DEFAULT_MENTIONS.channel };
}
