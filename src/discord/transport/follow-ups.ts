import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIMessage,
  type APIMessageTopLevelComponent,
  ComponentType,
  DiscordAPIError,
  MessagePayload,
  PermissionFlagsBits as Permissions,
  type REST,
  Routes,
} from 'discord.js';
import type { Reply } from '../kit/answer.ts';
import { type Answerable, asPost } from './requests.ts';

const TRIES = 3;
/** Discord may still be making a message when a proxy in front of it gives up. */
const SETTLE_MS = 500;

const headingOf = (components: readonly APIMessageTopLevelComponent[] = []): string | undefined =>
  components.find((component) => component.type === ComponentType.TextDisplay)?.content.trim();

/**
 * Posts the messages that follow an interaction's callback, each at most once. A follow-up has no nonce, so
 * one that may have arrived is sent again only if the channel is seen not to have it.
 */
export class FollowUps {
  readonly #interaction: Answerable;
  readonly #rest: REST;

  /** `rest` must not retry. */
  constructor(interaction: Answerable, rest: REST) {
    this.#interaction = interaction;
    this.#rest = rest;
  }

  /** Gives the new message's id, if there is one. */
  async post(reply: Reply): Promise<string | undefined> {
    if (!reply.once) return this.#post(reply);
    let posted: string | undefined;
    await reply.once(async () => (posted = await this.#post(reply)));
    return posted;
  }

  async #post(reply: Reply): Promise<string> {
    const { webhook, applicationId, token } = this.#interaction;
    const route = Routes.webhook(applicationId, token);
    const { body, files } = await MessagePayload.create(webhook, asPost(reply)).resolveBody().resolveFiles();
    for (let tries = 1; ; tries++) {
      try {
        return ((await this.#rest.post(route, { body, files: files ?? [], auth: false })) as APIMessage).id;
      } catch (error) {
        if (error instanceof DiscordAPIError || reply.isPrivate) throw error;
        const found = await this.#lookFor(reply);
        if (typeof found === 'object') return found.id;
        if (found === 'unknown' || tries === TRIES) throw error;
      }
    }
  }

  /** Looks among the channel's messages since the interaction. */
  async #lookFor(reply: Reply): Promise<APIMessage | 'absent' | 'unknown'> {
    const { channelId, client, guild, appPermissions, id: after } = this.#interaction;
    // Without Read Message History, Discord gives an empty list and no error.
    if (!guild || !appPermissions.has([Permissions.ViewChannel, Permissions.ReadMessageHistory]))
      return 'unknown';
    await sleep(SETTLE_MS);
    const query = new URLSearchParams({ after, limit: '100' });
    const listing = this.#rest.get(Routes.channelMessages(channelId), { query }) as Promise<APIMessage[]>;
    const messages = await listing.catch(() => undefined);
    if (!messages) return 'unknown';
    const heading = headingOf(reply.components);
    const isIt = ({ author, components }: APIMessage): boolean =>
      author.id === client.user.id && headingOf(components) === heading;
    return messages.find(isIt) ?? 'absent';
  }
}
