import { cardsHome, lastMoment, numberedDeal } from '../../engine/index.ts';
import {
  DEFAULT_SETTINGS,
  type Settings,
  type Setup,
  type Stored,
  type TableId,
  type TableRecord,
  writeProgress,
} from '../../store/index.ts';
import type { Named } from '../contest/standings.ts';
import type { Context } from '../context.ts';
import { type Action, type Denial, type Game, hasNoMovesLeft, type Progress } from '../game.ts';
import { type Person, type Presser, toldApart } from '../presser.ts';
import { casual } from './casual.ts';
import { type Mode, open } from './mode.ts';

/** With Take turns on, how long whoever has moved waits for somebody else to. */
export const TURN_MS = 30_000;

/** A table that has stood so long is anybody's, and no longer counts toward its server's limit. */
export const IDLE_MS = 24 * 60 * 60 * 1000;

export interface SharedRef extends TableId {
  readonly mode: 'shared';
}

export interface SharedFacts
  extends SharedRef, Pick<TableRecord, 'deal' | 'level' | 'asked' | 'room' | 'takesTurns'> {
  readonly setup: Setup;
  /** Who made the press that is on the table. */
  readonly mover: Named | undefined;
  /** The latest change of any kind, and how long it came after the one before. */
  readonly last: { readonly by: Named | undefined; readonly at: number; readonly afterMs: number };
  /** Whose presses are on the table, by the cards that they sent home. */
  readonly players: readonly (Named & { readonly home: number })[];
}

interface Loaded {
  readonly ref: SharedRef;
  readonly table: Stored<TableRecord>;
  readonly setup: Setup;
}

export type SharedGame = Game<SharedFacts, Loaded>;

export const allowsTables = ({ sharedTables, publicBoards }: Setup): boolean => sharedTables && publicBoards;

const SETTINGS: Settings = { ...DEFAULT_SETTINGS, knowsEager: true };

const makerOf = ({ sitters, made }: TableRecord, press: number): Named | undefined =>
  sitters[made[press]?.[0] ?? -1] ?? undefined;

function playersAt({ sitters, made, cursor }: TableRecord): SharedFacts['players'] {
  const home = new Map<number, number>();
  for (const [by, cards] of made.slice(0, cursor)) home.set(by, (home.get(by) ?? 0) + cards);
  return [...home]
    .flatMap(([by, cards]) => (sitters[by] ? { ...sitters[by], home: cards } : []))
    .sort((a, b) => b.home - a.home);
}

function whyNot(
  { table: { value }, setup }: Loaded,
  by: Presser,
  action: Action['type'],
  now: number,
): Denial | undefined {
  if (!allowsTables(setup)) return { kind: 'at-table', why: 'off' };
  if (!by.canUseCommands) return { kind: 'at-table', why: 'no-commands' };
  // A review's own copy of the board would leave the others looking at an old table.
  if (by.onPrivateMessage) return { kind: 'at-table', why: 'not-here' };
  const { sitters, cursor, last, takesTurns } = value;
  const isOwn = (press: number): boolean => makerOf(value, press)?.player === by.player;
  const runsIt = by.isManager || sitters[0]?.player === by.player || now - last.at >= IDLE_MS;
  switch (action) {
    case 'undo':
      return cursor === 0 || isOwn(cursor - 1) ? undefined : { kind: 'at-table', why: 'not-own-press' };
    case 'redo':
      return runsIt || isOwn(cursor) ? undefined : { kind: 'at-table', why: 'not-own-press' };
    case 'redo-all':
    case 'restart':
    case 'rewind':
    case 'quit':
      return runsIt ? undefined : { kind: 'at-table', why: 'not-opener' };
    default:
      return takesTurns && isOwn(cursor - 1) && now < last.at + TURN_MS
        ? { kind: 'not-your-turn', until: last.at + TURN_MS }
        : undefined;
  }
}

/** The record once somebody has changed the game. */
function changedBy(
  before: TableRecord,
  by: Person,
  { history }: Progress,
  now: number,
): Partial<TableRecord> {
  const known = before.sitters.findIndex((each) => each?.player === by.player);
  const at = known < 0 ? before.sitters.length : known;
  const others = before.sitters.flatMap((each) => (each && each.player !== by.player ? each.name : []));
  const sitters = before.sitters.toSpliced(at, 1, { player: by.player, name: toldApart(by, others) });
  const last = { by: at, at: now, afterMs: Math.max(0, now - before.last.at) };
  // Undo and Redo only move the cursor. Making an undone press again makes it the new maker's, as any other would.
  const isNew = history.cursor === before.cursor + 1 && history.presses.length === history.cursor;
  if (!isNew) return { sitters, last };
  const made = before.made.slice(0, before.cursor);
  const home =
    cardsHome(lastMoment(history).position) -
    cardsHome(history.start) -
    made.reduce((sum, [, cards]) => sum + cards, 0);
  return { sitters, last, made: [...made, [at, home]] };
}

/** One public game for a whole channel. It is nobody's own, and counts for nobody. */
export const shared: Mode<SharedRef, Loaded, SharedFacts> = {
  allows: casual.allows,
  quitsAs: 'gave-up',
  audience: 'everyone',
  secretUntil: () => undefined,

  start: ({ table: { value } }) => numberedDeal(value.kind, value.deal),
  progress: ({ table }) => table.value,
  settings: () => SETTINGS,
  level: ({ table }) => table.value.level,
  closed: ({ table }) => table.value.closed,
  whyNot,

  facts({ ref, setup, table: { value } }) {
    const { deal, level, asked, room, takesTurns, sitters, cursor } = value;
    const last = { ...value.last, by: sitters[value.last.by] ?? undefined };
    return {
      ...ref,
      setup,
      deal,
      level,
      asked,
      room,
      takesTurns,
      last,
      mover: makerOf(value, cursor - 1),
      players: playersAt(value),
    };
  },

  async read({ store }, { mode, server, id }) {
    const [table, { value: setup }] = await Promise.all([
      store.sharedTables.find({ server, id }),
      store.servers.setup(server),
    ]);
    return table && { ref: { mode, server, id }, table, setup };
  },

  async write({ store, now }, loaded, next, by) {
    const before = loaded.table.value;
    const closed = next.closed === 'gave-up' || next.closed === 'replaced' ? next.closed : undefined;
    // A hint or a search is saved at the same revision, and is nobody's turn.
    const change = by && next.revision > before.revision && changedBy(before, by, next, now());
    const record = { ...before, ...writeProgress(next), closed, ...change };
    const table = await store.sharedTables.save(
      loaded.ref,
      loaded.table,
      record,
      closed !== undefined || hasNoMovesLeft(next.history),
    );
    return table && { ...loaded, table };
  },
};

export const openShared = (context: Context, id: TableId): Promise<SharedGame | undefined> =>
  open(shared, context, { mode: 'shared', ...id });
