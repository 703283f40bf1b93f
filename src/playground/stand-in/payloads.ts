// Users, roles, channels and servers as Discord writes them on the wire.
import { ChannelType, OverwriteType } from 'discord.js';
import { BOT_ID } from './ids.ts';
import type { Channel, ChannelKind, Role, Server, User } from './world.ts';

const LONG_AGO = '2020-01-01T00:00:00.000Z';
const NOBODY = '900000000000000002';

export const CHANNEL_TYPES: Readonly<Record<ChannelKind, number>> = {
  text: ChannelType.GuildText,
  announcement: ChannelType.GuildAnnouncement,
  voice: ChannelType.GuildVoice,
  category: ChannelType.GuildCategory,
  thread: ChannelType.PublicThread,
  'bot-dm': ChannelType.DM,
  'other-dm': ChannelType.GroupDM,
};

export function userPayload({ id, name }: User): object {
  const bot = id === BOT_ID;
  return { id, username: name, global_name: bot ? null : name, discriminator: '0', avatar: null, bot };
}

export function applicationPayload({ id, name }: User): object {
  return {
    id,
    name,
    icon: null,
    description: '',
    flags: 0,
    bot_public: true,
    bot_require_code_grant: false,
    interactions_endpoint_url: null,
    integration_types_config: { 0: {}, 1: {} },
  };
}

export function memberPayload(server: Server, user: User): object {
  const roles = server.rolesOf(user).map((role) => role.id);
  return { user: userPayload(user), roles, nick: null, joined_at: LONG_AGO, flags: 0 };
}

export function rolePayload({ id, name, permissions, mentionable }: Role): object {
  return {
    id,
    name,
    permissions: String(permissions),
    mentionable,
    position: 0,
    color: 0,
    colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
    hoist: false,
    managed: false,
    flags: 0,
  };
}

export function channelPayload(channel: Channel): object {
  const { id, name, server, parent, archived, locked } = channel;
  const type = CHANNEL_TYPES[channel.kind];
  if (!server) return { id, type, recipients: channel.recipients.map(userPayload) };
  const common = { id, type, name, guild_id: server.id, parent_id: parent?.id ?? null, flags: 0 };
  if (parent) {
    const metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
    return { ...common, thread_metadata: metadata };
  }
  const overwrites = [...channel.overwrites.values()].map((overwrite) => ({
    id: overwrite.id,
    type: overwrite.kind === 'role' ? OverwriteType.Role : OverwriteType.Member,
    allow: String(overwrite.allow),
    deny: String(overwrite.deny),
  }));
  return { ...common, position: 0, permission_overwrites: overwrites };
}

export function serverPayload(server: Server, bot: User): object {
  const channels = [...server.channels];
  return {
    id: server.id,
    name: server.name,
    unavailable: false,
    owner_id: NOBODY,
    joined_at: LONG_AGO,
    preferred_locale: 'en-US',
    features: [],
    roles: [...server.roles.values()].map(rolePayload),
    members: [memberPayload(server, bot)],
    channels: channels.filter((channel) => !channel.parent).map(channelPayload),
    threads: channels.filter((channel) => channel.parent && !channel.archived).map(channelPayload),
  };
}
