import type { MessageView, View } from '../page/protocol.ts';
import type { Message } from '../stand-in/message.ts';
import type { StandIn } from '../stand-in/stand-in.ts';
import type { User } from '../stand-in/people.ts';
import type { Channel } from '../stand-in/world.ts';
import type { Cast } from './cast.ts';
import { offersFor } from './typed-options.ts';

const SHOWN_MESSAGES = 100;
const SUGGESTED_COMMANDS = 3;

export interface Control {
  readonly label: string;
  /** Resolves to a line that tells the person what happened. */
  run(): Promise<string>;
}

/** All that the page shows and acts on. */
export interface Stage {
  readonly discord: StandIn;
  readonly cast: Cast;
  readonly controls: readonly Control[];
  readonly suggest: readonly string[] | undefined;
  readonly now: () => number;
}

/** Who is looking, and where. */
export interface Seat {
  readonly user: User;
  readonly channel: Channel;
}

export function seatOf({ players, channels }: Cast, userId: string | null, channelId: string | null): Seat {
  return {
    user: players.find(({ id }) => id === userId) ?? players[0],
    channel: channels.find(({ id }) => id === channelId) ?? channels[0],
  };
}

export function viewOf({ discord, cast, controls, suggest, now }: Stage, { user, channel }: Seat): View {
  const named = ({ id, name }: { id: string; name: string }): { id: string; name: string } => ({ id, name });
  const commands = discord.commandsFor(user, channel);
  const names = commands.map(({ name }) => name);
  return {
    now: now(),
    serverName: cast.serverName,
    bot: named(discord.bot),
    userId: user.id,
    channelId: channel.id,
    managerId: cast.manager.id,
    players: cast.players.map(named),
    roles: cast.roles.map(named),
    channels: cast.channels.map((each) => ({
      ...named(each),
      latestId: discord.messagesIn(each, user).at(-1)?.id,
    })),
    controls: controls.map(({ label }) => label),
    suggested: suggest?.filter((name) => names.includes(name)) ?? names.slice(0, SUGGESTED_COMMANDS),
    commands: commands.map(({ name, description, options }) => ({
      name,
      description,
      options: options.map((option) => ({
        name: option.name,
        description: option.description,
        offers: offersFor(option, cast).map(([label]) => label),
        autocomplete: 'autocomplete' in option && Boolean(option.autocomplete),
      })),
    })),
    messages: discord
      .messagesIn(channel, user)
      .slice(-SHOWN_MESSAGES)
      .map((message) => messageView(message, user)),
  };
}

function messageView(message: Message, viewer: User): MessageView {
  const { id, revision, createdAt, loading, content, embeds, components, origin, pinged } = message;
  const roles = message.channel.server?.rolesOf(viewer) ?? [];
  return {
    id,
    revision,
    createdAt,
    loading,
    content,
    embeds,
    components,
    private: message.privateTo !== undefined,
    pingsViewer:
      pinged.everyone ||
      pinged.users.includes(viewer.id) ||
      roles.some((role) => pinged.roles.includes(role.id)),
    usedCommand:
      origin?.command === undefined ? undefined : { userName: origin.user.name, name: origin.command },
    files: message.files.map(({ id: fileId, name, size, description, dimensions }) => ({
      url: `/files/${id}/${fileId}`,
      name,
      size,
      description,
      dimensions,
    })),
  };
}
