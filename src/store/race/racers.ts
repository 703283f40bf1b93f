import type { GameKind } from '../../engine/index.ts';
import { gainOf, readAttempt, replaceAttempt, type StoredAttempt } from '../attempts.ts';
import type { Ladder } from '../daily/standings.ts';
import type { Command, Database, Guard } from '../database.ts';
import { unlessUnreadable } from '../errors.ts';
import { type RaceId, raceKeys as keys, serverKeys, spanOfRace } from '../keys.ts';
import { attemptFormat, type AttemptRecord } from '../records/server.ts';
import { KEPT_SECONDS, list, unlistUnlessIn } from './listing.ts';
import { type Race, readRace, readRaceCommand } from './races.ts';

type RaceOfGame = RaceId & { readonly kind: GameKind };

export interface RacerId extends RaceOfGame {
  readonly player: string;
}

export const ladderOfRace = (id: RaceOfGame): Ladder => ({
  server: id.server,
  kind: id.kind,
  span: spanOfRace(id),
});

export const ladderKey = (id: RaceOfGame): string => serverKeys.standings(id.server, id.kind, spanOfRace(id));

const attemptKey = (id: RacerId): string => serverKeys.attempt(id.server, spanOfRace(id), id.kind, id.player);

const expiring = (key: string): Command => ['expire', key, KEPT_SECONDS, 'nx'];

/** Everyone in a race. */
export interface Field {
  readonly names: ReadonlyMap<string, string>;
  /** Those who have made a move, and so have a place. */
  readonly ranked: ReadonlySet<string>;
  readonly finishers: ReadonlySet<string>;
}

/** Who has joined each race, and their attempts. Nothing here touches a daily's results or streaks. */
export class RacerStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** An attempt and its race, in one round trip. */
  async attempt(id: RacerId): Promise<{ attempt: StoredAttempt | undefined; race: Race | undefined }> {
    const [text, fields] = await this.#db.runAll<[string | null, (string | null)[]]>(
      ['get', attemptKey(id)],
      readRaceCommand(id),
    );
    return { attempt: readAttempt(this.#db, attemptKey(id), text), race: readRace(this.#db, id, fields) };
  }

  /** Enters a player, unless they have an attempt or have had one. True if they have one now. */
  async join(id: RacerId, name: string, fresh: AttemptRecord): Promise<boolean> {
    const { server, kind, player } = id;
    const naming: Command[] = [['hset', keys.racers(id), player, name], expiring(keys.racers(id))];
    const hasAttempt = (expected: string): Guard => ({ read: ['exists', attemptKey(id)], expected });
    if (await this.#db.commitWith([hasAttempt('1')], [], naming)) return true;
    const spent: Command = ['hget', serverKeys.spent(server, spanOfRace(id)), `${kind}:${player}`];
    await list(this.#db, player, id);
    const isAdded = await this.#db.commitWith(
      [hasAttempt('0'), { read: spent, expected: null }],
      [['set', attemptKey(id), attemptFormat.write(fresh), 'ex', KEPT_SECONDS]],
      naming,
    );
    await (isAdded ? list : unlistUnlessIn)(this.#db, player, id);
    return isAdded || this.#db.commit([hasAttempt('1')], []);
  }

  /** Saves an attempt and its effect on the standings, unless it changed since it was read. */
  saveAttempt(
    id: RacerId,
    before: StoredAttempt,
    record: AttemptRecord,
    isOver: boolean,
  ): Promise<StoredAttempt | undefined> {
    const gain = gainOf(before, record);
    const standings: Command[] = [];
    if (gain !== undefined)
      standings.push(['zincrby', ladderKey(id), gain, id.player], expiring(ladderKey(id)));
    if (isOver) standings.push(['sadd', keys.finishers(id), id.player], expiring(keys.finishers(id)));
    return replaceAttempt(this.#db, attemptKey(id), before, record, { standings });
  }

  async name(id: RaceId, player: string): Promise<string | undefined> {
    return (
      (await unlessUnreadable(this.#db.run<string | null>('hget', keys.racers(id), player))) ?? undefined
    );
  }

  async field(id: RaceOfGame): Promise<Field> {
    const [names, ranked, finishers] = await Promise.all([
      unlessUnreadable(this.#db.hash(keys.racers(id))),
      this.#db.run<string[]>('zrange', ladderKey(id), 0, -1),
      unlessUnreadable(this.#db.run<string[]>('smembers', keys.finishers(id))),
    ]);
    return {
      names: new Map(Object.entries(names ?? {})),
      ranked: new Set(ranked),
      finishers: new Set(finishers),
    };
  }
}
