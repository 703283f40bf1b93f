import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { GameKind } from '../../engine/index.ts';
import { type GameRecord, UnreadableRecord, untilCommitted } from '../../store/index.ts';
import type { Unwatchable } from '../coach/recordings.ts';
import type { Context } from '../context.ts';
import { afterFinish } from '../finishing.ts';
import { hasNoMovesLeft } from '../game.ts';
import { type CasualGame, openCasual } from '../modes/casual.ts';
import type { Presser, Visibility } from '../presser.ts';
import { atRevision, type Outcome, type Shown } from '../referee.ts';
import { SharedTables } from '../shared-tables.ts';
import { type Board, boardOf } from '../visible-board.ts';
import { type Cards, cardsFor, type DealRequest, nextDeal } from './deal-request.ts';

export interface Start {
  readonly kind: GameKind;
  readonly request: DealRequest;
  readonly visibility?: Visibility;
  /** The unfinished game that the player has agreed to give up for this one. */
  readonly replacing?: string | undefined;
}

export type Started =
  | { readonly type: 'dealt' | 'resumed'; readonly board: Board }
  /** An unfinished game is in the way, so the player is asked first. */
  | { readonly type: 'in-the-way'; readonly board: Board; readonly id: string }
  | { readonly type: 'unreadable'; readonly id: string }
  | Unwatchable;

function isSameGame({ loaded }: CasualGame, { order, deal, practice, presses, rival }: Cards): boolean {
  const record = loaded.game.value;
  return (
    record.order === order &&
    record.deal === deal &&
    presses === undefined &&
    !(practice && record.retried) &&
    (!rival || rival.player === record.rival?.player)
  );
}

/** Whether leaving a game loses nothing, so that nobody need be asked. */
export const isSpare = ({ moves, undone, ending }: Board): boolean =>
  ending !== undefined || moves + undone === 0;

/** Starts casual games, and brings unfinished ones back. A player has one of each kind, and one for practice. */
export class Dealer {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  start(by: Presser, { kind, request, visibility, replacing }: Start): Promise<Started> {
    const { player } = by;
    return untilCommitted<Started>(async () => {
      const { seats, settings } = await this.#context.store.players.profile(player);
      // A deal from the pool is used up by asking, so it waits until nothing is in the way.
      const isFromPool = ['usual', 'next', 'level'].includes(request.type);
      const named = isFromPool ? undefined : await cardsFor(this.#context, by, kind, request);
      if (named && 'type' in named) return named;
      const isExceptional = visibility === (settings.private ? 'public' : 'private');
      const asker = { name: by.name, audience: isExceptional ? visibility : undefined };
      const current = seats[kind][named?.isPractice ? 'practice' : 'current'];
      const isAgreed = current === replacing || named?.isPractice === true;
      const game = current === undefined ? undefined : await this.#unfinished(player, current);
      if (game === 'unreadable') {
        if (current !== undefined && !isAgreed) return { type: 'unreadable', id: current };
      } else if (game) {
        if (current !== replacing && (named ? isSameGame(game, named) : request.type === 'usual'))
          return this.#resume(game, { ...asker, rival: named?.rival ?? game.facts.rival });
        const won = afterFinish(game.history);
        if (won && !(await game.save({ ...game, history: won, revision: game.revision + 1 })))
          return undefined;
        const board = boardOf(game);
        if (!isAgreed && !won && !isSpare(board)) return { type: 'in-the-way', board, id: game.facts.id };
      }
      const cards = named ?? (await cardsFor(this.#context, by, kind, request));
      return 'type' in cards ? cards : this.#deal(player, kind, { ...cards, ...asker }, current);
    });
  }

  /** Leaves the game on a board for another like it. The outcome's `board` is the game that was left. */
  async redeal(by: Presser, shown: Shown): Promise<Outcome<{ next: Board; isNew: boolean }>> {
    const before = await atRevision(this.#context, by, shown, (game) =>
      game.terms.allows.redeal ? game.whyNot(by, 'restart') : { kind: 'not-in-this-mode' },
    );
    if (before.type !== 'done') return before;
    const { board } = before;
    const { facts, view } = board;
    if (facts.mode === 'shared') {
      const { server, room, asked: level, id } = facts;
      const seated = await new SharedTables(this.#context).open(
        { ...by, server },
        { room, kind: view.kind, level },
        id,
      );
      if (!('board' in seated)) return { type: 'denied', denial: { kind: 'not-now' }, board };
      return {
        type: 'done',
        board: { ...board, closed: 'replaced' },
        next: seated.board,
        isNew: seated.type === 'dealt',
      };
    }
    if (facts.mode !== 'casual' || facts.isPractice) return { type: 'forged' };
    // A board that was left before leads to the game that took its place.
    const request = board.closed === 'replaced' ? ({ type: 'usual' } as const) : nextDeal(facts);
    const visibility = by.onPrivateMessage ? 'private' : 'usual';
    const started = await this.start(by, { kind: view.kind, request, visibility, replacing: facts.id });
    if (!('board' in started)) return { type: 'denied', denial: { kind: 'not-now' }, board };

    const isNew = started.type === 'dealt';
    const won = board.canFinish && (await openCasual(this.#context, facts.player, facts.id));
    return {
      type: 'done',
      board: won ? boardOf(won) : { ...board, closed: 'replaced' },
      next: started.board,
      isNew,
    };
  }

  async #unfinished(player: string, id: string): Promise<CasualGame | 'unreadable' | undefined> {
    try {
      const game = await openCasual(this.#context, player, id);
      return !game || game.closed || hasNoMovesLeft(game.history) ? undefined : game;
    } catch (error) {
      if (error instanceof UnreadableRecord) return 'unreadable';
      throw error;
    }
  }

  /** Another result of the same rival's becomes the one to beat, and the game goes on. */
  async #resume(
    game: CasualGame,
    asked: Pick<GameRecord, 'name' | 'audience' | 'rival'>,
  ): Promise<Started | undefined> {
    const { player, game: before } = game.loaded;
    const { name, audience, rival } = before.value;
    if (isDeepStrictEqual(asked, { name, audience, rival })) return { type: 'resumed', board: boardOf(game) };
    const update = { record: { ...before.value, ...asked }, finished: false, tally: undefined };
    const saved =
      (await this.#context.store.players.saveGame(player, before, update)) &&
      (await openCasual(this.#context, player, before.value.id));
    return saved && { type: 'resumed', board: boardOf(saved) };
  }

  async #deal(
    player: string,
    kind: GameKind,
    cards: Cards & Pick<GameRecord, 'name' | 'audience'>,
    replaced: string | undefined,
  ): Promise<Started | undefined> {
    const { players } = this.#context.store;
    const id = randomBytes(5).toString('hex');
    const past = cards.deal === undefined ? null : await players.pastResult(player, kind, cards.deal);
    const record: GameRecord = {
      id,
      kind,
      revision: 0,
      presses: '',
      cursor: 0,
      // A deal played before is as well known as a restarted one.
      assisted: past !== null,
      gaveUp: false,
      ...cards,
      counted: cards.deal === undefined || past === 'won' ? 'never' : (cards.counted ?? 'not-yet'),
    };
    if (cards.rival) await players.noteChallenger(cards.rival.player, player, id);
    if (!(await players.addGame(player, record, replaced))) return undefined;
    const game = await openCasual(this.#context, player, id);
    return game && { type: 'dealt', board: boardOf(game) };
  }
}
