// What a reader sees of a message, where that differs from what the bot wrote.
import { wordsOf, type Message } from './message.ts';
import type { User } from './people.ts';
import type { Channel, World } from './world.ts';

const BARE_SUIT = /[♣♦♥♠](?![\uFE0E\uFE0F])/;

/** The lines and labels in which a phone may draw a suit as an emoji, for want of U+FE0E. */
export function bareSuits(message: Message): string[] {
  return wordsOf(message)
    .flatMap((text) => text.split('\n'))
    .filter((line) => BARE_SUIT.test(line));
}

export function displayName(user: User, { server }: Channel): string {
  return server?.nicknameOf(user) ?? user.globalName ?? user.name;
}

/**
 * The users whose mentions `viewer` is sure to see as names: those that the message carries, and the
 * viewer. Any other shows only if their app happens to have met that user, so here it never does.
 */
export function usersKnownTo(viewer: User, { origin, pinged }: Message, { bot, users }: World): User[] {
  return [
    viewer,
    bot,
    ...(origin ? [origin.user] : []),
    ...pinged.users.flatMap((id) => users.get(id) ?? []),
  ];
}

export function textSeenBy(viewer: User, message: Message, world: World): string {
  const known = usersKnownTo(viewer, message, world);
  return message.text.replace(/(?<!\\)<@!?(\d+)>/g, (_, id) => {
    const user = known.find((candidate) => candidate.id === id);
    return `@${user ? displayName(user, message.channel) : 'unknown-user'}`;
  });
}
