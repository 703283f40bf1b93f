import type { Interaction } from 'discord.js';
import { type Answerable, defer } from './responder.ts';

/** Few, so that between them the event loop reads Redis's replies and sends what is ready. */
const ADMITTED_PER_TURN = 4;
/** Under a second of drawing. In a longer queue, an answer could miss Discord's deadline. */
const LONG_QUEUE = 128;

/**
 * Lets interactions in a few at a time. Let in together, a crowd has all its pictures drawn before the
 * first is sent, and every answer is late.
 */
export class WaitingRoom {
  readonly #waiting: { readonly interaction: Answerable; readonly admit: () => void }[] = [];

  get size(): number {
    return this.#waiting.length;
  }

  /** Resolves when it is this interaction's turn. */
  admit(interaction: Interaction): Promise<void> {
    if (!interaction.isChatInputCommand() && !interaction.isMessageComponent()) return Promise.resolve();
    return new Promise((admit) => {
      if (this.#waiting.push({ interaction, admit }) === 1) setImmediate(this.#admitSome);
      if (this.size < LONG_QUEUE) return;
      // Those ahead are deferred too, since deferring a crowd holds them up. The responder hears of a failure.
      for (const each of this.#waiting.slice(this.size === LONG_QUEUE ? 0 : -1))
        defer(each.interaction).catch(() => undefined);
    });
  }

  readonly #admitSome = (): void => {
    for (const { admit } of this.#waiting.splice(0, ADMITTED_PER_TURN)) admit();
    if (this.size > 0) setImmediate(this.#admitSome);
  };
}
