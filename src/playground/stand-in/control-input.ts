// What Discord's app checks before it sends the use of a button or a menu.
import type { Entity } from './command-input.ts';
import type { EntityMenu } from './component-schema.ts';
import { Refusal } from './errors.ts';
import type { Message } from './message.ts';
import { CHANNEL_TYPES } from './payloads.ts';
import { allows } from './permissions.ts';
import type { User } from './people.ts';
import type { Channel } from './world.ts';

export function checkPresence(user: User, channel: Channel): void {
  if (channel.deleted || channel.server?.available === false)
    throw new Refusal(`#${channel.name} cannot be reached.`);
  const admitted = channel.server
    ? channel.server.has(user) && allows(channel.permissionsOf(user), 'ViewChannel')
    : channel.recipients.includes(user);
  if (!admitted) throw new Refusal(`${user.name} cannot see #${channel.name}.`);
}

export function checkPress(user: User, message: Message, customId: string): void {
  usable(user, message, message.buttons, customId);
}

export function checkChoice(
  user: User,
  message: Message,
  customId: string,
  picks: readonly (string | Entity)[],
  lastPick: string | undefined,
): void {
  const menu = usable(user, message, [...message.menus, ...message.entityMenus], customId);
  if (picks.length < (menu.min_values ?? 1) || picks.length > (menu.max_values ?? 1)) {
    throw new Refusal(`The menu ${customId} does not take ${picks.length} values.`);
  }
  const offered = (pick: string | Entity): boolean =>
    menu.type === 3
      ? menu.options.some(({ value }) => value === pick)
      : typeof pick === 'object' && lists(menu, pick, message.channel);
  if (!picks.every(offered)) throw new Refusal(`The menu ${customId} has no such option.`);
  if (menu.type === 3 && picks.length === 1 && (menu.max_values ?? 1) === 1) {
    const selected = lastPick ?? menu.options.find((option) => option.default)?.value;
    if (selected === picks[0]) throw new Refusal('Picking the option already selected sends nothing.');
  }
}

/** Whether a picker, in a message of this channel, has that user, role or channel in its list. */
function lists({ type, channel_types }: EntityMenu, entity: Entity, { server }: Channel): boolean {
  if (entity.kind === 'user') return type === 5 || type === 7;
  if (entity.kind === 'role')
    return (
      (type === 6 || type === 7) && server?.roles.get(entity.id) === entity && entity !== server.everyone
    );
  const isOfKind = channel_types?.some((each) => each === CHANNEL_TYPES[entity.kind]) ?? true;
  return type === 8 && isOfKind && Boolean(server?.channels.has(entity));
}

function usable<T extends { custom_id?: string | null | undefined; disabled?: boolean | null | undefined }>(
  user: User,
  message: Message,
  controls: readonly T[],
  customId: string,
): T {
  checkPresence(user, message.channel);
  if (message.privateTo && message.privateTo !== user)
    throw new Refusal(`${user.name} cannot see that private message.`);
  const control = controls.find((candidate) => candidate.custom_id === customId);
  if (!control) throw new Refusal(`That message has no control ${customId}.`);
  if (control.disabled) throw new Refusal(`The control ${customId} is disabled.`);
  return control;
}
