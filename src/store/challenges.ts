import { type Command, type Database, untilCommitted } from './database.ts';
import { unlessUnreadable } from './errors.ts';
import { playerKeys as keys } from './keys.ts';
import { gameFormat } from './records/player.ts';

/** The other player in a challenge, and the challenger's game. */
export interface Challenge {
  readonly player: string;
  readonly game: string;
}

export function readChallenge(entry: string): Challenge {
  const [player = '', game = ''] = entry.split(':');
  return { player, game };
}

function dropRival(db: Database, key: string): Promise<boolean> {
  return untilCommitted(async () => {
    const text = await db.run<string | null>('get', key);
    if (text === null) return true;
    const without = gameFormat.write({ ...db.decode(key, () => gameFormat.read(text)), rival: undefined });
    const write: Command = ['set', key, without, 'keepttl'];
    return (await db.commit([{ read: ['get', key], expected: text }], [write])) || undefined;
  });
}

/** Takes a rival's result out of a challenger's game, and the note of it from both players. */
export async function forgetChallenge(
  db: Database,
  rival: string,
  { player, game }: Challenge,
): Promise<void> {
  // An unreadable game is never overwritten; nothing can show it, and it expires.
  await unlessUnreadable(dropRival(db, keys.game(player, game)));
  await unlessUnreadable(db.run('srem', keys.challenged(player), `${rival}:${game}`));
  await unlessUnreadable(db.run('srem', keys.challengers(rival), `${player}:${game}`));
}

/**
 * Follows a try at storing a challenger's game, which may have failed or met either player's deletion.
 * Deletion takes the profile first and the challenges last, so whichever of us comes second finds the other.
 */
export async function settleChallenge(db: Database, rival: string, challenge: Challenge): Promise<void> {
  const { player, game } = challenge;
  await db.run('sadd', keys.challenged(player), `${rival}:${game}`);
  await db.run('sadd', keys.challengers(rival), `${player}:${game}`);
  const stored = await Promise.all(
    [keys.profile(rival), keys.game(player, game)].map((key) => db.run('exists', key)),
  );
  if (stored.includes(0)) await forgetChallenge(db, rival, challenge);
}
