import { GAME_KINDS } from '../engine/index.ts';
import { type Challenge, forgetChallenge, readChallenge } from './challenges.ts';
import {
  type AroundRace,
  deletion,
  eraseContests,
  leaveDailies,
  leaveRaces,
  members,
  type SpentDay,
} from './contest/erasure.ts';
import { type Command, type Database, untilCommitted } from './database.ts';
import { unlessUnreadable } from './errors.ts';
import { playerKeys, serverKeys, sharedKeys } from './keys.ts';

/**
 * Finds and deletes all that is stored about a player or server. It goes by keys, so a damaged record
 * cannot stop it, and it deletes each index last, so a deletion that was cut short can be run again.
 */
export class PersonalData {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The servers that hold a player's dailies. If their list is damaged, every server is asked. */
  async serversOf(player: string): Promise<string[]> {
    const listed = await members(this.#db, 'smembers', playerKeys.servers(player));
    if (listed) return listed.sort();
    const found: string[] = [];
    for (const server of (await members(this.#db, 'smembers', sharedKeys.servers)) ?? [])
      if ((await this.#db.run('exists', serverKeys.results(server, player))) === 1) found.push(server);
    return found;
  }

  /** Deletes a player's dailies in one server, leaving a marker for any attempt on the open day. */
  eraseDailies(server: string, player: string, open: SpentDay): Promise<void> {
    return leaveDailies(this.#db, server, player, open);
  }

  /** Takes a player out of every race, leaving a marker in any that is under way. Each goes through `around`. */
  eraseRaces(player: string, now: number, around: AroundRace): Promise<void> {
    return leaveRaces(this.#db, player, now, around);
  }

  /** Deletes a player's preferences, casual games and counts, and what challenges left with other players. */
  async eraseCasual(player: string): Promise<void> {
    const { challengers, challenged, servers } = playerKeys;
    await untilCommitted(() => this.#eraseGames(player));
    for (const challenge of await this.#challenges(challengers(player)))
      await forgetChallenge(this.#db, player, challenge);
    for (const { player: rival, game } of await this.#challenges(challenged(player)))
      await forgetChallenge(this.#db, rival, { player, game });
    // Sound lists are empty by now, but for what has been added since.
    for (const key of [challengers(player), challenged(player), servers(player)])
      if (!(await members(this.#db, 'smembers', key))) await this.#db.run('del', key);
  }

  async eraseServer(server: string, now = Date.now()): Promise<void> {
    await eraseContests(this.#db, server, now);
    const { titles, roleHolders, roleChanges, messages, setup } = serverKeys;
    await this.#db.commit(
      [],
      [titles, roleHolders, roleChanges, messages, setup].map((key) => deletion(key(server))),
    );
    await unlessUnreadable(this.#db.run('srem', sharedKeys.servers, server));
    await this.#db.run('zrem', sharedKeys.removed, server);
  }

  /** One round of deleting. It gives undefined if a game was dealt meanwhile, which the index then still lists. */
  async #eraseGames(player: string): Promise<true | undefined> {
    const { profile, deals, reviews, games, game } = playerKeys;
    const listed = await members(this.#db, 'zrange', games(player), 0, -1);
    const current = GAME_KINDS.flatMap((kind) => [`current:${kind}`, `practice:${kind}`]);
    const ids =
      listed ?? (await members(this.#db, 'hmget', profile(player), ...current))?.filter(Boolean) ?? [];
    await this.#db.commit(
      [],
      [
        ...[...ids.map((id) => game(player, id)), profile(player), deals(player), reviews(player)].map(
          deletion,
        ),
        ...(listed?.map((id): Command => ['zrem', games(player), id]) ?? [deletion(games(player))]),
      ],
    );
    return (await this.#db.run('exists', games(player))) === 0 || undefined;
  }

  async #challenges(key: string): Promise<Challenge[]> {
    return ((await members(this.#db, 'smembers', key)) ?? []).map(readChallenge);
  }
}
