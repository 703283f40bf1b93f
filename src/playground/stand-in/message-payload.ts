import { InteractionType, MessageFlags, MessageType } from 'discord.js';
import { attachmentNamed, type Attachment } from './attachments.ts';
import type { Component, Picture } from './component-schema.ts';
import { hasFlag, type Message, type Origin } from './message.ts';
import { userPayload } from './payloads.ts';
import type { World } from './world.ts';

/** A message as Discord writes it on the wire. */
export function messagePayload(world: World, message: Message): object {
  const { origin, pinged } = message;
  const v2 = hasFlag(message.flags, MessageFlags.IsComponentsV2);
  return {
    id: message.id,
    channel_id: message.channel.id,
    type: origin?.command ? MessageType.ChatInputCommand : MessageType.Default,
    author: userPayload(world.bot),
    flags: message.flags,
    content: message.content,
    embeds: message.embeds,
    components: message.components.map((component) => componentPayload(component, message.files)),
    attachments: v2 ? [] : message.files.map(attachmentPayload),
    mentions: pinged.users.flatMap((id) => world.users.get(id) ?? []).map(userPayload),
    mention_roles: pinged.roles,
    mention_everyone: pinged.everyone,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.revision > 0 ? new Date(world.now()).toISOString() : null,
    pinned: false,
    tts: false,
    ...(origin && originPayload(origin, world.bot.id)),
  };
}

function originPayload({ id, user, command, owners }: Origin, applicationId: string): object {
  return {
    application_id: applicationId,
    webhook_id: applicationId,
    interaction_metadata: {
      id,
      type: command ? InteractionType.ApplicationCommand : InteractionType.MessageComponent,
      user: userPayload(user),
      authorizing_integration_owners: owners,
    },
  };
}

// There is no CDN here, so a file keeps its `attachment://` address.
function attachmentPayload({ id, name, size, description, dimensions }: Attachment): object {
  const url = `attachment://${name}`;
  return { id, filename: name, size, description, url, proxy_url: url, ...dimensions };
}

function componentPayload(component: Component, files: readonly Attachment[]): object {
  const unfurl = ({ url }: Picture['media']): object => {
    const file = attachmentNamed(files, url);
    return { url, proxy_url: url, attachment_id: file?.id, ...file?.dimensions };
  };
  switch (component.type) {
    case 9:
      return { ...component, accessory: componentPayload(component.accessory, files) };
    case 11:
      return { ...component, media: unfurl(component.media) };
    case 12:
      return { ...component, items: component.items.map((item) => ({ ...item, media: unfurl(item.media) })) };
    case 13:
      return { ...component, file: unfurl(component.file) };
    case 17:
      return {
        ...component,
        components: component.components.map((child) => componentPayload(child, files)),
      };
    default:
      return component;
  }
}
