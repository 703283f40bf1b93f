import {
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  ShardClientUtil,
} from 'discord.js';
import type { Play } from '../../play/index.ts';
import { isConnected } from './client.ts';

/** Follows which servers have the bot, so that a removed server's data goes and an unavailable one's stays. */
export class Membership {
  readonly #client: Client;
  readonly #servers: Play['servers'];
  /** Each shard's servers. The library's cache keeps those that were left between two logins. */
  readonly #present = new Map<number, Set<string>>();

  /** `run` takes work that may fail; `review` later mends whatever did. */
  constructor(client: Client, { servers }: Play, run: (work: Promise<void>) => void) {
    this.#client = client;
    this.#servers = servers;
    client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
      this.#present.set(shard, new Set(guilds.map(({ id }) => id)));
      run(this.#reconcile(shard));
    });
    client.ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: { id: string }, shard: number) => {
      const present = this.#present.get(shard);
      if (!present || present.has(id)) return;
      present.add(id);
      run(servers.joined(id));
    });
    // An outage comes as `guildUnavailable` instead.
    client.on(Events.GuildDelete, ({ id, shardId }) => {
      this.#present.get(shardId)?.delete(id);
      run(servers.left(id));
    });
  }

  /** Deletes the data of long-removed servers on these shards, and gives their ids. */
  async review(): Promise<string[]> {
    if (!isConnected(this.#client)) return [];
    for (const shard of this.#present.keys()) await this.#reconcile(shard);
    return this.#servers.eraseRemoved((id) => this.#present.get(this.#shardOf(id))?.has(id) === false);
  }

  #shardOf(server: string): number {
    return ShardClientUtil.shardIdForGuildId(server, this.#client.options.shardCount ?? 1);
  }

  #reconcile(shard: number): Promise<void> {
    return this.#servers.reconcile(
      (id) => this.#shardOf(id) === shard,
      this.#present.get(shard) ?? new Set(),
    );
  }
}
