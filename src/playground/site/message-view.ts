import type { MessageView, Named } from '../page/protocol.ts';
import { displayName } from '../stand-in/appearance.ts';
import { flatten } from '../stand-in/component-schema.ts';
import type { Message } from '../stand-in/message.ts';
import type { Embed } from '../stand-in/message-schema.ts';
import type { User } from '../stand-in/people.ts';
import { markupOf } from './markup.ts';
import type { Stage } from './stage.ts';

export function messageView(
  { discord, cast }: Pick<Stage, 'discord' | 'cast'>,
  message: Message,
  viewer: User,
): MessageView {
  const { id, revision, createdAt, loading, components, origin, pinged, channel } = message;
  const shownAs = (user: User): Named => ({ id: user.id, name: displayName(user, channel) });
  const names = {
    user: discord.usersKnownTo(viewer, message).map(shownAs),
    role: cast.roles,
    channel: cast.channels,
  };
  const displays = flatten(components).flatMap(({ component }) =>
    component.type === 10 ? component.content : [],
  );
  return {
    id,
    revision,
    createdAt,
    loading,
    content: markupOf(message.content, names),
    embeds: message.embeds.map((embed) => ({ color: embed.color, text: markupOf(embedText(embed), names) })),
    components,
    displays: displays.map((source) => ({ source, markup: markupOf(source, names) })),
    picks: [...message.menus, ...message.entityMenus].map(({ custom_id }) => ({
      customId: custom_id,
      value: discord.selected(viewer, message, custom_id),
    })),
    private: message.privateTo !== undefined,
    pingsViewer:
      pinged.everyone ||
      pinged.users.includes(viewer.id) ||
      cast.server.rolesOf(viewer).some((role) => pinged.roles.includes(role.id)),
    usedCommand:
      origin?.command === undefined
        ? undefined
        : { userName: shownAs(origin.user).name, name: origin.command },
    files: message.files.map(({ id: fileId, name, size, description, dimensions }) => ({
      url: `/files/${id}/${fileId}`,
      name,
      size,
      description,
      dimensions,
    })),
  };
}

function embedText({ author, title, description, fields, footer }: Embed): string {
  const lines = [
    author?.name,
    title && `**${title}**`,
    description,
    ...(fields ?? []).map(({ name, value }) => `**${name}**\n${value}`),
    footer?.text && `-# ${footer.text}`,
  ];
  return lines.filter(Boolean).join('\n');
}
