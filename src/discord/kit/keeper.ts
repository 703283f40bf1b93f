import type { REST } from 'discord.js';
import type { Play, Upkeep } from '../../play/index.ts';
import type { ChannelMessages } from './channel-messages.ts';

export interface KeepersTools {
  readonly play: Play;
  readonly messages: ChannelMessages;
  readonly rest: REST;
  readonly now: () => number;
}

/**
 * Brings one thing in Discord into line with the store, and gives the time at which it must be looked at
 * again, if any. If it throws it is run again, so it must be safe to repeat.
 */
export type Keeper = (tools: KeepersTools, upkeep: Upkeep) => Promise<number | undefined>;
