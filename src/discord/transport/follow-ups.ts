import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIMessage,
  type APIMessageTopLevelComponent,
  ComponentType,
  DiscordAPIError,
  MessagePayload,
  PermissionFlagsBits as Permissions,
  type REST,
  type RouteLike,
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
  post(reply: Reply): Promise<string | undefined> {
    const { applicationId, token } = this.#interaction;
    return this.#postIfOwed(reply, Routes.webhook(applicationId, token), false);
  }

  /** For when the token is no use: posts as the bot, if the channel lets it. */
  async postWithoutToken(reply: Reply): Promise<void> {
    const { channel, channelId } = this.#interaction;
    if (this.#may(channel?.isThread() ? Permissions.SendMessagesInThreads : Permissions.SendMessages))
      await this.#postIfOwed(reply, Routes.channelMessages(channelId), true);
  }

  async #postIfOwed(reply: Reply, route: RouteLike, auth: boolean): Promise<string | undefined> {
    if (!reply.once) return this.#post(reply, route, auth);
    const { channelId, id } = this.#interaction;
    let posted: string | undefined;
    await reply.once({
      place: { channel: channelId, after: id },
      lookIn: async ({ channel, after }) => {
        // An interaction tells us our permissions only in its own channel.
        const found = channel === channelId ? await this.#lookFor(reply, after) : 'unknown';
        return typeof found === 'object' ? 'found' : found;
      },
      post: async () => (posted = await this.#post(reply, route, auth)),
    });
    return posted;
  }

  async #post(reply: Reply, route: RouteLike, auth: boolean): Promise<string> {
    const { webhook, id } = this.#interaction;
    const { body, files } = await MessagePayload.create(webhook, asPost(reply)).resolveBody().resolveFiles();
    for (let tries = 1; ; tries++) {
      try {
        return ((await this.#rest.post(route, { body, files: files ?? [], auth })) as APIMessage).id;
      } catch (error) {
        if (error instanceof DiscordAPIError || reply.isPrivate) throw error;
        const found = await this.#lookFor(reply, id);
        if (typeof found === 'object') return found.id;
        if (found === 'unknown' || tries === TRIES) throw error;
      }
    }
  }

  #may(permission: bigint): boolean {
    const { guild, appPermissions } = this.#interaction;
    return guild !== null && appPermissions.has([Permissions.ViewChannel, permission]);
  }

  /** Looks among the channel's messages since the interaction `after`. */
  async #lookFor(reply: Reply, after: string): Promise<APIMessage | 'absent' | 'unknown'> {
    // Without this permission, Discord gives an empty list and no error.
    if (!this.#may(Permissions.ReadMessageHistory)) return 'unknown';
    const { channelId, client } = this.#interaction;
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
