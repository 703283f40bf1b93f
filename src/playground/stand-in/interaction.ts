import { randomUUID } from 'node:crypto';
import { InteractionType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { Answer, CALLBACKS } from './answer.ts';
import { choicesOf } from './command-schema.ts';
import { apiError, invalidField, parseBody, withinField } from './errors.ts';
import { DEFAULT_MENTIONS } from './mentions.ts';
import { messageBody } from './message-schema.ts';
import type { MessageStore, Placement, Write } from './message-store.ts';
import { hasFlag, type Message, type Origin } from './message.ts';
import type { User } from './people.ts';
import { allows } from './permissions.ts';
import type { RequestBody } from './request-body.ts';
import type { Channel, World } from './world.ts';

const TOKEN_LIFE_MS = 15 * 60 * 1000;
const USER_INSTALL_FOLLOW_UPS = 5;

export type CallbackType = keyof typeof CALLBACKS;

const KINDS = {
  command: { type: InteractionType.ApplicationCommand, callbacks: [4, 5, 9] },
  control: { type: InteractionType.MessageComponent, callbacks: [4, 5, 6, 7, 9] },
  autocomplete: { type: InteractionType.ApplicationCommandAutocomplete, callbacks: [8] },
} as const;

const callbackBody = z.object({ type: z.literal([4, 5, 6, 7, 8, 9]), data: z.unknown().optional() });
const deferral = z.object({ flags: z.literal([0, 64]).nullish() });
const suggestions = z.object({ choices: choicesOf(z.union([z.string().max(100), z.number()])) });
const modal = z.object({
  custom_id: z.string().min(1).max(100),
  title: z.string().min(1).max(45),
  components: z.array(z.unknown()).min(1).max(5),
});

export interface Action {
  readonly kind: keyof typeof KINDS;
  readonly user: User;
  readonly channel: Channel;
  readonly command?: string;
  /** The message whose control was used. */
  readonly messageId?: string;
  /** The time that its id holds, if that is not now. */
  readonly at?: number | undefined;
}

export interface Deadlines {
  readonly acknowledgeMs: number;
  readonly afterDeferralMs: number;
}

/** One interaction, from the person's action to the last use of its token. */
export class Interaction {
  readonly token = randomUUID();
  readonly origin: Origin;
  readonly action: Action;
  readonly #world: World;
  readonly #messages: MessageStore;
  readonly #deadlines: Deadlines;
  readonly #expiresAt: number;
  // Discord's three seconds are real ones, whatever the stand-in's clock says.
  readonly #startedAt = performance.now();
  /** Weak, so that the tokens of a long run do not keep every picture alive. */
  #answer: WeakRef<Answer> | undefined;
  #settle: (() => void) | undefined;
  #timer: NodeJS.Timeout | undefined;
  #state: 'waiting' | 'acknowledged' | 'missed' = 'waiting';
  #originalId: string | undefined;
  #followUps = 0;

  constructor(world: World, messages: MessageStore, action: Action, deadlines: Deadlines) {
    const { user, channel, command } = action;
    const isInstalled = channel.hasBot || channel.server?.commandsOnly;
    const owners: Origin['owners'] = isInstalled ? { 0: channel.server?.id ?? '0' } : { 1: user.id };
    this.origin = { id: world.ids.next(action.at), user, command, owners };
    this.action = action;
    this.#world = world;
    this.#messages = messages;
    this.#deadlines = deadlines;
    this.#expiresAt = world.now() + TOKEN_LIFE_MS;
    this.#originalId = action.messageId;
  }

  get type(): InteractionType {
    return KINDS[this.action.kind].type;
  }

  /** Resolves when the person has seen an outcome, or has waited in vain. */
  awaitAnswer(): Promise<Answer> {
    const answer = new Answer();
    this.#answer = new WeakRef(answer);
    this.#timer = setTimeout(() => this.stopWaiting(), this.#deadlines.acknowledgeMs);
    return new Promise((resolve) => {
      this.#settle = () => resolve(answer);
    });
  }

  stopWaiting(): void {
    if (this.#state === 'waiting') this.#state = 'missed';
    clearTimeout(this.#timer);
    this.#settle?.();
    this.#settle = this.#timer = undefined;
  }

  /** A refused callback does not count, so the bot may still send a valid one in time. */
  acknowledge({ json, uploads }: RequestBody): { type: CallbackType; message: Message | undefined } {
    const elapsed = performance.now() - this.#startedAt;
    if (this.#state === 'acknowledged') throw apiError(40060);
    if (this.#state === 'missed' || elapsed > this.#deadlines.acknowledgeMs) throw apiError(10062);
    const { type, data } = parseBody(callbackBody, json);
    const allowed: readonly number[] = KINDS[this.action.kind].callbacks;
    if (!allowed.includes(type)) {
      throw invalidField(['type'], 'BASE_TYPE_CHOICES', `Value must be one of {${allowed.join(', ')}}.`);
    }
    const message = withinField('data', () => this.#applyCallback(type, { json: data ?? {}, uploads }));
    this.#state = 'acknowledged';
    this.#originalId = message?.id ?? this.#originalId;
    const answer = this.#answer?.deref();
    if (answer) Object.assign(answer, { callback: CALLBACKS[type], acknowledgedInMs: elapsed });

    if (type === 5 || type === 6) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.stopWaiting(), this.#deadlines.afterDeferralMs);
    } else {
      this.stopWaiting();
    }
    return { type, message };
  }

  followUp(request: RequestBody): Message {
    this.#checkToken();
    const write = writeOf(request);
    const original = this.#messages.find(this.#originalId);
    if (original?.loading) return this.#delivered(this.#messages.edit(original, write));
    if (!('0' in this.origin.owners) && this.#followUps >= USER_INSTALL_FOLLOW_UPS) throw apiError(40094);
    const message = this.#messages.create(this.#placement(write.body.flags), write);
    this.#followUps++;
    return this.#delivered(message);
  }

  /** `id` is `@original`, or that of a message this token made. */
  reply(id: string): Message {
    this.#checkToken();
    const message = this.#messages.require(id === '@original' ? this.#originalId : id);
    if (message.id !== this.#originalId && message.origin !== this.origin) throw apiError(10008);
    return message;
  }

  editReply(id: string, request: RequestBody): Message {
    return this.#delivered(this.#messages.edit(this.reply(id), writeOf(request)));
  }

  deleteReply(id: string): void {
    this.#messages.delete(this.reply(id));
    this.stopWaiting();
  }

  #applyCallback(type: CallbackType, request: RequestBody): Message | undefined {
    switch (type) {
      case 4: {
        const write = writeOf(request);
        return this.#recorded(this.#messages.create(this.#placement(write.body.flags), write));
      }
      case 5:
        return this.#messages.createLoading(this.#placement(parseBody(deferral, request.json).flags));
      case 6:
        return undefined;
      case 7:
        return this.#recorded(
          this.#messages.update(this.#messages.require(this.#originalId), writeOf(request)),
        );
      case 8: {
        const { choices } = parseBody(suggestions, request.json);
        const answer = this.#answer?.deref();
        if (answer) answer.choices = choices;
        return undefined;
      }
      case 9:
        parseBody(modal, request.json);
        return undefined;
    }
  }

  #placement(flags: number | null | undefined): Placement {
    const { channel, user } = this.action;
    const forcedPrivate = !channel.hasBot && !allows(channel.permissionsOf(user), 'UseExternalApps');
    return {
      channel,
      origin: this.origin,
      ephemeral: forcedPrivate || hasFlag(flags, MessageFlags.Ephemeral),
    };
  }

  #checkToken(): void {
    if (this.#world.now() >= this.#expiresAt) throw apiError(50027);
    if (this.#state !== 'acknowledged') throw apiError(10015);
  }

  #recorded(message: Message): Message {
    this.#answer?.deref()?.messages.push(message);
    return message;
  }

  #delivered(message: Message): Message {
    this.#recorded(message);
    this.stopWaiting();
    return message;
  }
}

function writeOf({ json, uploads }: RequestBody): Write {
  return { body: parseBody(messageBody, json), uploads, defaultMentions: DEFAULT_MENTIONS.interaction };
}
