import { RateLimit } from './errors.ts';
import type { Message } from './message.ts';
import type { Channel } from './world.ts';

const OLD_MS = 60 * 60 * 1000;
const EDITS_A_WINDOW = 3;

interface Window {
  readonly openedAt: number;
  readonly openedAtReal: number;
  used: number;
}

/** Discord's limit, in each channel, on edits to messages over an hour old. */
export class OldEdits {
  readonly #now: () => number;
  readonly #windowMs: number;
  readonly #windows = new WeakMap<Channel, Window>();

  constructor(now: () => number, windowMs: number) {
    this.#now = now;
    this.#windowMs = windowMs;
  }

  /** Counts an edit, or throws the 429. */
  admit({ channel, createdAt }: Message): void {
    if (this.#now() - createdAt <= OLD_MS) return;
    let window = this.#windows.get(channel);
    if (!window || this.#leftOf(window) <= 0) {
      window = { openedAt: this.#now(), openedAtReal: performance.now(), used: 0 };
      this.#windows.set(channel, window);
    }
    if (++window.used > EDITS_A_WINDOW) throw new RateLimit(this.#leftOf(window), 'user', 30046);
  }

  /** Either clock ends a window: a client waits in real time, and a test jumps ahead. */
  #leftOf({ openedAt, openedAtReal }: Window): number {
    return Math.ceil(this.#windowMs - Math.max(this.#now() - openedAt, performance.now() - openedAtReal));
  }
}
