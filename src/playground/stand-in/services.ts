import { eventsFor } from './announcements.ts';
import { ChannelPosts } from './channel-posts.ts';
import { CommandRegistry } from './commands.ts';
import { Gateway } from './gateway.ts';
import { Ids } from './ids.ts';
import { Interactions } from './interactions.ts';
import type { Message } from './message.ts';
import { MessageStore } from './message-store.ts';
import type { Settings } from './options.ts';
import { newApplication, newBot } from './people.ts';
import type { World } from './world.ts';

/** The parts of Discord, which the bot reaches through routes and people through their app. */
export interface Services {
  readonly world: World;
  readonly gateway: Gateway;
  readonly messages: MessageStore;
  readonly interactions: Interactions;
  readonly posts: ChannelPosts;
  readonly commands: CommandRegistry;
}

interface Watcher {
  readonly onMessage: (message: Message, change: 'written' | 'deleted') => void;
  readonly onCommands: () => void;
}

export function createServices(settings: Settings, gatewayUrl: string, watcher: Watcher): Services {
  const bot = newBot(settings.botName);
  const world: World = {
    ids: new Ids(settings.now),
    now: settings.now,
    bot,
    application: newApplication(),
    users: new Map([[bot.id, bot]]),
    servers: new Map(),
    channels: new Map(),
    changed: (server, change) => {
      if (!server.botInstalled) return;
      for (const [event, data] of eventsFor(world, server, change)) gateway.dispatch(event, data, server.id);
    },
  };
  const gateway = new Gateway(world, gatewayUrl, settings);
  const messages = new MessageStore(world, settings, watcher.onMessage);
  return {
    world,
    gateway,
    messages,
    interactions: new Interactions(world, messages, gateway),
    posts: new ChannelPosts(world, messages),
    commands: new CommandRegistry(world, watcher.onCommands),
  };
}
