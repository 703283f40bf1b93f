import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Context } from './context.ts';

/** As long as Discord waits before it tells a player that their press failed. */
const DOUBLE_WITHIN_MS = 3000;
const REMEMBERED = 10_000;

export interface Tap {
  readonly isSecond: boolean;
  /** For a tap that gave no board after all, so that the next one counts. */
  readonly forget: () => Promise<void>;
}

/** Tells the second of two taps on a button that has no revision to tell them apart. */
export class DoubleTaps {
  readonly #context: Context;
  /** The taps that this process has seen, and the one that is the last thing each player did. */
  readonly #seen = new LRUCache<string, true>({ max: REMEMBERED });
  readonly #latest = new LRUCache<string, string>({ max: REMEMBERED });

  constructor(context: Context) {
    this.#context = context;
  }

  /** `button` names a control and the message that it is on. */
  async tap(player: string, button: string): Promise<Tap> {
    const { taps } = this.#context.store.players;
    const name = createHash('sha256').update(`${player} ${button}`).digest('base64url');
    const isDeliberate = this.#seen.has(name) && this.#latest.get(player) !== name;
    this.#seen.set(name, true);
    this.#latest.set(player, name);
    const now = this.#context.now();
    const before = await taps.note(name, now);
    return {
      isSecond: !isDeliberate && before !== undefined && Math.abs(now - before) < DOUBLE_WITHIN_MS,
      forget: () => taps.forget(name),
    };
  }

  didSomethingElse(player: string): void {
    this.#latest.delete(player);
  }
}
