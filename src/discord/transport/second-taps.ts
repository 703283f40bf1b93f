import type { ButtonInteraction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { TapStore } from '../../store/index.ts';

/** Sooner than anyone can have looked at a message that has just arrived. */
const SECOND_TAP_MS = 700;

/** A button that is pressed just after a button on another message, or just after itself, was not meant. */
export class SecondTaps {
  readonly #taps: TapStore;
  /** The message of each player's last button, as far as this process has seen. */
  readonly #lastMessage = new LRUCache<string, string>({ max: 10_000 });

  constructor(taps: TapStore) {
    this.#taps = taps;
  }

  /** It goes by Discord's own times, so no delay on the way makes or hides one. */
  async isSecond(
    { user, message, customId, createdTimestamp }: ButtonInteraction,
    isMove = false,
  ): Promise<boolean> {
    const noting = this.#taps.note(user.id, { at: createdTimestamp, message: message.id, button: customId });
    if (isMove && this.#lastMessage.get(user.id) === message.id) {
      // Play goes on where it was, and the revision stops a repeat, so this need not wait for Redis. An outage fails the move itself.
      noting.catch(() => undefined);
      return false;
    }
    const before = await noting;
    const isSecond =
      before !== undefined && before.gapMs < SECOND_TAP_MS && (!before.isSameMessage || before.isSameButton);
    if (!isSecond) this.#lastMessage.set(user.id, message.id);
    return isSecond;
  }
}
