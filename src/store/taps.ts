import { createHash } from 'node:crypto';
import type { Database } from './database.ts';
import { unlessUnreadable } from './errors.ts';
import { sharedKeys } from './keys.ts';

const KEPT_SECONDS = 60;

/** A press of a button. */
export interface Tap {
  readonly at: number;
  readonly message: string;
  readonly button: string;
}

/** Each player's latest press of a button, for a minute. It is kept under a hash, and names nobody. */
export class TapStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Notes a tap, and says how it stands to the player's one before. */
  async note(
    player: string,
    tap: Tap,
  ): Promise<{ gapMs: number; isSameMessage: boolean; isSameButton: boolean } | undefined> {
    const [message, button] = [hashOf(tap.message), hashOf(tap.button)];
    const noting = this.#db.run<string | null>(
      'set',
      sharedKeys.tap(hashOf(player)),
      `${tap.at} ${message} ${button}`,
      'ex',
      KEPT_SECONDS,
      'get',
    );
    const before = (await unlessUnreadable(noting))?.split(' ');
    return (
      before && {
        gapMs: Math.abs(tap.at - Number(before[0])),
        isSameMessage: before[1] === message,
        isSameButton: before[2] === button,
      }
    );
  }
}

const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64url');
