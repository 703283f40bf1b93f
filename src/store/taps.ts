import type { Database } from './database.ts';

const KEPT_SECONDS = 60;

const keyOf = (tap: string): string => `tap:${tap}`;

/** When a button that posts a board was last pressed. A tap is named by a hash, which says nothing of anyone. */
export class TapStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Notes a tap, and gives the time of the one before. */
  async note(tap: string, now: number): Promise<number | undefined> {
    const before = await this.#db.run<string | null>('set', keyOf(tap), now, 'ex', KEPT_SECONDS, 'get');
    return before === null ? undefined : Number(before);
  }

  async forget(tap: string): Promise<void> {
    await this.#db.run('del', keyOf(tap));
  }
}
