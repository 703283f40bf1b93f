import type { GameKind } from '../../engine/index.ts';
import { type DailyKind, spansOf } from '../daily/kinds.ts';
import type { Command, Database, Guard } from '../database.ts';
import { type RaceId, serverKeys, spanOfRace } from '../keys.ts';
import { type Stored, stored } from '../records/format.ts';
import { attemptFormat, type AttemptRecord, type DailyDeal, type DailyResult } from '../records/server.ts';

/** A secret deal at which each player has one ranked attempt, until a deadline: a daily or a race. */
export interface Contest extends DailyDeal {
  /** The server's date, which names the deal in replays and practice. */
  readonly date: string;
  readonly startsAt: number;
  /** When attempts stop, and the deal is no longer secret. */
  readonly endsAt: number;
  readonly cancelled?: true | undefined;
}

export interface DayId<Kind extends DailyKind = DailyKind> {
  readonly server: string;
  readonly date: string;
  readonly kind: Kind;
}

export type RaceOfGame = RaceId & { readonly kind: GameKind };
export type ContestId = DayId | RaceOfGame;

export type AttemptId<Kind extends DailyKind = DailyKind> = DayId<Kind> & { readonly player: string };
export type RacerId = RaceOfGame & { readonly player: string };
export type EntrantId = AttemptId | RacerId;

export type StoredAttempt = Stored<AttemptRecord>;

/** One table of standings. A span is a date, a week, a month, `all`, or a race's. */
export interface Ladder {
  readonly server: string;
  readonly kind: DailyKind;
  readonly span: string;
  readonly race?: string;
}

/** A contest's own table. */
export function ladderOf(id: ContestId): Ladder {
  const { server, kind } = id;
  return 'race' in id
    ? { server, kind, span: spanOfRace(id), race: id.race }
    : { server, kind, span: id.date };
}

/** Every table that a contest counts toward. */
export const laddersOf = (id: ContestId): Ladder[] =>
  'race' in id ? [ladderOf(id)] : Object.values(spansOf(id.date)).map((span) => ({ ...ladderOf(id), span }));

export const ladderKey = ({ server, kind, span }: Ladder): string => serverKeys.standings(server, kind, span);

export const attemptKey = (id: EntrantId): string =>
  serverKeys.attempt(id.server, ladderOf(id).span, id.kind, id.player);

/** Finds the marker that keeps a deleted attempt used. */
export const readMarker = (id: EntrantId): Command => [
  'hget',
  serverKeys.spent(id.server, ladderOf(id).span),
  `${id.kind}:${id.player}`,
];

export const readAttempt = (db: Database, key: string, text: string | null): StoredAttempt | undefined =>
  db.decode(key, () => stored(attemptFormat, text));

/** What is committed with an attempt. A damaged key among the `extras` does not stop it. */
export interface Alongside {
  readonly guards?: readonly Guard[];
  readonly writes?: readonly Command[];
  readonly extras: readonly Command[];
}

/** Saves an attempt, unless it changed since it was read. */
export async function replaceAttempt(
  db: Database,
  id: EntrantId,
  before: StoredAttempt,
  record: AttemptRecord,
  { guards = [], writes = [], extras }: Alongside,
): Promise<StoredAttempt | undefined> {
  const [key, text] = [attemptKey(id), attemptFormat.write(record)];
  const isSaved = await db.commitWith(
    [{ read: ['get', key], expected: before.text }, ...guards],
    [['set', key, text, 'keepttl'], ...writes],
    extras,
  );
  return isSaved ? { value: record, text } : undefined;
}

/** What a write makes of an attempt. */
export interface Change {
  readonly result: DailyResult;
  readonly isJoining: boolean;
  /** It is the write that first gives the player a place. */
  readonly isPlacing: boolean;
  readonly isOver: boolean;
}

/** All that the store does differently for dailies and for races. */
export interface ContestSheet<Id extends ContestId, Found extends Contest> {
  readonly read: (id: Id) => Command;
  readonly decode: (db: Database, id: Id, fields: readonly (string | null)[]) => Found | undefined;
  readonly attemptSeconds: number;
  /** Puts the contest where the player's export and deletion will find it. */
  readonly list: (db: Database, id: Id, player: string) => Promise<void>;
  /** Takes it off that list, unless the player has data there, which must stay findable. */
  readonly unlist: (db: Database, id: Id, player: string) => Promise<void>;
  readonly alongside: (id: Id, player: string, change: Change) => Alongside;
  /** Follows each change of points. */
  readonly expiries: (id: Id) => Command[];
}
