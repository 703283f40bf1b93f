import { MessageFlags } from 'discord.js';
import { filesAfter } from './attachments.ts';
import { setBounded } from './bounded.ts';
import { apiError } from './errors.ts';
import { NO_PINGS, pingsOf } from './mentions.ts';
import { snapshot, type Message, type MessageData, type Origin } from './message.ts';
import { contentsAfter } from './message-rules.ts';
import type { AllowedMentions, MessageBody } from './message-schema.ts';
import type { Upload } from './request-body.ts';
import type { Channel, World } from './world.ts';

const NO_BYTES = Buffer.alloc(0);

/** A request to create or edit a message. */
export interface Write {
  readonly body: MessageBody;
  readonly uploads: readonly Upload[];
  readonly defaultMentions: AllowedMentions;
}

export interface Placement {
  readonly channel: Channel;
  readonly origin?: Origin;
  readonly ephemeral?: boolean;
}

interface StoreOptions {
  readonly limit: number;
  readonly keepFiles: boolean;
  readonly onChange: (message: Message, change: 'written' | 'deleted') => void;
}

export class MessageStore {
  readonly #world: World;
  readonly #options: StoreOptions;
  readonly #byId = new Map<string, Message>();
  readonly #byChannel = new WeakMap<Channel, Map<string, Message>>();

  constructor(world: World, options: StoreOptions) {
    this.#world = world;
    this.#options = options;
  }

  find(id: string | undefined): Message | undefined {
    const message = this.#byId.get(id ?? '');
    return message?.channel.deleted ? undefined : message;
  }

  require(id: string | undefined): Message {
    const message = this.find(id);
    if (!message) throw apiError(10008);
    return message;
  }

  in(channel: Channel): Message[] {
    return channel.deleted ? [] : [...(this.#byChannel.get(channel)?.values() ?? [])];
  }

  create(placement: Placement, write: Write): Message {
    return this.#save(this.#apply(this.#blank(placement), write));
  }

  createLoading(placement: Placement): Message {
    const blank = this.#blank(placement);
    return this.#save({ ...blank, flags: blank.flags | MessageFlags.Loading });
  }

  edit(message: Message, write: Write): Message {
    return this.#save({ ...this.#apply(message, write), revision: message.revision + 1 });
  }

  delete(message: Message): void {
    this.#byId.delete(message.id);
    this.#byChannel.get(message.channel)?.delete(message.id);
    this.#options.onChange(message, 'deleted');
  }

  #blank({ channel, origin, ephemeral }: Placement): MessageData {
    if (channel.deleted) throw apiError(10003);
    return {
      id: this.#world.ids.next(),
      channel,
      origin,
      privateTo: ephemeral ? origin?.user : undefined,
      flags: ephemeral ? MessageFlags.Ephemeral : 0,
      content: '',
      embeds: [],
      components: [],
      files: [],
      pinged: NO_PINGS,
      createdAt: this.#world.now(),
      revision: 0,
    };
  }

  #apply(before: MessageData, { body, uploads, defaultMentions }: Write): MessageData {
    const files = filesAfter(before.files, body.attachments, uploads, () => this.#world.ids.next());
    const kept = this.#options.keepFiles ? files : files.map((file) => ({ ...file, bytes: NO_BYTES }));
    const contents = contentsAfter(before, body, kept);
    const pinged = pingsOf(contents, body.allowed_mentions ?? defaultMentions, before.channel);
    return { ...before, ...contents, pinged };
  }

  #save(data: MessageData): Message {
    const message = snapshot(data);
    const inChannel = this.#byChannel.get(message.channel) ?? new Map<string, Message>();
    this.#byChannel.set(message.channel, inChannel.set(message.id, message));
    this.#options.onChange(message, 'written');
    for (const oldest of setBounded(this.#byId, message.id, message, this.#options.limit))
      this.delete(oldest);
    return message;
  }
}
