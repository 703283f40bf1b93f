import { GAME_KINDS } from '../engine/index.ts';
import { attemptKey, attemptOfField, type DayId } from './daily/dailies.ts';
import { type Command, type Database, untilCommitted } from './database.ts';
import { unlessUnreadable } from './errors.ts';
import { playerKeys, serverKeys, sharedKeys } from './keys.ts';
import { gameFormat } from './records/player.ts';
import { spansOf } from './daily/spans.ts';

/** The day whose deleted attempts stay used, and how long until its last hour is over. */
export interface SpentDay {
  readonly date: string;
  readonly remainingMs: number;
}

export interface StoredAboutPlayer {
  readonly profile: Record<string, string>;
  readonly deals: Record<string, string>;
  readonly games: string[];
  readonly challengers: number;
  readonly challenged: string[];
}

function ladderKeys(days: readonly DayId[]): string[] {
  const all = days.flatMap(({ server, kind, date }) =>
    Object.values(spansOf(date)).map((span) => serverKeys.standings(server, kind, span)),
  );
  return [...new Set(all)];
}

/**
 * Finds and deletes all that is stored about a player or server. It goes by keys, so a damaged record
 * cannot stop it, and it deletes each index last, so a deletion that was cut short can be run again.
 */
export class PersonalData {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async about(player: string): Promise<StoredAboutPlayer> {
    const ids = await this.#gameIds(player);
    const games = await Promise.all(
      ids.map((id) => this.#db.run<string | null>('get', playerKeys.game(player, id))),
    );
    return {
      profile: await this.#db.hash(playerKeys.profile(player)),
      deals: await this.#db.hash(playerKeys.deals(player)),
      games: games.filter((game) => game !== null),
      challengers: await this.#db.run('scard', playerKeys.challengers(player)),
      challenged: (await this.#challenges(playerKeys.challenged(player))).map(([other]) => other),
    };
  }

  /** Deletes a player's dailies in one server, leaving a marker for any attempt on the open day. */
  async eraseDailies(server: string, player: string, open: SpentDay): Promise<void> {
    const [results, spent] = [serverKeys.results(server, player), serverKeys.spent(server, open.date)];
    await untilCommitted(async () => {
      const fields = await this.#db.run<string[]>('hkeys', results);
      const attempts = fields.flatMap((field) => attemptOfField(server, player, field));
      const markers = attempts
        .filter(({ date }) => date === open.date)
        .flatMap(({ kind }): Command[] => [
          ['hset', spent, `${kind}:${player}`, 1],
          ['pexpire', spent, open.remainingMs],
        ]);
      const writes: Command[] = [
        ...attempts.map((id): Command => ['del', attemptKey(id)]),
        ...ladderKeys(attempts).map((key): Command => ['zrem', key, player]),
        ['del', results],
        ['srem', serverKeys.players(server), player],
        ...markers,
      ];
      return (
        (await this.#db.commit([{ read: ['hlen', results], expected: `${fields.length}` }], writes)) ||
        undefined
      );
    });
    await this.#db.run('srem', playerKeys.servers(player), server);
    // An attempt begun since then is new data, and must stay findable.
    if ((await this.#db.run('exists', results)) === 1)
      await this.#db.run('sadd', playerKeys.servers(player), server);
  }

  /** Deletes a player's preferences, casual games and counts, and what challenges left with other players. */
  async eraseCasual(player: string): Promise<void> {
    const { profile, deals, challengers, challenged, games, game } = playerKeys;
    for (const [other, id] of await this.#challenges(challengers(player))) {
      // Somebody else's unreadable game is never overwritten; nothing can show it, and it expires.
      await unlessUnreadable(this.#dropRival(game(other, id)));
      await this.#db.run('srem', challenged(other), `${player}:${id}`);
    }
    for (const [other, id] of await this.#challenges(challenged(player))) {
      await this.#db.run('srem', challengers(other), `${player}:${id}`);
    }
    const own = (await this.#gameIds(player)).map((id) => game(player, id));
    await this.#delete([
      ...own,
      ...[profile, deals, challengers, challenged, games].map((key) => key(player)),
    ]);
  }

  async eraseServer(server: string): Promise<void> {
    for (const player of await this.#db.run<string[]>('smembers', serverKeys.players(server))) {
      const fields = await this.#db.run<string[]>('hkeys', serverKeys.results(server, player));
      const attempts = fields.flatMap((field) => attemptOfField(server, player, field));
      const days = attempts.map(({ date }) => serverKeys.day(server, date));
      await this.#db.run('srem', playerKeys.servers(player), server);
      await this.#delete([...attempts.map(attemptKey), ...days, serverKeys.results(server, player)]);
    }
    const dates = await this.#db.run<string[]>('smembers', serverKeys.dates(server));
    await this.#delete([
      ...ladderKeys(dates.flatMap((date) => GAME_KINDS.map((kind) => ({ server, date, kind })))),
      ...dates.flatMap((date) => [serverKeys.day(server, date), serverKeys.spent(server, date)]),
      ...[serverKeys.setup, serverKeys.players, serverKeys.dates].map((key) => key(server)),
    ]);
    await this.#db.run('zrem', sharedKeys.posts, server);
    await this.#db.run('srem', sharedKeys.servers, server);
    await this.#db.run('zrem', sharedKeys.removed, server);
  }

  #gameIds(player: string): Promise<string[]> {
    return this.#db.run('zrange', playerKeys.games(player), 0, -1);
  }

  async #challenges(key: string): Promise<[player: string, game: string][]> {
    return (await this.#db.run<string[]>('smembers', key)).map(
      (entry) => entry.split(':') as [string, string],
    );
  }

  async #delete(keys: readonly string[]): Promise<void> {
    const deletions = keys.map((key): Command => ['del', key]);
    await this.#db.commit([], deletions);
  }

  #dropRival(key: string): Promise<boolean> {
    return untilCommitted(async () => {
      const text = await this.#db.run<string | null>('get', key);
      if (text === null) return true;
      const without = gameFormat.write({ ...gameFormat.read(text), rival: undefined });
      const write: Command = ['set', key, without, 'keepttl'];
      return (await this.#db.commit([{ read: ['get', key], expected: text }], [write])) || undefined;
    });
  }
}
