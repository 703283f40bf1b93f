import { GAME_KINDS, type GameKind } from '../engine/index.ts';
import { settleChallenge } from './challenges.ts';
import { type Command, type Database, type Guard, untilCommitted } from './database.ts';
import { playerKeys as keys } from './keys.ts';
import { stored, type Stored } from './records/format.ts';
import {
  DEFAULT_SETTINGS,
  EMPTY_TALLY,
  gameFormat,
  type GameRecord,
  type Settings,
  settingsFormat,
  type Tally,
  tallyFormat,
} from './records/player.ts';
import { DAY_SECONDS, KEPT_DAYS } from './retention.ts';

/** A player's standing in one kind of game. */
export interface Seat {
  readonly current: string | undefined;
  readonly practice: string | undefined;
  readonly tally: Tally;
  /** As it was read, for a commit's guard. */
  readonly tallyText: string | null;
}

export interface Profile {
  readonly settings: Settings;
  readonly seats: Record<GameKind, Seat>;
}

export interface GameUpdate {
  readonly record: GameRecord;
  readonly finished: boolean;
  /** Set when this change is the game's first move or first win. */
  readonly tally: { readonly value: Tally; readonly before: Seat['tallyText'] } | undefined;
}

const PROFILE_FIELDS = [
  'settings',
  ...GAME_KINDS.flatMap((kind) => [`current:${kind}`, `practice:${kind}`, `tally:${kind}`]),
];

function readProfile(values: readonly (string | null)[]): Profile {
  const field = (name: string): string | null => values[PROFILE_FIELDS.indexOf(name)] ?? null;
  const seatOf = (kind: GameKind): Seat => ({
    current: field(`current:${kind}`) ?? undefined,
    practice: field(`practice:${kind}`) ?? undefined,
    tallyText: field(`tally:${kind}`),
    tally: stored(tallyFormat, field(`tally:${kind}`))?.value ?? EMPTY_TALLY,
  });
  return {
    settings: stored(settingsFormat, field('settings'))?.value ?? DEFAULT_SETTINGS,
    seats: Object.fromEntries(GAME_KINDS.map((kind) => [kind, seatOf(kind)])) as Record<GameKind, Seat>,
  };
}

const seatField = ({ kind, isPractice }: GameRecord): string =>
  `${isPractice ? 'practice' : 'current'}:${kind}`;

const isCurrent = (player: string, record: GameRecord, id: string | undefined): Guard => ({
  read: ['hget', keys.profile(player), seatField(record)],
  expected: id ?? null,
});

/** Preferences, casual games and their tallies: all that lives under a player's hash tag. */
export class PlayerStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async profile(player: string): Promise<Profile> {
    return readProfile(await this.#db.run('hmget', keys.profile(player), ...PROFILE_FIELDS));
  }

  changeSettings(player: string, change: Partial<Settings>): Promise<Settings> {
    return untilCommitted(async () => {
      const read: Command = ['hget', keys.profile(player), 'settings'];
      const text = await this.#db.run<string | null>(...read);
      const next = { ...(stored(settingsFormat, text)?.value ?? DEFAULT_SETTINGS), ...change };
      const write: Command = ['hset', keys.profile(player), 'settings', settingsFormat.write(next)];
      return (await this.#db.commit([{ read, expected: text }], [write])) ? next : undefined;
    });
  }

  /** A game and its owner's profile, in one round trip. */
  async game(
    player: string,
    id: string,
  ): Promise<{ game: Stored<GameRecord> | undefined; profile: Profile }> {
    const [text, profile] = await this.#db.runAll<[string | null, (string | null)[]]>(
      ['get', keys.game(player, id)],
      ['hmget', keys.profile(player), ...PROFILE_FIELDS],
    );
    return { game: stored(gameFormat, text), profile: readProfile(profile) };
  }

  pastResult(player: string, kind: GameKind, deal: number): Promise<'seen' | 'played' | 'won' | null> {
    return this.#db.run('hget', keys.deals(player), `${kind}:${deal}`);
  }

  /** Makes a new game the current one, unless `replaced` no longer is. */
  async addGame(player: string, record: GameRecord, replaced: string | undefined): Promise<boolean> {
    const index = keys.games(player);
    const writes: Command[] = [
      ['set', keys.game(player, record.id), gameFormat.write(record), 'ex', KEPT_DAYS.idleGame * DAY_SECONDS],
      ['hset', keys.profile(player), seatField(record), record.id],
      ['zadd', index, '+inf', record.id],
      // The wall clock, as Redis's expiry is, with a day to spare in case the two differ.
      ['zremrangebyscore', index, 0, Date.now() - DAY_SECONDS * 1000],
    ];
    if (replaced !== undefined) {
      const seconds = KEPT_DAYS.finishedGame * DAY_SECONDS;
      writes.push(
        ['expire', keys.game(player, replaced), seconds, 'lt'],
        ['zadd', index, Date.now() + seconds * 1000, replaced],
      );
    }
    const isAdded = await this.#db.commit([isCurrent(player, record, replaced)], writes);
    if (record.rival) await settleChallenge(this.#db, record.rival.player, { player, game: record.id });
    return isAdded;
  }

  /** Saves the current game and its effect on the counts, unless either has changed since it was read. */
  async saveGame(
    player: string,
    before: Stored<GameRecord>,
    { record, finished, tally }: GameUpdate,
  ): Promise<Stored<GameRecord> | undefined> {
    const text = gameFormat.write(record);
    const key = keys.game(player, record.id);
    const days = finished ? KEPT_DAYS.finishedGame : KEPT_DAYS.idleGame;
    const writes: Command[] = [['set', key, text, 'ex', days * DAY_SECONDS]];
    if (tally)
      writes.push(['hset', keys.profile(player), `tally:${record.kind}`, tallyFormat.write(tally.value)]);
    const deal = [keys.deals(player), `${record.kind}:${record.deal ?? ''}`] as const;
    // Only a numbered deal is ever counted.
    if (tally) {
      writes.push(['hset', ...deal, record.counted]);
    } else if (record.counted === 'not-yet' && (record.assisted || record.gaveUp)) {
      // Advice and Review tell of a deal before any move has counted it as played.
      writes.push(['hsetnx', ...deal, 'seen']);
    }
    const unchanged: Guard = { read: ['get', key], expected: before.text };
    const guards = [unchanged, isCurrent(player, record, record.id)];
    if (tally)
      guards.push({ read: ['hget', keys.profile(player), `tally:${record.kind}`], expected: tally.before });
    return (await this.#db.commit(guards, writes)) ? { value: record, text } : undefined;
  }

  /** Notes where a copy of the player's result is about to go, so that either player's deletion finds it. */
  async noteChallenger(player: string, challenger: string, id: string): Promise<void> {
    await this.#db.run('sadd', keys.challenged(challenger), `${player}:${id}`);
    await this.#db.run('sadd', keys.challengers(player), `${challenger}:${id}`);
  }

  servers(player: string): Promise<string[]> {
    return this.#db.run('smembers', keys.servers(player));
  }
}
