import { type ButtonInteraction, ComponentType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { TapStore } from '../../store/index.ts';

/** Sooner than anyone can have looked at a message that has just arrived. */
const SECOND_TAP_MS = 700;
/** A redraw gives the button under the finger a new id. This is shorter, since Draw or Undo may be meant many times. */
const SAME_PLACE_MS = 400;

/** Among the buttons in its message's rows, or -1. */
const placeOf = ({ message, customId }: ButtonInteraction): number =>
  message.components
    .flatMap((part) => (part.type === ComponentType.ActionRow ? part.components : []))
    .findIndex((each) => each.customId === customId);

/** A button that is pressed just after a button on another message, or just after itself, was not meant. */
export class SecondTaps {
  readonly #taps: TapStore;
  /** Each player's last button that counted, as far as this process has seen. */
  readonly #last = new LRUCache<string, { message: string; place: number; at: number }>({ max: 10_000 });

  constructor(taps: TapStore) {
    this.#taps = taps;
  }

  /** It goes by Discord's own times, so no delay on the way makes or hides one. */
  async isSecond(interaction: ButtonInteraction, isMove = false): Promise<boolean> {
    const { user, message, customId, createdTimestamp: at } = interaction;
    const tap = { message: message.id, place: placeOf(interaction), at };
    const last = this.#last.get(user.id);
    const isSameMessage = last?.message === message.id;
    if (isSameMessage && tap.place >= 0 && tap.place === last.place && Math.abs(at - last.at) < SAME_PLACE_MS)
      return true;
    const noting = this.#taps.note(user.id, { at, message: message.id, button: customId });
    if (isMove && isSameMessage) {
      // Play goes on where it was, and the revision stops a repeat, so this need not wait for Redis. An outage fails the move itself.
      noting.catch(() => undefined);
    } else {
      const before = await noting;
      if (before && before.gapMs < SECOND_TAP_MS && (!before.isSameMessage || before.isSameButton))
        return true;
    }
    this.#last.set(user.id, tap);
    return false;
  }
}
