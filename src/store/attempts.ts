import { scoreOf } from './daily/standings.ts';
import type { Command, Database, Guard } from './database.ts';
import { type Stored, stored } from './records/format.ts';
import { attemptFormat, type AttemptRecord } from './records/server.ts';

// A ranked attempt is stored and scored in one way, whether it is at a daily or in a race.

export type StoredAttempt = Stored<AttemptRecord>;

export const readAttempt = (db: Database, key: string, text: string | null): StoredAttempt | undefined =>
  db.decode(key, () => stored(attemptFormat, text));

/** The points that a save adds to a ladder. The first press always adds some, since it enters the player. */
export function gainOf({ value: before }: StoredAttempt, { result }: AttemptRecord): number | undefined {
  if (before.result.unplayed) return scoreOf(result);
  return scoreOf(result) - scoreOf(before.result) || undefined;
}

/** What is committed with an attempt. A damaged key among the `standings` does not stop it. */
interface Alongside {
  readonly guards?: readonly Guard[];
  readonly writes?: readonly Command[];
  readonly standings: readonly Command[];
}

/** Saves an attempt, unless it changed since it was read. */
export async function replaceAttempt(
  db: Database,
  key: string,
  before: StoredAttempt,
  record: AttemptRecord,
  { guards = [], writes = [], standings }: Alongside,
): Promise<StoredAttempt | undefined> {
  const text = attemptFormat.write(record);
  const isSaved = await db.commitWith(
    [{ read: ['get', key], expected: before.text }, ...guards],
    [['set', key, text, 'keepttl'], ...writes],
    standings,
  );
  return isSaved ? { value: record, text } : undefined;
}
