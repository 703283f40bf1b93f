import { GAME_KINDS } from '../engine/index.ts';
import { type AttemptId, attemptKey, attemptOfField, type DayId } from './dailies.ts';
import { type Command, type Database, untilCommitted } from './database.ts';
import { unlessUnreadable } from './errors.ts';
import { playerKeys, serverKeys, sharedKeys } from './keys.ts';
import { gameFormat } from './records/player.ts';
import { spansOf } from './spans.ts';

/** The day that is open in a server, and how long until its last hour is over. */
export interface OpenDay {
  readonly date: string;
  readonly remainingMs: number;
}

export interface StoredAboutPlayer {
  readonly profile: Record<string, string>;
  readonly deals: Record<string, string>;
  readonly games: string[];
  readonly challengers: number;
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
    };
  }

  /** Deletes a player's dailies in one server, leaving a marker for any attempt on the open day. */
  async eraseDailies(server: string, player: string, open: OpenDay): Promise<void> {
    const attempts = await this.#attempts(server, player);
    const spent = serverKeys.spent(server, open.date);
    const markers = attempts
      .filter(({ date }) => date === open.date)
      .flatMap(({ kind }): Command[] => [
        ['hset', spent, `${kind}:${player}`, 1],
        ['pexpire', spent, open.remainingMs],
      ]);
    await this.#db.commit(
      [],
      [
        ...attempts.map((id): Command => ['del', attemptKey(id)]),
        ...ladderKeys(attempts).map((key): Command => ['zrem', key, player]),
        ['del', serverKeys.results(server, player)],
        ['srem', serverKeys.players(server), player],
        ...markers,
      ],
    );
    await this.#db.run('srem', playerKeys.servers(player), server);
  }

  /** Deletes a player's preferences, casual games and counts, and the copies of their results. */
  async eraseCasual(player: string): Promise<void> {
    for (const copy of await this.#db.run<string[]>('smembers', playerKeys.challengers(player))) {
      const [challenger = '', id = ''] = copy.split(':');
      // Somebody else's unreadable game is never overwritten; nothing can show it, and it expires.
      await unlessUnreadable(this.#dropRival(playerKeys.game(challenger, id)));
    }
    const games = (await this.#gameIds(player)).map((id) => playerKeys.game(player, id));
    const rest = [playerKeys.profile, playerKeys.deals, playerKeys.challengers, playerKeys.games];
    await this.#delete([...games, ...rest.map((key) => key(player))]);
  }

  async eraseServer(server: string): Promise<void> {
    for (const player of await this.#db.run<string[]>('smembers', serverKeys.players(server))) {
      const attempts = await this.#attempts(server, player);
      await this.#db.run('srem', playerKeys.servers(player), server);
      await this.#delete([...attempts.map(attemptKey), serverKeys.results(server, player)]);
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

  async #attempts(server: string, player: string): Promise<AttemptId[]> {
    const fields = await this.#db.run<string[]>('hkeys', serverKeys.results(server, player));
    return fields.flatMap((field) => attemptOfField(server, player, field));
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
