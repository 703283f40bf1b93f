import { GAME_KINDS } from '../engine/index.ts';
import { type Challenge, forgetChallenge, readChallenge } from './challenges.ts';
import {
  type AttemptId,
  attemptKey,
  attemptOfField,
  type DayId,
  unlistUnlessPlayed,
} from './daily/dailies.ts';
import { DAILY_KINDS } from './daily/kinds.ts';
import { spansOf } from './daily/spans.ts';
import { type Command, type Database, type Guard, untilCommitted } from './database.ts';
import { unlessUnreadable } from './errors.ts';
import { playerKeys, type RaceId, serverKeys, sharedKeys } from './keys.ts';
import { markSpent, type SpentDay } from './markers.ts';
import { eraseRacer, eraseRacesOf } from './race/erasure.ts';

function ladderKeys(days: readonly DayId[]): string[] {
  const all = days.flatMap(({ server, kind, date }) =>
    Object.values(spansOf(date)).map((span) => serverKeys.standings(server, kind, span)),
  );
  return [...new Set(all)];
}

const daysOf = (server: string, dates: readonly string[]): DayId[] =>
  dates.flatMap((date) => DAILY_KINDS.map((kind) => ({ server, date, kind })));

const deletion = (key: string): Command => ['del', key];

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
    const listed = await this.#list('smembers', playerKeys.servers(player));
    if (listed) return listed.sort();
    const found: string[] = [];
    for (const server of (await this.#list('smembers', sharedKeys.servers)) ?? [])
      if ((await this.#db.run('exists', serverKeys.results(server, player))) === 1) found.push(server);
    return found;
  }

  /** Deletes a player's dailies in one server, leaving a marker for any attempt on the open day. */
  async eraseDailies(server: string, player: string, open: SpentDay): Promise<void> {
    const results = serverKeys.results(server, player);
    await untilCommitted(async () => {
      const { attempts, guards } = await this.#attempts(server, player, [open.date]);
      const kinds = attempts.filter(({ date }) => date === open.date).map(({ kind }) => kind);
      const markers = await markSpent(this.#db, { server, player, kinds }, open);
      const mentions: Command[] = [
        ...ladderKeys(attempts).map((key): Command => ['zrem', key, player]),
        ['srem', serverKeys.players(server), player],
        ['hdel', serverKeys.names(server), player],
        ['hdel', serverKeys.titles(server), player],
      ];
      const own = [...attempts.map(attemptKey), results].map(deletion);
      return (await this.#db.commitWith(guards, own, [...mentions, ...markers])) || undefined;
    });
    await unlessUnreadable(unlistUnlessPlayed(this.#db, server, player));
  }

  /** Takes a player out of every race, leaving a marker in any that is under way. */
  eraseRaces(player: string, now: number): Promise<RaceId[]> {
    return eraseRacer(this.#db, player, now);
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
      if (!(await this.#list('smembers', key))) await this.#db.run('del', key);
  }

  async eraseServer(server: string): Promise<void> {
    await eraseRacesOf(this.#db, server);
    const players =
      (await this.#list('smembers', serverKeys.players(server))) ??
      (await this.#list('hkeys', serverKeys.names(server)));
    for (const player of players ?? []) {
      const { attempts } = await this.#attempts(server, player, []);
      const days = attempts.map(({ date }) => serverKeys.day(server, date));
      await unlessUnreadable(this.#db.run('srem', playerKeys.servers(player), server));
      await this.#delete([
        ...attempts.map(attemptKey),
        ...days,
        ...ladderKeys(attempts),
        serverKeys.results(server, player),
      ]);
    }
    const dates = (await this.#list('smembers', serverKeys.dates(server))) ?? [];
    await this.#delete([
      ...ladderKeys(daysOf(server, dates)),
      ...dates.flatMap((date) => [serverKeys.day(server, date), serverKeys.spent(server, date)]),
      ...[serverKeys.titles, serverKeys.roleHolders, serverKeys.messages].map((key) => key(server)),
      ...[serverKeys.setup, serverKeys.players, serverKeys.names, serverKeys.dates].map((key) => key(server)),
    ]);
    await unlessUnreadable(this.#db.run('zrem', sharedKeys.posts, server));
    await unlessUnreadable(this.#db.run('srem', sharedKeys.servers, server));
    await this.#db.run('zrem', sharedKeys.removed, server);
  }

  /** One round of deleting. It gives undefined if a game was dealt meanwhile, which the index then still lists. */
  async #eraseGames(player: string): Promise<true | undefined> {
    const { profile, deals, reviews, games, game } = playerKeys;
    const listed = await this.#list('zrange', games(player), 0, -1);
    const current = GAME_KINDS.map((kind) => `current:${kind}`);
    const ids = listed ?? (await this.#list('hmget', profile(player), ...current))?.filter(Boolean) ?? [];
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

  /** A player's attempts in a server, and guards that hold until there is another. */
  async #attempts(
    server: string,
    player: string,
    alsoTry: readonly string[],
  ): Promise<{ attempts: AttemptId[]; guards: Guard[] }> {
    const results = serverKeys.results(server, player);
    const fields = await this.#list('hkeys', results);
    if (fields) {
      const attempts = fields.flatMap((field) => attemptOfField(server, player, field));
      return { attempts, guards: [{ read: ['hlen', results], expected: `${fields.length}` }] };
    }
    // With their list damaged, any day may hold one. Only those in `alsoTry` are worth making sure of.
    const dates = (await this.#list('smembers', serverKeys.dates(server))) ?? [];
    const attempts = daysOf(
      server,
      dates.filter((date) => !alsoTry.includes(date)),
    ).map((day) => ({ ...day, player }));
    for (const day of daysOf(server, alsoTry))
      if ((await this.#db.run('exists', attemptKey({ ...day, player }))) === 1)
        attempts.push({ ...day, player });
    return { attempts, guards: [] };
  }

  /** Undefined if the key is damaged. */
  #list(...command: Command): Promise<string[] | undefined> {
    return unlessUnreadable(this.#db.run<string[]>(...command));
  }

  async #challenges(key: string): Promise<Challenge[]> {
    return ((await this.#list('smembers', key)) ?? []).map(readChallenge);
  }

  async #delete(keys: readonly string[]): Promise<void> {
    await this.#db.commit([], keys.map(deletion));
  }
}
