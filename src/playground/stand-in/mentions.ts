import { flatten } from './component-schema.ts';
import type { Contents, Pings } from './message.ts';
import type { AllowedMentions } from './message-schema.ts';
import { allows } from './permissions.ts';
import type { Channel } from './world.ts';

export const NO_PINGS: Pings = { users: [], roles: [], everyone: false };

/** What applies when a request has no `allowed_mentions`. */
export const DEFAULT_MENTIONS = {
  interaction: { parse: ['users'] },
  channel: { parse: ['users', 'roles', 'everyone'] },
} satisfies Record<string, AllowedMentions>;

export function pingsOf(
  { content, components }: Contents,
  allowed: AllowedMentions,
  channel: Channel,
): Pings {
  const displayed = flatten(components).flatMap(({ component }) =>
    component.type === 10 ? component.content : [],
  );
  const text = [content, ...displayed].join('\n');
  const mentioned = (kind: 'users' | 'roles', pattern: RegExp): string[] =>
    [...new Set(text.match(pattern))].filter(
      (id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id),
    );
  const mayPingAll = (): boolean => allows(channel.botPermissions, 'MentionEveryone');
  return {
    users: mentioned('users', /(?<=<@!?)\d+(?=>)/g),
    roles: mentioned('roles', /(?<=<@&)\d+(?=>)/g).filter((id) => {
      const role = channel.server?.roles.get(id);
      return role && (role.mentionable || mayPingAll());
    }),
    everyone: Boolean(allowed.parse?.includes('everyone')) && /@(everyone|here)/.test(text) && mayPingAll(),
  };
}
