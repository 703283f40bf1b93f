import { LRUCache } from 'lru-cache';

const REPEAT_AFTER_MS = 60 * 60 * 1000;

type Listener = (key: string, problem: string) => void;

/** Tells of each damaged key, once an hour at most. Work that goes on without a key would otherwise hide it. */
export class Damage {
  readonly #told = new LRUCache<string, true>({ max: 1000, ttl: REPEAT_AFTER_MS });
  readonly #prefix: string;
  #listener: Listener | undefined;

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  /** The listener is given the key as Redis has it. */
  listen(listener: Listener): void {
    this.#listener = listener;
  }

  note(key: string, problem: string): void {
    if (!this.#listener || this.#told.has(key)) return;
    this.#told.set(key, true);
    this.#listener(this.#prefix + key, problem);
  }
}
