import { LRUCache } from 'lru-cache';
import type { Answer } from './answer.ts';
import { MAX_FILE_BYTES } from './attachments.ts';
import { contextOf } from './commands.ts';
import type { Gateway } from './gateway.ts';
import { Interaction, type Action, type Deadlines } from './interaction.ts';
import type { Message } from './message.ts';
import { messagePayload } from './message-payload.ts';
import type { MessageStore } from './message-store.ts';
import { partialChannelPayload, memberPayload, userPayload } from './payloads.ts';
import type { World } from './world.ts';

const REMEMBERED_TOKENS = 20_000;

/** Sends interactions to the bot, and finds them again by token when it answers. */
export class Interactions {
  readonly #world: World;
  readonly #messages: MessageStore;
  readonly #gateway: Gateway;
  readonly #byToken = new LRUCache<string, Interaction>({ max: REMEMBERED_TOKENS });

  constructor(world: World, messages: MessageStore, gateway: Gateway) {
    this.#gateway = gateway;
    this.#world = world;
    this.#messages = messages;
  }

  send(action: Action, data: object, deadlines: Deadlines, message?: Message): Promise<Answer> {
    const interaction = new Interaction(this.#world, this.#messages, action, deadlines);
    this.#byToken.set(interaction.token, interaction);
    const answer = interaction.awaitAnswer();
    const payload = {
      ...interactionPayload(interaction, this.#world.bot.id),
      data,
      message: message && messagePayload(this.#world, message),
    };
    this.#gateway.dispatch('INTERACTION_CREATE', payload, action.channel.server?.id);
    return answer;
  }

  find(token: string): Interaction | undefined {
    return this.#byToken.get(token);
  }

  stopWaiting(): void {
    for (const interaction of this.#byToken.values()) interaction.stopWaiting();
  }
}

function interactionPayload({ origin, token, type, action }: Interaction, applicationId: string): object {
  const { user, channel } = action;
  const { server } = channel;
  const sender = server
    ? {
        guild_id: server.id,
        guild_locale: server.locale,
        member: { ...memberPayload(server, user), permissions: String(channel.permissionsOf(user)) },
      }
    : { user: userPayload(user) };
  return {
    id: origin.id,
    token,
    type,
    version: 1,
    application_id: applicationId,
    channel_id: channel.id,
    channel: partialChannelPayload(channel),
    context: contextOf(channel),
    authorizing_integration_owners: origin.owners,
    app_permissions: String(channel.botPermissions),
    attachment_size_limit: MAX_FILE_BYTES,
    entitlements: [],
    locale: user.locale,
    ...sender,
  };
}
