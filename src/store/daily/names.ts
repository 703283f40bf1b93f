import type { Database } from '../database.ts';
import { unlessUnreadable } from '../errors.ts';
import { serverKeys as keys } from '../keys.ts';

/** What a server's daily players are called there. Nothing else fails for want of a name. */
export class NameStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Stores nothing about someone who has no daily in the server, or has just deleted theirs. */
  async note(server: string, player: string, name: string): Promise<void> {
    const hasPlayed = { read: ['sismember', keys.players(server), player], expected: '1' } as const;
    await unlessUnreadable(this.#db.commit([hasPlayed], [['hset', keys.names(server), player, name]]));
  }

  async of(server: string, players: readonly string[]): Promise<(string | undefined)[]> {
    if (players.length === 0) return [];
    const names = await unlessUnreadable(
      this.#db.run<(string | null)[]>('hmget', keys.names(server), ...players),
    );
    return players.map((_, at) => names?.[at] ?? undefined);
  }
}
