const MINUTE_MS = 60_000;

/** Slows a player who presses without pause. It is kept in the process, so a flood never reaches Redis. */
export class PressLimit {
  readonly #perMinute: number;
  readonly #now: () => number;
  /** Each player's running minute, oldest first. */
  readonly #minutes = new Map<string, { readonly endsAt: number; presses: number }>();
  #lastPressAt = 0;

  /** A limit of 0 is none. */
  constructor(perMinute: number, now: () => number) {
    this.#perMinute = perMinute;
    this.#now = now;
  }

  /** Counts a press. If it is one too many, gives the time when the player may go on. */
  waitUntil(player: string): number | undefined {
    if (this.#perMinute === 0) return undefined;
    const now = this.#now();
    // A clock that was set back would stretch every running minute.
    if (now < this.#lastPressAt) this.#minutes.clear();
    this.#lastPressAt = now;
    for (const [other, { endsAt }] of this.#minutes) {
      if (endsAt > now) break;
      this.#minutes.delete(other);
    }
    const minute = this.#minutes.get(player) ?? { endsAt: now + MINUTE_MS, presses: 0 };
    this.#minutes.set(player, minute);
    return ++minute.presses > this.#perMinute ? minute.endsAt : undefined;
  }
}
