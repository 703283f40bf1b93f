import { z } from 'zod';
import type { GameKind } from '../engine/index.ts';
import { type Command, type Database, untilCommitted } from './database.ts';
import { playerKeys } from './keys.ts';
import { format, snowflake, stored } from './records/format.ts';

const publicBoard = z.object({ game: z.string(), channel: snowflake, message: snowflake });
export type PublicBoard = z.infer<typeof publicBoard>;
const publicBoardFormat = format('public board', publicBoard);

/** Where a player's current game was last shown to a channel. It is in the profile, so it goes with their data. */
export class PublicBoardStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Notes the game's newest board, or that it has no public one, and gives the one before. */
  async replace(
    { player, kind, game }: { player: string; kind: GameKind; game: string },
    at: Omit<PublicBoard, 'game'> | undefined,
  ): Promise<PublicBoard | undefined> {
    const [key, field] = [playerKeys.profile(player), `board:${kind}`];
    const write: Command = at
      ? ['hset', key, field, publicBoardFormat.write({ game, ...at })]
      : ['hdel', key, field];
    const replaced = await untilCommitted(async () => {
      const [current, text] = await this.#db.run<[string | null, string | null]>(
        'hmget',
        key,
        `current:${kind}`,
        field,
      );
      // The game has just been replaced, or deleted with the rest of the player's data.
      if (current !== game || (!at && text === null)) return null;
      const before = stored(publicBoardFormat, text)?.value ?? null;
      const guards = [
        { read: ['hget', key, `current:${kind}`], expected: game },
        { read: ['hget', key, field], expected: text },
      ] as const;
      return (await this.#db.commit(guards, [write])) ? before : undefined;
    });
    return replaced?.game === game ? replaced : undefined;
  }
}
