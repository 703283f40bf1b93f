import { MessageFlags } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { filesAfter } from './attachments.ts';
import { apiError } from './errors.ts';
import { NO_PINGS, pingsOf } from './mentions.ts';
import { snapshot, type Message, type MessageData, type Origin } from './message.ts';
import { contentsAfter } from './message-rules.ts';
import type { AllowedMentions, MessageBody } from './message-schema.ts';
import { OldEdits } from './old-edits.ts';
import type { Settings } from './options.ts';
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

type OnChange = (message: Message, change: 'written' | 'deleted') => void;

export class MessageStore {
  readonly #world: World;
  readonly #settings: Settings;
  readonly #onChange: OnChange;
  readonly #oldEdits: OldEdits;
  readonly #byId: LRUCache<string, Message>;
  readonly #byChannel = new WeakMap<Channel, Map<string, Message>>();

  constructor(world: World, settings: Settings, onChange: OnChange) {
    this.#world = world;
    this.#settings = settings;
    this.#onChange = onChange;
    this.#oldEdits = new OldEdits(world.now, settings.oldEditWindowMs);
    this.#byId = new LRUCache({
      max: settings.maxMessages,
      noDisposeOnSet: true,
      disposeAfter: (message) => {
        this.#byChannel.get(message.channel)?.delete(message.id);
        onChange(message, 'deleted');
      },
    });
  }

  find(id: string | undefined): Message | undefined {
    const message = this.#byId.peek(id ?? '');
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
    this.#oldEdits.admit(message);
    return this.#rewrite(message, write);
  }

  /** An edit that is an interaction's callback. */
  update(message: Message, write: Write): Message {
    return this.#settings.limitOldUpdates ? this.edit(message, write) : this.#rewrite(message, write);
  }

  delete({ id }: Message): void {
    this.#byId.delete(id);
  }

  #rewrite(message: Message, write: Write): Message {
    if (message.channel.sealed && !message.privateTo) throw apiError(50083);
    return this.#save({ ...this.#apply(message, write), revision: message.revision + 1 });
  }

  #blank({ channel, origin, ephemeral }: Placement): MessageData {
    if (channel.deleted) throw apiError(10003);
    if (channel.sealed && !ephemeral) throw apiError(160005);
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
    const kept = this.#settings.keepFiles ? files : files.map((file) => ({ ...file, bytes: NO_BYTES }));
    const contents = contentsAfter(before, body, kept);
    const pinged = pingsOf(contents, body.allowed_mentions ?? defaultMentions, before.channel);
    return { ...before, ...contents, pinged };
  }

  #save(data: MessageData): Message {
    const message = snapshot(data);
    const inChannel = this.#byChannel.get(message.channel) ?? new Map<string, Message>();
    this.#byChannel.set(message.channel, inChannel.set(message.id, message));
    this.#byId.set(message.id, message);
    this.#onChange(message, 'written');
    return message;
  }
}
