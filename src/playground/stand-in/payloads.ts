// Users, roles, channels and servers as Discord writes them on the wire.
import { ChannelType, OverwriteType } from 'discord.js';
import { BOT_ID } from './ids.ts';
import { installTypes, type Role, type User } from './people.ts';
import { allows, bitsOf, type Overwrite } from './permissions.ts';
import type { Channel, ChannelKind, Server, World } from './world.ts';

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

export function userPayload({ id, name, globalName }: User): object {
  return {
    id,
    username: name,
    global_name: globalName,
    discriminator: '0',
    avatar: null,
    bot: id === BOT_ID,
  };
}

export function applicationPayload({ bot, application }: World): object {
  return {
    id: bot.id,
    name: bot.name,
    icon: null,
    description: '',
    flags: 0,
    bot_public: application.public,
    bot_require_code_grant: application.requiresCodeGrant,
    interactions_endpoint_url: application.interactionsEndpointUrl,
    integration_types_config: Object.fromEntries(installTypes(application).map((type) => [type, {}])),
  };
}

export function memberPayload(server: Server, user: User): object {
  const roles = server.rolesOf(user).map((role) => role.id);
  return { user: userPayload(user), roles, nick: server.nicknameOf(user), joined_at: LONG_AGO, flags: 0 };
}

export function rolePayload({ id, name, permissions, mentionable, position, managed }: Role): object {
  return {
    id,
    name,
    permissions: String(permissions),
    mentionable,
    position,
    color: 0,
    colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
    hoist: false,
    managed,
    flags: 0,
  };
}

/** A channel as an interaction names it, without its overwrites. */
export function partialChannelPayload(channel: Channel): object {
  const { id, name, server, parent, archived, locked } = channel;
  const type = CHANNEL_TYPES[channel.kind];
  if (!server) return { id, type, recipients: channel.recipients.map(userPayload) };
  const common = { id, type, name, guild_id: server.id, parent_id: parent?.id ?? null, flags: 0 };
  if (parent) {
    const metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
    return { ...common, thread_metadata: metadata };
  }
  return { ...common, position: 0 };
}

/** A channel as the bot's cache gets it. Of one that it cannot view, it learns only that. */
export function cachedChannelPayload(channel: Channel): object {
  const { server, parent, overwrites } = channel;
  const partial = partialChannelPayload(channel);
  if (!server || parent) return partial;
  if (allows(channel.botPermissions, 'ViewChannel'))
    return { ...partial, permission_overwrites: [...overwrites.values()].map(overwritePayload) };
  const hiding = overwritePayload({ id: server.id, kind: 'role', allow: 0n, deny: bitsOf(['ViewChannel']) });
  return { ...partial, name: '___hidden___', permission_overwrites: [hiding] };
}

function overwritePayload({ id, kind, allow, deny }: Overwrite): object {
  const type = kind === 'role' ? OverwriteType.Role : OverwriteType.Member;
  return { id, type, allow: String(allow), deny: String(deny) };
}

export function serverPayload(server: Server, bot: User): object {
  const channels = [...server.channels];
  return {
    id: server.id,
    name: server.name,
    unavailable: false,
    owner_id: NOBODY,
    joined_at: LONG_AGO,
    preferred_locale: server.locale,
    system_channel_id: server.systemChannel?.id ?? null,
    mfa_level: Number(server.requiresTwoFactor),
    features: [],
    roles: [...server.roles.values()].map(rolePayload),
    members: [memberPayload(server, bot)],
    channels: channels.filter((channel) => !channel.parent).map(cachedChannelPayload),
    threads: channels.filter((channel) => channel.parent && !channel.archived).map(cachedChannelPayload),
  };
}
