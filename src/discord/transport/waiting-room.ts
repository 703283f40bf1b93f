import type { Acknowledgement } from './acknowledgement.ts';

/** Few, so that between them the event loop reads Redis's replies and sends what is ready. */
const ADMITTED_PER_TURN = 4;
/** Under a second of drawing. In a longer queue, an answer could miss Discord's deadline. */
const LONG_QUEUE = 128;
/** About twenty seconds of work. */
const MOST_WAITING = 2000;

/**
 * Lets interactions in a few at a time. Let in together, a crowd has all its pictures drawn before the
 * first is sent, and every answer is late.
 */
export class WaitingRoom {
  readonly #places: number;
  readonly #waiting: { readonly acknowledgement: Acknowledgement; readonly admit: () => void }[] = [];

  constructor(places = MOST_WAITING) {
    this.#places = places;
  }

  get size(): number {
    return this.#waiting.length;
  }

  /** Resolves when it is this interaction's turn, or at once with false if the room is full. */
  async admit(acknowledgement: Acknowledgement): Promise<boolean> {
    if (this.size >= this.#places) return false;
    await new Promise<void>((admit) => {
      if (this.#waiting.push({ acknowledgement, admit }) === 1) setImmediate(this.#admitSome);
      if (this.size < LONG_QUEUE) return;
      // Those ahead are deferred too, since deferring a crowd holds them up.
      for (const each of this.#waiting.slice(this.size === LONG_QUEUE ? 0 : -1))
        each.acknowledgement.deferUnawaited();
    });
    return true;
  }

  readonly #admitSome = (): void => {
    for (const { admit } of this.#waiting.splice(0, ADMITTED_PER_TURN)) admit();
    if (this.size > 0) setImmediate(this.#admitSome);
  };
}
