import { randomBytes } from 'node:crypto';
import type { GameKind } from '../engine/index.ts';
import { type LevelChoice, unlessUnreadable, untilCommitted } from '../store/index.ts';
import type { Context } from './context.ts';
import { dealOfLevel } from './deal-supply.ts';
import { hasNoMovesLeft } from './game.ts';
import { allowsTables, IDLE_MS, openShared, type SharedGame } from './modes/shared.ts';
import type { Presser } from './presser.ts';
import { atRevision, type Outcome, type Shown } from './referee.ts';
import { type Board, boardOf } from './visible-board.ts';

/** In one server. A table that is over, or has been idle for a day, makes room. */
export const MOST_TABLES = 10;

export interface TableRequest {
  /** Any name for where it is played. */
  readonly room: string;
  readonly kind: GameKind;
  readonly deal?: number | undefined;
  readonly level?: LevelChoice | undefined;
}

export type Seated =
  | { readonly type: 'dealt' | 'resumed'; readonly board: Board }
  | { readonly type: 'off' | 'no-commands' | 'full' };

/** Opens the games that a whole channel plays together. Their presses go through the referee, as any do. */
export class SharedTables {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Brings back a room's table, or deals one if it has none in play, or only the one that it is `replacing`. */
  open(by: Presser & { server: string }, request: TableRequest, replacing?: string): Promise<Seated> {
    const context = this.#context;
    const { sharedTables, servers } = context.store;
    const { server, player, name } = by;
    const { room, kind, level: asked } = request;
    return untilCommitted<Seated>(async () => {
      if (!allowsTables((await servers.setup(server)).value)) return { type: 'off' };
      if (!by.canUseCommands) return { type: 'no-commands' };
      const latest = await sharedTables.latest(server, room, kind);
      const game =
        latest === null ? undefined : await unlessUnreadable(openShared(context, { server, id: latest }));
      const isInPlay = game && !game.closed && !hasNoMovesLeft(game.history);
      if (isInPlay && latest !== replacing) return { type: 'resumed', board: boardOf(game) };
      const at = context.now();
      const since = at - IDLE_MS;
      const inPlay = await sharedTables.inPlay(server, since);
      if (inPlay >= MOST_TABLES && !isInPlay) return { type: 'full' };
      const cards =
        request.deal === undefined
          ? await dealOfLevel(context, kind, asked ?? 'easy')
          : { deal: request.deal };
      const id = { server, id: randomBytes(5).toString('hex') };
      const record = {
        ...cards,
        kind,
        asked,
        room,
        revision: 0,
        presses: '',
        cursor: 0,
        assisted: false,
        sitters: [{ player, name }],
        made: [],
        last: { by: 0, at, afterMs: 0 },
        takesTurns: isInPlay ? game.facts.takesTurns : false,
      };
      const isAdded = await sharedTables.add(id, record, {
        latest,
        replaced: game?.loaded.table,
        inPlay,
        since,
      });
      const dealt = isAdded ? await openShared(context, id) : undefined;
      return dealt && { type: 'dealt', board: boardOf(dealt) };
    });
  }

  /** Turns Take turns on or off. That is no new revision, so it makes nobody's press stale. */
  takeTurns(by: Presser, shown: Shown, takesTurns: boolean): Promise<Outcome> {
    return untilCommitted<Outcome>(async () => {
      const outcome = await atRevision(this.#context, by, shown, (game) =>
        game.closed ? { kind: 'game-over' } : game.whyNot(by, 'restart'),
      );
      if (outcome.type !== 'done') return outcome;
      if (shown.game.mode !== 'shared') return { type: 'forged' };
      const { loaded, history } = outcome.game as SharedGame;
      const saved = await this.#context.store.sharedTables.save(
        loaded.ref,
        loaded.table,
        { ...loaded.table.value, takesTurns },
        hasNoMovesLeft(history),
      );
      return saved && atRevision(this.#context, by, shown, () => undefined);
    });
  }
}
